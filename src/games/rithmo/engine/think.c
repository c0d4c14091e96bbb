/* The root of a search: iterative deepening on each thread, the proofs, and the answer. Threads
 * help each other only through the table. */
#include "games/rithmo/engine/engine.h"
#include "games/rithmo/rithmo.h"

#ifdef _OPENMP
#include <omp.h>
#endif

enum { DEFAULT_NODES = 3000000, NODES_PER_MS = 2500, WINDOW = 20, DEEPEST = MAX_PLY - 16 };
/* A short proof is always tried, and one that the search has not foreseen goes no further than
 * BLIND_PROOF. A win that is seen but not proved is given as an estimate near UNPROVED. */
enum { SHORT_PROOF = 3, BLIND_PROOF = 5, PROOF_SHARE = 5, UNPROVED = 9900 };
/* What a draw costs in play, and how far below its present score a level that plays on puts one. */
enum { CONTEMPT = 30, STUBBORNNESS = 300 };

typedef struct {
    searcher *work;
    root_move *moves;
    int count, lines, depth; /* the depth that has been finished */
    int proved_depth;
    const thinking_style *style;
} root;

/* Whether the proofs settle the position. */
static bool is_settled(const root *top) {
    bool all = true;
    for (int i = 0; i < top->count; i++) {
        if (top->moves[i].proved == ARITHMO_WIN)
            return true;
        all &= top->moves[i].proved != ARITHMO_UNKNOWN;
    }
    return all;
}

static bool report(const root *top, uint64_t nodes, arithmo_solution *solution,
                   arithmo_error *error) {
    arithmo_solution_free(solution);
    *solution = (arithmo_solution){ARITHMO_OUTCOME | ARITHMO_REMOTENESS | ARITHMO_ESTIMATE,
                                   is_settled(top), .nim = -1, .depth = top->depth, .nodes = nodes};
    for (int i = 0, open = 0; i < top->count; i++) {
        const root_move *tried = &top->moves[i];
        if (tried->proved ? tried->proved == ARITHMO_LOSS && !solution->exact
                          : open++ >= top->lines || tried->best.length == 0)
            continue;
        arithmo_value value = {tried->proved, tried->proved ? tried->plies : -1};
        int beyond = abs(tried->score) >= SURE ? WIN - UNPROVED : 0;
        if (!tried->proved)
            value.estimate = tried->score + (tried->score > 0 ? -beyond : beyond);
        arithmo_ranked *ranked = arithmo_solution_add(solution, move_name(tried->m).text, value);
        for (int k = 0; ranked && k < tried->best.length; k++)
            arithmo_list_add(&ranked->line, move_name(tried->best.moves[k]).text);
    }
    solution->truncated = solution->count < (size_t)top->count;
    bool ok = arithmo_solution_rank(solution, error);
    if (!solution->exact) /* a proved draw is not proved to be the best there is */
        solution->value = (arithmo_value){.remoteness = -1, .estimate = solution->value.estimate};
    return ok;
}

static int with_bonus(int score, int bonus) {
    return abs(score) < SURE ? score + bonus : score;
}

/* Brings the best of the moves from `first` on to that place. */
static int search_line(root *top, int first, int depth, int alpha, int beta) {
    searcher *work = top->work;
    int best = -WIN;
    for (int i = first; i < top->count && best < beta && !top->moves[i].proved; i++) {
        root_move tried = top->moves[i];
        int score =
            search_move(work, tried.m, depth, with_bonus(MAX(alpha, best), -tried.plan_bonus),
                        with_bonus(beta, -tried.plan_bonus), i - first);
        score = with_bonus(score, tried.plan_bonus);
        if (work->stopped)
            break;
        if (score > MAX(alpha, best)) {
            const line *rest = &work->frames[1].best;
            tried.score = score;
            tried.best = (line){rest->length + 1, {tried.m}};
            memcpy(tried.best.moves + 1, rest->moves, (size_t)rest->length * sizeof(move));
            memmove(top->moves + first + 1, top->moves + first, (size_t)(i - first) * sizeof tried);
            top->moves[first] = tried;
        }
        best = MAX(best, score);
    }
    return best;
}

static void search_depth(root *top, int depth) {
    for (int first = 0; first < MIN(top->lines, top->count) && !top->moves[first].proved; first++)
        for (int guess = top->moves[first].score, window = WINDOW; !top->work->stopped;
             window *= 3) {
            bool wide = depth < 4 || abs(guess) + window >= SURE;
            int alpha = wide ? -WIN : guess - window, beta = wide ? WIN : guess + window;
            guess = search_line(top, first, depth, alpha, beta);
            if (wide || (guess > alpha && guess < beta))
                break;
        }
}

static void deepen(root *top, int deepest) {
    searcher *work = top->work;
    const arithmo_job *job = &work->shared->budget.job;
    for (int depth = 1; depth <= deepest && !top->moves[0].proved; depth++) {
        search_depth(top, depth);
        if (work->stopped)
            return;
        top->depth = depth;
        work->may_stop = true;
        arithmo_solution so_far = {0};
        if (work->leads && job->thinking &&
            report(top, work->nodes * (uint64_t)work->shared->threads, &so_far, NULL))
            job->thinking(job->context, &so_far);
        arithmo_solution_free(&so_far);
        if (abs(top->moves[0].score) >= SURE && depth >= WIN - abs(top->moves[0].score) + 4)
            return;
    }
}

/* Proved moves go last, where the search leaves them alone. */
static void prove_to(root *top, int depth) {
    while (top->proved_depth < depth && !is_settled(top) &&
           prove_moves(top->work, top->moves, top->count, top->proved_depth + 1)) {
        top->proved_depth++;
        top->work->may_stop = true;
    }
    for (int i = 0, open = 0; i < top->count; i++)
        if (!top->moves[i].proved) {
            root_move unproved = top->moves[i];
            top->moves[i] = top->moves[open];
            top->moves[open++] = unproved;
        }
}

