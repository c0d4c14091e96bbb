/* Picks the method that a game allows, and follows the best line. */
#include "arithmo/solve.h"

#include "search/generic.h"
#include "solve/exact.h"

enum { MAX_LINE_BYTES = 2 << 20 };

bool arithmo_rank(const arithmo_position *position, const arithmo_job *job,
                  arithmo_solution *solution, arithmo_error *error) {
    const arithmo_game *game = position->rules->game;
    arithmo_status status = arithmo_position_status(position);
    bool over = status.result != ARITHMO_NONE;
    arithmo_solution_free(solution);
    solution->applies = ARITHMO_OUTCOME | (status.scored ? ARITHMO_MARGIN : ARITHMO_REMOTENESS);
    solution->exact = over;
    solution->value = over ? final_value(&status) : (arithmo_value){.remoteness = -1};
    solution->nim = -1;
    if (game->solve)
        return game->solve(position->state, job, solution, error) &&
               arithmo_text_check(&solution->note, error);
    return over || (game->key ? exact_rank : generic_rank)(position, job, solution, error);
}

static bool follow_line(const arithmo_position *position, const arithmo_job *job,
                        arithmo_solution *solution, arithmo_error *error) {
    arithmo_position *at = arithmo_position_copy(position, error);
    arithmo_solution step = {0};
    bool ok = at != NULL;
    size_t bytes = 0;
    for (const arithmo_solution *ranked = solution; ok && ranked->count > 0; ranked = &step) {
        if (solution->line.count == ARITHMO_MAX_LINE || bytes > MAX_LINE_BYTES) {
            solution->truncated = true;
            break;
        }
        const char *move = arithmo_list_add(&solution->line, ranked->moves[0].move);
        ok = move ? arithmo_position_play(at, move, NULL, error) &&
                        arithmo_rank(at, job, &step, error)
                  : no_memory(error);
        bytes += move ? strlen(move) : 0;
    }
    arithmo_solution_free(&step);
    arithmo_position_free(at);
    return ok;
}

bool arithmo_solve(const arithmo_position *position, const arithmo_job *job,
                   arithmo_solution *solution, arithmo_error *error) {
    if (!arithmo_rank(position, job, solution, error))
        return false;
    if (solution->count == 0)
        return true;
    bool searched = solution->applies & ARITHMO_ESTIMATE;
    if (!searched && (solution->applies & ARITHMO_MARGIN || solution->value.remoteness >= 0))
        return follow_line(position, job, solution, error);

    /* Without remoteness no line is the best one, and a search has found its own. */
    const arithmo_ranked *best = &solution->moves[0];
    arithmo_list_add(&solution->line, best->move);
    for (size_t i = 1; i < best->line.count; i++)
        arithmo_list_add(&solution->line, best->line.items[i]);
    solution->truncated |= !searched;
    return !solution->line.failed || no_memory(error);
}
