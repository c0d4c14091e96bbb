/* `numbers`: the arithmetic behind Rithmomachia. */
#include "cli/commands.h"

enum { USUAL_STEPS = 3 };

enum { MOST_NUMBERS = 4 };

typedef struct {
    uint64_t items[MOST_NUMBERS];
    size_t count;
} number_list;

static bool split_numbers(const request *asked, const char *separators, number_list *numbers,
                          arithmo_error *error) {
    arithmo_text word = {0};
    bool ok = true;
    numbers->count = 0;
    for (size_t i = 1; i < asked->words.count; i++)
        for (const char *rest = asked->words.items[i]; ok && next_word(&rest, separators, &word);) {
            uint64_t number;
            ok = arithmo_read_count(word.data, &number, error);
            if (numbers->count < MOST_NUMBERS)
                numbers->items[numbers->count] = number;
            numbers->count++;
        }

    ok = ok && arithmo_text_check(&word, error);
    arithmo_text_free(&word);
    return ok;
}

/* Commas separate the numbers, unless there are enough without: 1,000 2,000 3,000. */
static bool read_numbers(const request *asked, size_t most, number_list *numbers,
                         arithmo_error *error) {
    bool spaced = split_numbers(asked, "", numbers, NULL) && numbers->count >= 3;
    if (!spaced && !split_numbers(asked, ",:;()[]{}", numbers, error))
        return false;
    return (numbers->count >= 3 && numbers->count <= most) ||
           BAD_INPUT(error, "%s takes three%s numbers, not %zu", QUOTE(asked->words.items[0]),
                     most > 3 ? " or four" : "", numbers->count);
}

static bool boethius(const request *asked, arithmo_text *out, arithmo_error *error) {
    number_list numbers;
    int steps = USUAL_STEPS;
    if (asked->value[OPT_REVERSE] && asked->value[OPT_UNDO])
        return BAD_INPUT(error, "'--reverse' cannot go with '--undo'");
    arithmo_direction direction = asked->value[OPT_REVERSE] ? ARITHMO_REVERSED
                                  : asked->value[OPT_UNDO]  ? ARITHMO_UNDONE
                                                            : ARITHMO_FORWARD;
    return read_numbers(asked, 3, &numbers, error) &&
           option_int(asked, OPT_STEPS, 0, ARITHMO_MAX_STEPS, &steps, error) &&
           arithmo_boethius(numbers.items, steps, direction, asked->value[OPT_JSON], out, error);
}

static bool work_out(const request *asked, arithmo_text *out, arithmo_error *error) {
    const char *topic = asked->words.count ? asked->words.items[0] : "";
    bool json = asked->value[OPT_JSON];
    number_list numbers;
    int side = 0;
    if (same_word(topic, "boethius"))
        return boethius(asked, out, error);
    if (same_word(topic, "proportion"))
        return read_numbers(asked, MOST_NUMBERS, &numbers, error) &&
               arithmo_proportion(numbers.items, numbers.count, json, out, error);
    if (same_word(topic, "pieces"))
        return at_most_words(asked, 1, error) && arithmo_pieces(json, out, error);
    if (same_word(topic, "triumphs"))
        return at_most_words(asked, 1, error) && option_choice(asked, OPT_SIDE, &side, error) &&
               arithmo_triumphs(side, json, out, error);
    return BAD_INPUT(error, "numbers takes boethius, pieces, proportion or triumphs, not %s",
                     QUOTE(topic));
}

bool run_numbers(const request *asked, arithmo_error *error) {
    arithmo_text text = {0};
    return say_text(&text, work_out(asked, &text, error), error);
}