static void finish_lines(root *top) {
    for (int i = 0; i < top->count && is_settled(top); i++)
        if (top->moves[i].proved && top->moves[i].best.length < top->moves[i].plies)
            prove_line(top->work, &top->moves[i]);
}

/* The first proofs get a share of the budget, and then give it back. */
static void prove_first(root *top, int deepest) {
    searcher *work = top->work;
    arithmo_job *job = &work->shared->budget.job, whole = *job;
    job->nodes = (whole.nodes + PROOF_SHARE - 1) / PROOF_SHARE;
    job->time_ms = (whole.time_ms + PROOF_SHARE - 1) / PROOF_SHARE;
    prove_to(top, MIN(deepest, top->style->analyses ? BLIND_PROOF : SHORT_PROOF));
    *job = whole;
    work->stopped = false;
    finish_lines(top);
    work->stopped = work->may_stop = false;
}

static uint64_t deepen_together(root *roots, int threads, int deepest) {
    search_shared *shared = roots->work->shared;
    uint64_t helped = 0;
    for (int i = 1; i < threads; i++) {
        roots[i] = roots[0];
        roots[i].work += i;
        roots[i].moves += (size_t)i * (size_t)roots->count;
        memcpy(roots[i].moves, roots->moves, (size_t)roots->count * sizeof(root_move));
        searcher_start(roots[i].work, shared, &roots->work->game);
        roots[i].work->leads = false;
    }
#ifdef _OPENMP
#pragma omp parallel num_threads(threads)
    {
#pragma omp single /* the runtime may give fewer threads than were asked for */
        shared->threads = omp_get_num_threads();

        int id = omp_get_thread_num();
        deepen(&roots[id], id ? DEEPEST : deepest);
        if (id == 0)
            __atomic_store_n(&shared->stop, true, __ATOMIC_RELAXED);
    }
#else
    deepen(roots, deepest);
#endif
    shared->threads = 1;
    for (int i = 1; i < threads; i++)
        helped += roots[i].work->nodes;
    return helped;
}

static int contempt_of(const outlook *view, const board *b, const thinking_style *style) {
    if (style->analyses)
        return 0;

    int score = (evaluate_standing(view, b) + evaluate_plans(view, b)) / WEIGHT_SCALE;
    return style->plays_on ? MAX(CONTEMPT, STUBBORNNESS - score) : CONTEMPT;
}

static bool prepare(engine *kept, const battle *game, const thinking_style *style,
                    const arithmo_job *job, arithmo_error *error) {
    search_shared *shared = &kept->shared;
    if (!budget_start(&shared->budget, job, DEFAULT_NODES, error) ||
        !engine_prepare(kept, game, !style->analyses, job_threads(job), error))
        return false;

    shared->threads = 1;
    shared->noise = style->noise;
    shared->seed = style->seed;
    shared->contempt = contempt_of(&shared->view, &game->board, style);
    shared->stop = false;

    job = &shared->budget.job;
    uint64_t nodes = UINT64_C(1) << MIN(job->depth ? job->depth + 10 : 40, 40);
    nodes = MIN(nodes, job->nodes ? job->nodes : nodes);
    nodes = MIN(nodes, job->time_ms > 0 ? (uint64_t)job->time_ms * NODES_PER_MS : nodes);
    return table_reset(&shared->table, nodes / 8, job, error);
}

/* Every legal move, with each choice of its prisoners' squares. `listed` may be NULL, to count
 * them. */
static int list_root_moves(searcher *work, const thinking_style *style, root_move *listed) {
    move moves[MAX_MOVES];
    int total = 0;
    for (int i = 0, count = list_moves(&work->game.board, moves); i < count; i++)
        for (move m = moves[i]; m; m = next_entry(&work->game, m), total++)
            if (listed) /* in analysis the bonus only breaks ties */
                listed[total] =
                    (root_move){m, .plan_bonus = plan_bonus(work, m) / (style->analyses ? 8 : 1)};
    return total;
}

static bool search_roots(root *top, int threads, arithmo_solution *solution, arithmo_error *error) {
    int limit = top->work->shared->budget.job.depth,
        deepest = limit > 0 ? MIN(limit, DEEPEST) : DEEPEST;
    prove_first(top, deepest);
    uint64_t helped = deepen_together(top, threads, is_settled(top) ? MIN(deepest, 4) : deepest);

    if (top->style->analyses && abs(top->moves[0].score) >= SURE && !top->moves[0].proved) {
        prove_to(top, MIN(WIN - abs(top->moves[0].score), deepest));
        finish_lines(top);
    }
    top->depth = MAX(top->depth, top->proved_depth * is_settled(top));
    return report(top, top->work->nodes + helped, solution, error);
}

bool engine_think(const battle *game, const thinking_style *style, const arithmo_job *job,
                  arithmo_solution *solution, arithmo_error *error) {
    engine *kept = engine_of(game->board.variant, error);
    if (!kept || !prepare(kept, game, style, job, error))
        return false;

    int threads = job_threads(job), count = list_root_moves(kept->searchers, style, NULL);
    root *top = allocate((size_t)threads, sizeof *top, error);
    root_move *moves = top ? allocate((size_t)threads * (size_t)count, sizeof *moves, error) : NULL;
    bool ok = moves != NULL;
    if (ok) {
        *top = (root){kept->searchers, moves, list_root_moves(kept->searchers, style, moves),
                      style->lines, .style = style};
        ok = search_roots(top, threads, solution, error);
    }

    free(moves);
    free(top);
    return ok;
}
