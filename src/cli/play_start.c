/* `play`: from the options or a saved record to a game that is ready to go on. */
#include "cli/commands.h"
#include "cli/input.h"
#include "cli/play.h"

enum { FIRST_ME, FIRST_COMPUTER };
enum { AGAINST_COMPUTER, AGAINST_HUMAN };

/* A record says who sat where, in tags such as [Player2 "computer club"]. The options win. */
static bool take_seats(sitting *table, arithmo_error *error) {
    const request *asked = table->asked;
    int to_move = arithmo_session_status(table->session).to_move, people = 0;
    table->computer = 3 - to_move;
    table->level = ARITHMO_DEFAULT_LEVEL;
    for (int player = 1, level; player <= 2; player++) {
        const char *seat = arithmo_session_tag(table->session, player == 1 ? "Player1" : "Player2");
        people += seat && same_word(seat, "human");
        if (seat && skip_word(&seat, "computer") && arithmo_level_read(seat, &level, NULL))
            table->computer = player, table->level = level;
    }
    int first = table->computer == to_move ? FIRST_COMPUTER : FIRST_ME;
    int opponent = people == 2 ? AGAINST_HUMAN : AGAINST_COMPUTER;
    if (!option_choice(asked, OPT_FIRST, &first, error) ||
        !option_choice(asked, OPT_OPPONENT, &opponent, error))
        return false;
    if (opponent == AGAINST_HUMAN && first == FIRST_COMPUTER && asked->value[OPT_FIRST])
        return BAD_INPUT(error, "--first 'computer' cannot go with a human opponent");
    table->computer = opponent == AGAINST_HUMAN ? 0 : first == FIRST_ME ? 3 - to_move : to_move;
    return !asked->value[OPT_LEVEL] ||
           arithmo_level_read(asked->value[OPT_LEVEL], &table->level, error);
}

static arithmo_session *open_session(const request *asked, arithmo_error *error) {
    const arithmo_list *words = &asked->words;
    if (!asked->value[OPT_LOAD])
        return request_session(asked, error);
    if (words->count <= 1)
        return request_record(asked, asked->value[OPT_LOAD], words->count ? words->items[0] : NULL,
                              error);
    arithmo_fail(error, ARITHMO_BAD_INPUT, "the position %s cannot go with --load",
                 QUOTE(words->items[1]));
    return NULL;
}

bool run_play(const request *asked, arithmo_error *error) {
    sitting table = {.asked = asked, .session = open_session(asked, error), .view = asked->view};
    if (!table.session)
        return false;
    table.game = arithmo_position_game(arithmo_session_start(table.session));
    table.at_terminal = input_is_terminal();
    if (asked->value[OPT_LOAD])
        table.own_file = file_stamp_of(asked->value[OPT_LOAD]);
    if (asked->value[OPT_SAVE])
        arithmo_text_add(&table.save_path, asked->value[OPT_SAVE]);
    bool ok = option_seed(asked, &table.seed, error) && take_seats(&table, error) &&
              (!asked->value[OPT_SAVE] || table.save_path.length ||
               BAD_INPUT(error, "--save needs the name of a file, not ''")) &&
              sitting_run_sets(&table, error);
    bool began = ok || table.unsaved || error->code == ARITHMO_CANCELLED;
    ok = (!began || sitting_leave(&table, ok ? error : NULL)) && ok;

    arithmo_text_free(&table.save_path);
    arithmo_list_free(&table.hints);
    arithmo_session_free(table.session);
    return ok;
}
