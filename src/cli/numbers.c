/* `numbers`: the arithmetic behind Rithmomachia. */
#include "cli/commands.h"

enum { USUAL_STEPS = 3 };

static bool read_numbers(const request *asked, size_t least, size_t most, uint64_t *numbers,
                         arithmo_error *error) {
    size_t count = asked->words.count - 1;
    if (count < least || count > most)
        return BAD_INPUT(error, "%s takes three%s numbers, not %zu", QUOTE(asked->words.items[0]),
                         most > least ? " or four" : "", count);
    for (size_t i = 0; i < count; i++)
        if (!arithmo_read_count(asked->words.items[i + 1], &numbers[i], error))
            return false;
    return true;
}

static bool boethius(const request *asked, arithmo_text *out, arithmo_error *error) {
    uint64_t numbers[3];
    int steps = USUAL_STEPS;
    if (asked->value[OPT_REVERSE] && asked->value[OPT_UNDO])
        return BAD_INPUT(error, "'--reverse' cannot go with '--undo'");
    arithmo_direction direction = asked->value[OPT_REVERSE] ? ARITHMO_REVERSED
                                  : asked->value[OPT_UNDO]  ? ARITHMO_UNDONE
                                                            : ARITHMO_FORWARD;
    return read_numbers(asked, 3, 3, numbers, error) &&
           option_int(asked, OPT_STEPS, 0, ARITHMO_MAX_STEPS, &steps, error) &&
           arithmo_boethius(numbers, steps, direction, asked->value[OPT_JSON], out, error);
}

static bool work_out(const request *asked, arithmo_text *out, arithmo_error *error) {
    const char *topic = asked->words.count ? asked->words.items[0] : "";
    bool json = asked->value[OPT_JSON];
    uint64_t numbers[4];
    int side = 0;
    if (same_word(topic, "boethius"))
        return boethius(asked, out, error);
    if (same_word(topic, "proportion"))
        return read_numbers(asked, 3, 4, numbers, error) &&
               arithmo_proportion(numbers, asked->words.count - 1, json, out, error);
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
