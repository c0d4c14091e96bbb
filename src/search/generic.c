#include "search/generic.h"

#include "search/budget.h"

enum { WIN = 1000000, MAX_DEPTH = 200, DEFAULT_NODES = 300000, POINT = 100 };

typedef struct {
    const arithmo_game *game;
    search_budget budget;
    arithmo_error *error;
    uint64_t nodes;
    bool may_stop, stopped, failed;
    bool guessed; /* some line was cut short by the depth */
} searcher;

typedef struct {
    searcher *work;
    const void *state;
    int player, depth, ply, alpha, beta;
} node;

/* Scores are for player 1 here, and for the player to move in a node. */
static int leaf_score(searcher *work, const void *state, const arithmo_status *status, int ply) {
    work->guessed |= status->result == ARITHMO_NONE;
    if (status->result == ARITHMO_NONE && work->game->evaluate)
        return work->game->evaluate(state);
    if (status->scored || status->result == ARITHMO_NONE || status->result == ARITHMO_DRAWN)
        return POINT * (status->score[0] - status->score[1]);
    return status->result == ARITHMO_P1_WIN ? WIN - ply : ply - WIN;
}

static bool try_move(void *context, const char *move);

static int score_after(const node *here, const void *state) {
    searcher *work = here->work;
    arithmo_status status = {0};
    work->game->status(state, &status);
    if (status.result != ARITHMO_NONE || here->depth == 1)
        return leaf_score(work, state, &status, here->ply + 1) * (here->player == 1 ? 1 : -1);
    bool same = status.to_move == here->player;
    node next = {work,
                 state,
                 status.to_move,
                 here->depth - 1,
                 here->ply + 1,
                 same ? here->alpha : -here->beta,
                 same ? here->beta : -here->alpha};
    if (!work->game->moves(state, try_move, &next))
        work->failed = !no_memory(work->error);
    return same ? next.alpha : -next.alpha;
}

static bool try_move(void *context, const char *move) {
    node *here = context;
    searcher *work = here->work;
    if (++work->nodes % 64 == 0 && work->may_stop && budget_spent(&work->budget, work->nodes))
        work->stopped = true;
    void *state = work->game->copy(here->state);
    if (state ? work->game->play(state, move, NULL, work->error) : no_memory(work->error)) {
        int score = score_after(here, state);
        here->alpha = MAX(here->alpha, score);
    } else {
        work->failed = true;
    }
    if (state)
        work->game->destroy(state);
    return !work->failed && !work->stopped && here->alpha < here->beta;
}

static arithmo_value score_value(int score, bool whole_tree, bool scored) {
    arithmo_value value = {.remoteness = -1, .estimate = score};
    if (abs(score) >= WIN - MAX_DEPTH)
        value.remoteness = WIN - abs(score);
    if (value.remoteness >= 0 || whole_tree)
        value.outcome = score > 0 ? ARITHMO_WIN : score < 0 ? ARITHMO_LOSS : ARITHMO_DRAW;
    if (scored && whole_tree)
        value.margin = score / POINT;
    return value;
}

/* Replaces the solution's moves, unless the search is stopped first. */
static void search_to(searcher *work, const arithmo_position *position, const arithmo_list *moves,
                      int depth, arithmo_solution *solution) {
    arithmo_status status = arithmo_position_status(position);
    int scores[ARITHMO_MAX_MOVES];
    work->guessed = false;
    for (size_t i = 0; i < moves->count; i++) {
        node root = {work, position->state, status.to_move, depth, 0, -WIN, WIN};
        if (!try_move(&root, moves->items[i]))
            return;
        scores[i] = root.alpha;
    }
    solution->count = 0;
    solution->depth = depth;
    for (size_t i = 0; i < moves->count; i++)
        arithmo_solution_add(solution, moves->items[i],
                             score_value(scores[i], !work->guessed, status.scored));
    work->failed = !arithmo_solution_rank(solution, work->error);
    if (solution->truncated && solution->value.outcome != ARITHMO_WIN)
        solution->value = (arithmo_value){.remoteness = -1}; /* an unlisted move may be better */
    solution->exact = solution->value.outcome != ARITHMO_UNKNOWN;
}

bool generic_rank(const arithmo_position *position, const arithmo_job *job,
                  arithmo_solution *solution, arithmo_error *error) {
    searcher work = {.game = position->rules->game, .error = error, .guessed = true};
    arithmo_list moves = {0};
    work.failed =
        !budget_start(&work.budget, job, DEFAULT_NODES, error) ||
        !arithmo_position_moves(position, ARITHMO_MAX_MOVES, &moves, &solution->truncated, error);
    int deepest = work.budget.job.depth > 0 ? MIN(work.budget.job.depth, MAX_DEPTH) : MAX_DEPTH;
    solution->applies |= ARITHMO_ESTIMATE;
    for (int depth = 1; depth <= deepest; depth++) {
        if (work.failed || work.stopped || solution->exact || !work.guessed)
            break;
        work.may_stop = depth > 1;
        search_to(&work, position, &moves, depth, solution);
    }
    solution->nodes = work.nodes;
    arithmo_list_free(&moves);
    return !work.failed;
}
