/* Making a move, and telling of it. */
#include "cli/play/sitting.h"

static const char *name_of(const sitting *game, int player) {
    int person = arithmo_session_lone_person(game->session);
    if (!person)
        return game->kind->sides[player - 1];
    return player == person ? "You" : "Computer";
}

static void tell_turn(const sitting *game, int player, const arithmo_turn *turn) {
    arithmo_text text = {0};
    text_styled(&text, &game->view, player_style(player), "%s", name_of(game, player));
    arithmo_text_add(&text, ": ");
    if (game->view.words && game->kind->speak)
        game->kind->speak(turn->move.data, &text);
    else
        text_styled(&text, &game->view, STYLE_BOLD, "%s", turn->move.data);

    /* The account's first line is of the move, and each of the others of something that it caused.
     */
    const char *account = arithmo_text_string(&turn->account);
    size_t first = strcspn(account, "\n");
    arithmo_text_format(&text, first ? "  (%.*s)\n" : "%.*s\n", (int)first, account);
    for (account += first; *account; account += strcspn(account, "\n")) {
        account++;
        text_styled(&text, &game->view, STYLE_MARK, "  %.*s", (int)strcspn(account, "\n"), account);
        text_add_char(&text, '\n');
    }
    say_text(&text, true, NULL);
}

bool sitting_moved(sitting *game, int player, const arithmo_turn *turn, arithmo_error *error) {
    tell_turn(game, player, turn);
    game->redraw = true;
    game->hints_given = 0;
    game->unsaved |= arithmo_session_seat(game->session, player).kind == ARITHMO_PERSON;
    return sitting_save(game, error) && output_flush(error);
}

bool sitting_play(sitting *game, const char *typed, arithmo_error *error) {
    int player = arithmo_session_status(game->session).to_move;
    arithmo_turn turn = {0};
    bool ok = arithmo_session_play(game->session, typed, &turn, error) &&
              sitting_moved(game, player, &turn, error);
    arithmo_turn_free(&turn);
    return ok;
}
