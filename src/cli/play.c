/* The turns of one game. */
#include "cli/play.h"

#include "cli/commands.h"
#include "cli/input.h"

bool sitting_is_over(const sitting *table) {
    return arithmo_session_status(table->session).result != ARITHMO_NONE;
}

static void tell_turn(const sitting *table, int player, const arithmo_turn *turn) {
    arithmo_text text = {0};
    text_styled(&text, &table->view, player_style(player), "%s",
                !table->computer            ? table->game->sides[player - 1]
                : player == table->computer ? "Computer"
                                            : "You");
    arithmo_text_add(&text, ": ");
    if (table->view.words && table->game->speak)
        table->game->speak(turn->move.data, &text);
    else
        text_styled(&text, &table->view, STYLE_BOLD, "%s", turn->move.data);
    const char *account = arithmo_text_string(&turn->account);
    size_t first = strcspn(account, "\n");
    arithmo_text_format(&text, first ? "  (%.*s)\n" : "%.*s\n", (int)first, account);
    for (account += first; *account; account += strcspn(account, "\n")) {
        account++;
        text_styled(&text, &table->view, STYLE_MARK, "  %.*s", (int)strcspn(account, "\n"),
                    account);
        text_add_char(&text, '\n');
    }
    say_text(&text, true, NULL);
}

bool sitting_play(sitting *table, const char *typed, arithmo_error *error) {
    int player = arithmo_session_status(table->session).to_move;
    arithmo_turn turn = {0};
    bool ok = arithmo_session_play(table->session, typed, &turn, error);
    if (ok)
        tell_turn(table, player, &turn);
    table->redraw |= ok;
    table->unsaved |= ok && player != table->computer;
    table->hints_given = ok ? 0 : table->hints_given;
    arithmo_turn_free(&turn);
    return ok && sitting_save(table, error);
}

static bool computer_moves(sitting *table, arithmo_error *error) {
    arithmo_text move = {0};
    uint64_t seed = mix(table->seed) + arithmo_session_length(table->session);
    bool ok = output_flush(error) &&
              arithmo_choose(arithmo_session_position(table->session), table->level, seed,
                             &table->asked->job, &move, error) &&
              not_interrupted(error) && sitting_play(table, move.data, error);
    arithmo_text_free(&move);
    return ok;
}

static void draw(sitting *table) {
    arithmo_text text = {0};
    text_add_char(&text, '\n');
    arithmo_position_draw(arithmo_session_position(table->session), &table->view, &text);
    say_text(&text, true, NULL);
    table->redraw = false;
}

/* At a terminal nothing that goes wrong ends the game: the player can still save it elsewhere. */
static bool person_moves(sitting *table, arithmo_text *line, arithmo_error *error) {
    if (table->redraw)
        draw(table);
    char prompt[64];
    snprintf(prompt, sizeof prompt, "%s> ",
             table->game->sides[arithmo_session_status(table->session).to_move - 1]);
    arithmo_list choices = {0};
    if (input_is_terminal())
        sitting_choices(table, &choices);
    bool ok = input_read(prompt, &choices, line, &table->quit, error);
    arithmo_list_free(&choices);
    if (!ok || line->length == 0 || sitting_obey(table, line->data, error))
        return ok;
    bool refused = error->code == ARITHMO_BAD_INPUT || error->code == ARITHMO_LIMIT;
    if (!refused && (error->code == ARITHMO_CANCELLED || !input_is_terminal()))
        return false;
    say_refusal(&table->view, error);
    return true;
}

static void tell_result(sitting *table) {
    arithmo_status status = arithmo_session_status(table->session);
    arithmo_text text = {0};
    draw(table);
    arithmo_status_text(table->game, &status, &text);
    if (table->computer && status.result != ARITHMO_DRAWN)
        text_styled(&text, &table->view, STYLE_BOLD, " %s",
                    (int)status.result == table->computer ? "The computer wins." : "You win!");
    text_add_char(&text, '\n');
    say_text(&text, true, NULL);
}

/* A script is not asked, since it may be waiting for the program to end. */
static bool offer_review(sitting *table, arithmo_text *line, arithmo_error *error) {
    if (arithmo_session_length(table->session) == 0)
        return true;
    if (!input_is_terminal()) {
        say("For a review of a saved game: arithmo review FILE\n");
        return true;
    }
    if (!input_read("Review the game? [Y/n] ", NULL, line, &table->quit, error))
        return false;
    arithmo_job job = table->asked->job;
    job.time_ms = 0; /* that was for one move */
    return table->quit || (line->length && to_lower(line->data[0]) != 'y') ||
           review_session(table->asked, table->session, &job, error);
}

bool sitting_run(sitting *table, arithmo_error *error) {
    arithmo_text line = {0};
    bool ok = true;
    table->redraw = true;
    table->hints_given = 0;
    while (ok && !table->quit && !sitting_is_over(table))
        ok = arithmo_session_status(table->session).to_move == table->computer
                 ? computer_moves(table, error)
                 : person_moves(table, &line, error);
    if (ok && sitting_is_over(table)) {
        tell_result(table);
        ok = offer_review(table, &line, error);
    }
    arithmo_text_free(&line);
    return ok;
}
