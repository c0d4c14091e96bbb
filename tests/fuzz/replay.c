/* Runs each target on its corpus, and on every shortening of each input. */
#include "fuzz/targets.h"
#include "support.h"

#include <glob.h>

TEST(the_corpus_breaks_no_promise) {
    for (const fuzz_target *target = fuzz_targets; target->name; target++) {
        glob_t found;
        assert_int_equal(glob(text_of(DATA "../fuzz/corpus/%s/*", target->name), 0, NULL, &found),
                         0);
        for (size_t i = 0; i < found.gl_pathc; i++) {
            arithmo_text input = {0};
            read_data(found.gl_pathv[i] + strlen(DATA), &input);
            for (; input.length > 0; input.data[--input.length] = '\0')
                target->run(input.data, input.length);
            arithmo_text_free(&input);
        }
        globfree(&found);
    }
}

MAIN(RUN(the_corpus_breaks_no_promise))
