/* What the tests share. Each helper fails the test if the library call inside it fails. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include "arithmo/arithmo.h"
#include "base/base.h"

#include <setjmp.h>

#include <cmocka.h>

/* The optimised build runs the tests at full size. With assertions and sanitizers they are brief.
 */
#ifdef NDEBUG
#define SIZED(full, brief) (full)
#else
#define SIZED(full, brief) (brief)
#endif

#define TEST(name) static void name(void **unused)
#define RUN(name) cmocka_unit_test(name)
#define MAIN(...)                                                                                  \
    int main(void) {                                                                               \
        const struct CMUnitTest tests[] = {__VA_ARGS__};                                           \
        return cmocka_run_group_tests(tests, NULL, NULL);                                          \
    }

extern arithmo_error error;
_Noreturn void fail_at(const char *file, int line, const char *format, ...) ARITHMO_PRINTF(3);
#define CHECK(condition, ...) ((condition) ? (void)0 : fail_at(__FILE__, __LINE__, __VA_ARGS__))
#define OK(call) CHECK(call, "%s: %s", #call, error.message)
#define CONTAINS(text, part) CHECK(strstr(text, part), "no '%s' in '%s'", part, text)
/* The call must fail with this code, and with these words in its message. */
#define REFUSED(call, expected, words)                                                             \
    (CHECK(!(call), "%s did not fail", #call),                                                     \
     CHECK(error.code == (expected), "wrong code for: %s", error.message),                         \
     CONTAINS(error.message, words))

/* The built-in games, and then two that have neither `key` nor `solve`, and so are searched. */
const arithmo_game *tested_game(size_t index);
arithmo_session *session_of(const char *game, const char *settings, const char *start,
                            const char *moves);

/* Formatted text that lasts for the next few calls. */
const char *text_of(const char *format, ...) ARITHMO_PRINTF(1);
arithmo_position *position_of(const char *game, const char *settings, const char *text);
/* These last as long as text_of's. */
const char *written(const arithmo_position *position);
const char *joined(const arithmo_list *list);
const char *best_moves(const arithmo_solution *solution);
arithmo_solution solved(const char *game, const char *settings, const char *text);
arithmo_sink sink_into(arithmo_text *text);

/* Splits the next line of a file of tab-separated values in place. False at the end. */
typedef struct {
    FILE *file;
    char line[4096];
    char *cells[8];
} tsv;
/* Skips the header. */
tsv tsv_open(const char *name);
bool tsv_next(tsv *table);
void read_data(const char *name, arithmo_text *out);

#endif
