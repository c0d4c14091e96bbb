/* `numbers`: the arithmetic behind Rithmomachia. */
#include "play/numbers.h"

#include "cli/commands.h"

bool run_numbers(const request *asked, arithmo_error *error) {
    if (asked->value[OPT_REVERSE] && asked->value[OPT_UNDO])
        return BAD_INPUT(error, "'--reverse' cannot go with '--undo'");

    arithmo_text numbers = {0}, text = {0};
    join_words(asked, 1, &numbers);
    numbers_question question = {
        .topic = asked->words.count ? asked->words.items[0] : "",
        .numbers = arithmo_text_string(&numbers),
        .steps = USUAL_STEPS,
        .direction = asked->value[OPT_REVERSE] ? ARITHMO_REVERSED
                     : asked->value[OPT_UNDO]  ? ARITHMO_UNDONE
                                               : ARITHMO_FORWARD,
        .json = asked->value[OPT_JSON],
    };

    bool ok = arithmo_text_check(&numbers, error) &&
              option_int(asked, OPT_STEPS, 0, ARITHMO_MAX_STEPS, &question.steps, error) &&
              option_choice(asked, OPT_SIDE, &question.player, error) &&
              answer_numbers(&question, &text, error);
    arithmo_text_free(&numbers);
    return say_text(&text, ok, error);
}
