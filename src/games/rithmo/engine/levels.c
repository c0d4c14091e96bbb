/* The engine as an analyst, and as an opponent of five strengths. */
#include "games/rithmo/engine/engine.h"
#include "games/rithmo/rithmo.h"

enum { USUAL_LINES = 4, CLUB = 3 };

static const struct {
    uint32_t lapses; /* percent of moves that are made without looking */
    int depth, noise;
    uint64_t nodes;
    int daring; /* it costs men against a good player, so the better levels have less */
} levels[ARITHMO_LEVELS] = {
    {70, 1, 100, 0, 100}, {20, 1, 40, 0, 100}, {3, 3, 25, 20000, 100},
    {0, 0, 8, 60000, 60}, {0, 0, 0, 0, 40},
};

bool rithmo_solve(const void *state, const arithmo_job *job, arithmo_solution *solution,
                  arithmo_error *error) {
    const battle *game = &((const rithmo_state *)state)->game;
    thinking_style style = {job && job->lines > 0 ? job->lines : USUAL_LINES, true};
    return ending_of(game) != GOES_ON || engine_think(game, &style, job, solution, error);
}

bool seems_won_in(const battle *game, int plies, uint64_t nodes) {
    arithmo_job job = {.threads = 1, .depth = plies + 2, .nodes = nodes};
    arithmo_solution solution = {0};
    bool seen = ending_of(game) == GOES_ON &&
                engine_think(game, &(thinking_style){1}, &job, &solution, NULL) &&
                solution.value.estimate == UNPROVED - plies;
    arithmo_solution_free(&solution);
    return seen;
}

/* A careless move: the more forward of two at random. */
static move any_move(const board *b, uint64_t *seed) {
    move moves[MAX_MOVES];
    uint32_t count = (uint32_t)list_moves(b, moves);
    move one = moves[random_below(seed, count)], other = moves[random_below(seed, count)];
    int lead = move_to(one) - move_from(one) - move_to(other) + move_from(other);
    return (lead > 0) == (b->side == EVEN) ? one : other;
}

/* Where a capture costs no turn, games do not stall, and daring only costs men. */
static int daring_of(int level, const rithmo_variant *variant) {
    return levels[(variant->standing == STANDING_IS_FREE ? ARITHMO_LEVELS : level) - 1].daring;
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
    uint64_t nodes =
        depth ? levels[level - 1].nodes : nodes_under(game->board.variant, levels[level - 1].nodes);
    limits.depth = depth && (limits.depth <= 0 || depth < limits.depth) ? depth : limits.depth;
    limits.nodes = nodes && (!limits.nodes || nodes < limits.nodes) ? nodes : limits.nodes;
    limits.threads = level < ARITHMO_LEVELS ? 1 : limits.threads;
    thinking_style style = {1,
                            false,
                            levels[level - 1].noise,
                            random_next(&seed),
                            daring_of(level, game->board.variant),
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
