#include "play/numbers.h"

#include "base/base.h"

enum { MOST_NUMBERS = 4 };

typedef struct {
    uint64_t items[MOST_NUMBERS];
    size_t count;
} number_list;

static bool split_numbers(const char *text, const char *separators, number_list *numbers,
                          arithmo_error *error) {
    arithmo_text word = {0};
    bool ok = true;
    for (numbers->count = 0; ok && next_word(&text, separators, &word); numbers->count++) {
        uint64_t number;
        ok = arithmo_read_count(word.data, &number, error);
        if (numbers->count < MOST_NUMBERS)
            numbers->items[numbers->count] = number;
    }

    ok = ok && arithmo_text_check(&word, error);
    arithmo_text_free(&word);
    return ok;
}

/* Commas separate the numbers, unless there are enough without: 1,000 2,000 3,000. */
static bool read_numbers(const numbers_question *question, size_t least, size_t most,
                         const char *how_many, number_list *numbers, arithmo_error *error) {
    const char *text = question->numbers;
    bool spaced = split_numbers(text, ":", numbers, NULL) && numbers->count >= least;
    if (!spaced && !split_numbers(text, ",:;/()[]{}", numbers, error))
        return false;
    return (numbers->count >= least && numbers->count <= most) ||
           BAD_INPUT(error, "%s takes %s numbers, and %s has %zu", QUOTE(question->topic), how_many,
                     QUOTE(text), numbers->count);
}

bool answer_numbers(const numbers_question *question, arithmo_text *out, arithmo_error *error) {
    const char *topic = question->topic;
    bool json = question->json;
    number_list given = {{0}};

    if (same_word(topic, "boethius"))
        return read_numbers(question, 3, 3, "three", &given, error) &&
               arithmo_boethius(given.items, question->steps, question->direction, json, out,
                                error);
    if (same_word(topic, "ratio"))
        return read_numbers(question, 2, 2, "two", &given, error) &&
               arithmo_ratio(given.items[0], given.items[1], json, out, error);
    if (same_word(topic, "proportion"))
        return read_numbers(question, 3, 4, "three or four", &given, error) &&
               arithmo_proportion(given.items, given.count, json, out, error);
    if (same_word(topic, "pieces"))
        return read_numbers(question, 0, 0, "no", &given, error) &&
               arithmo_pieces(json, out, error);
    if (same_word(topic, "triumphs"))
        return read_numbers(question, 0, 0, "no", &given, error) &&
               arithmo_triumphs(question->player, json, out, error);

    return BAD_INPUT(error, "numbers takes boethius, ratio, proportion, pieces or triumphs, not %s",
                     QUOTE(topic));
}
