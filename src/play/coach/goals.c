/* What an exercise can ask for:
 *
 *   win        any move that wins, in a solved game
 *   best       any optimal move
 *   within N   any move that forces a win within N plies
 *   legal      any legal move
 *   move M     that move
 *
 * and whatever else the game's own `achieves` knows. */
#include "play/coach/coach.h"

int plies_allowed(const char *goal) {
    return skip_word(&goal, "within") ? (int)strtol(goal, NULL, 10) : 0;
}

static bool is_by_value(const char *goal) {
    return !strcmp(goal, "win") || !strcmp(goal, "best") || plies_allowed(goal);
}

static bool answers_by_value(const arithmo_position *position, const char *goal,
                             const arithmo_job *job, arithmo_list *answers, arithmo_error *error) {
    arithmo_job exact = {.threads = 1,
                         .memory = job ? job->memory : 0,
                         .depth = MAX(plies_allowed(goal), 1),
                         .lines = 1,
                         .values = plies_allowed(goal) ? ARITHMO_REMOTENESS : 0};
    arithmo_solution solution = {0};
    bool ok = arithmo_rank(position, &exact, &solution, error);
    for (size_t i = 0; ok && solution.exact && i < solution.count; i++) {
        const arithmo_ranked *ranked = &solution.moves[i];
        bool in_time = !plies_allowed(goal) || (ranked->value.remoteness >= 0 &&
                                                ranked->value.remoteness <= plies_allowed(goal));
        if (!strcmp(goal, "best") ? ranked->best : ranked->value.outcome == ARITHMO_WIN && in_time)
            arithmo_list_add(answers, ranked->move);
    }
    arithmo_solution_free(&solution);
    return ok;
}

static bool achieves(const arithmo_position *position, const char *goal, const char *move,
                     arithmo_text *why_not) {
    const arithmo_game *game = position->rules->game;
    if (skip_word(&goal, "move"))
        return !strcmp(goal, move);
    return !strcmp(goal, "legal") ||
           (game->achieves && game->achieves(position->state, goal, move, why_not));
}

bool find_answers(const arithmo_position *position, const char *goal, const arithmo_job *job,
                  arithmo_list *answers, arithmo_error *error) {
    arithmo_list moves = {0};
    arithmo_list_cut(answers, 0);
    bool ok = is_by_value(goal)
                  ? answers_by_value(position, goal, job, answers, error)
                  : arithmo_position_moves(position, ARITHMO_MAX_MOVES, &moves, NULL, error);
    for (size_t i = 0; i < moves.count; i++)
        if (achieves(position, goal, moves.items[i], NULL))
            arithmo_list_add(answers, moves.items[i]);
    arithmo_list_free(&moves);
    return ok && (!answers->failed || no_memory(error));
}

/* Says what a move comes to, without naming a better one. */
static void tell_value(const arithmo_position *position, const char *move,
                       const arithmo_position *after, const arithmo_solution *replies,
                       arithmo_text *out) {
    const arithmo_game *game = position->rules->game;
    bool again =
        arithmo_position_status(after).to_move == arithmo_position_status(position).to_move;
    arithmo_value value = value_before(replies->value, again);
    if (game->describe) {
        out->failed |= !describe_move(position, move, value.outcome, out, NULL);
        arithmo_text_add(out, ". ");
    }
    arithmo_text_add(out, "With best play that ");
    arithmo_value_text(&value, replies->applies, out);
    if (replies->count && !again)
        arithmo_text_format(out, ": your opponent answers %s", replies->moves[0].move);
    text_add_char(out, '.');
}

static bool refute_by_value(const arithmo_position *position, const char *goal, const char *move,
                            arithmo_text *out, arithmo_error *error) {
    arithmo_job exact = {.threads = 1, .depth = MAX(plies_allowed(goal) - 1, 1), .lines = 1};
    arithmo_position *after = arithmo_position_after(position, move, error);
    arithmo_solution replies = {0};
    bool ok = after && arithmo_solve(after, &exact, &replies, error);
    if (ok && plies_allowed(goal) > 1 && replies.count) {
        arithmo_text_format(out, "Your opponent answers %s (", replies.moves[0].move);
        ok = tell_events(after, replies.moves[0].move, true, out, error);
        arithmo_text_add(out, "), and you cannot win in time.");
    } else if (ok && plies_allowed(goal)) {
        arithmo_text_add(out, "That does not win.");
    } else if (ok) {
        tell_value(position, move, after, &replies, out);
    }
    arithmo_solution_free(&replies);
    arithmo_position_free(after);
    return ok;
}

bool refute(const arithmo_position *position, const char *goal, const char *move, arithmo_text *out,
            arithmo_error *error) {
    if (is_by_value(goal))
        return refute_by_value(position, goal, move, out, error);
    size_t before = out->length;
    achieves(position, goal, move, out);
    arithmo_text_add(out, out->length == before ? "That is legal, but not what is asked." : "");
    return true;
}
