/* The engine as an analyst, and as an opponent of five strengths. */
#include "games/rithmo/engine/engine.h"
#include "games/rithmo/rithmo.h"

enum { USUAL_LINES = 4, CLUB = 3 };

static const struct {
    uint32_t lapses; /* percent of moves that are made without looking */
    int depth, noise;
    uint64_t nodes;
} levels[ARITHMO_LEVELS] = {
    {70, 1, 100, 0}, {20, 1, 40, 0}, {3, 3, 25, 20000}, {0, 0, 8, 60000}, {0, 0, 0, 0},
};

bool rithmo_solve(const void *state, const arithmo_job *job, arithmo_solution *solution,
                  arithmo_error *error) {
    const battle *game = &((const rithmo_state *)state)->game;
    thinking_style style = {job && job->lines > 0 ? job->lines : USUAL_LINES, true};
    return ending_of(game) != GOES_ON || engine_think(game, &style, job, solution, error);
}

/* A careless move: the more forward of two at random. */
static move any_move(const board *b, uint64_t *seed) {
    move moves[MAX_MOVES];
    uint32_t count = (uint32_t)list_moves(b, moves);
    move one = moves[random_below(seed, count)], other = moves[random_below(seed, count)];
    int lead = move_to(one) - move_from(one) - move_to(other) + move_from(other);
    return (lead > 0) == (b->side == EVEN) ? one : other;
}

bool rithmo_choose(const void *state, int level, uint64_t seed, const arithmo_job *job,
                   arithmo_text *chosen, arithmo_error *error) {
    const battle *game = &((const rithmo_state *)state)->game;
    if (random_below(&seed, 100) < levels[level - 1].lapses) {
        arithmo_text_add(chosen, move_name(any_move(&game->board, &seed)).text);
        return true;
    }
    arithmo_job limits = job ? *job : (arithmo_job){0};
    int depth = levels[level - 1].depth;
    uint64_t nodes = levels[level - 1].nodes;
    limits.depth = depth && (limits.depth <= 0 || depth < limits.depth) ? depth : limits.depth;
    limits.nodes = nodes && (!limits.nodes || nodes < limits.nodes) ? nodes : limits.nodes;
    limits.threads = level < ARITHMO_LEVELS ? 1 : limits.threads;
    thinking_style style = {1, false, levels[level - 1].noise, random_next(&seed),
                            .plays_on = level <= CLUB};
    arithmo_solution solution = {0};
    bool ok = engine_think(game, &style, &limits, &solution, error);
    if (ok)
        arithmo_text_add(chosen, solution.moves[0].move);
    if (ok && limits.thinking)
        limits.thinking(limits.context, &solution);
    arithmo_solution_free(&solution);
    return ok;
}
