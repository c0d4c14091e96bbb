/* Iterative deepening, on each thread. */
#include "games/rithmo/engine/root.h"

#ifdef _OPENMP
#include <omp.h>
#endif

enum { WINDOW = 20, SETTLING_PLIES = 4 };
/* A win that is seen after this much of the budget goes straight to its proof. */
static const double proof_starts = 0.05;

static int with_bonus(int score, int bonus) {
    return abs(score) < SURE ? score + bonus : score;
}

/* Searches the move at `index`, and brings it to `first` if it beats alpha. */
static int try_root_move(root *top, int first, int index, int depth, int alpha, int beta) {
    searcher *work = top->work;
    root_move tried = top->moves[index];
    int score = search_move(work, tried.m, depth, with_bonus(alpha, -tried.plan_bonus),
                            with_bonus(beta, -tried.plan_bonus), index - first);
    score = with_bonus(score, tried.plan_bonus);
    if (work->stopped || score <= alpha)
        return score;

    const line *rest = &work->frames[1].best;
    tried.score = score;
    tried.best = (line){rest->length + 1, {tried.m}};
    memcpy(tried.best.moves + 1, rest->moves, (size_t)rest->length * sizeof(move));
    memmove(top->moves + first + 1, top->moves + first, (size_t)(index - first) * sizeof tried);
    top->moves[first] = tried;
    top->best_depth = first == 0 ? depth : top->best_depth;
    return score;
}

/* Brings the best of the moves from `first` on to that place. A second pass takes those that other
 * threads were searching. */
static int search_line(root *top, int first, int depth, int alpha, int beta) {
    searcher *work = top->work;
    int best = -WIN;
    for (int pass = 0; pass < 2; pass++)
        for (int i = first; i < top->count && !top->moves[i].proved; i++) {
            if (best >= beta || work->stopped)
                return best;

            root_move *next = &top->moves[i];
            if (pass == 0)
                next->put_off = i > first && is_busy(work, next->m);
            if (next->put_off != (pass == 1))
                continue;

            int score = try_root_move(top, first, i, depth, MAX(alpha, best), beta);
            best = MAX(best, score);
        }
    return best;
}

/* Aspiration windows: the score is expected near the last one. */
static void search_near(root *top, int first, int depth) {
    int guess = top->moves[first].score;
    for (int window = WINDOW; !top->work->stopped; window *= 3) {
        bool wide = depth < 4 || abs(guess) + window >= SURE;
        int alpha = wide ? -WIN : guess - window, beta = wide ? WIN : guess + window;
        guess = search_line(top, first, depth, alpha, beta);
        if (wide || (guess > alpha && guess < beta))
            return;
    }
}

static bool sees_the_end(const root *top) {
    return abs(top->moves[0].score) >= SURE;
}

static bool should_prove_now(const root *top) {
    const search_shared *shared = top->work->shared;
    return top->proves_wins && top->work->leads && sees_the_end(top) &&
           budget_share(&shared->budget, top->work->nodes * (uint64_t)shared->threads) >
               proof_starts;
}

static void tell_progress(const root *top) {
    const searcher *work = top->work;
    const arithmo_job *job = &work->shared->budget.job;
    arithmo_solution so_far = {0};
    if (work->leads && job->thinking &&
        rank_root(top, work->nodes * (uint64_t)work->shared->threads, &so_far, NULL))
        job->thinking(job->context, &so_far);
    arithmo_solution_free(&so_far);
}

static void deepen(root *top, int deepest) {
    for (int depth = 1; depth <= deepest && !top->moves[0].proved; depth++) {
        for (int first = 0; first < MIN(top->lines, top->count) && !top->moves[first].proved;
             first++)
            if (first == 0 || depth == 1 || !should_prove_now(top))
                search_near(top, first, depth);
        if (top->work->stopped)
            return;

        top->depth = depth;
        top->work->may_stop = true;
        tell_progress(top);
        if (should_prove_now(top) ||
            (sees_the_end(top) && depth >= WIN - abs(top->moves[0].score) + SETTLING_PLIES))
            return;
    }
}

void adopt_if_better(root *leader, const root *helper) {
    int deeper = helper->best_depth - leader->best_depth;
    bool better = deeper > 0 || (deeper == 0 && helper->moves[0].score > leader->moves[0].score);
    if (!better || leader->lines > 1 || !leader->work->stopped)
        return;

    memcpy(leader->moves, helper->moves, (size_t)leader->count * sizeof(root_move));
    leader->best_depth = helper->best_depth;
}

uint64_t deepen_together(root *roots, int threads, int deepest) {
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
    for (int i = 1; i < threads; i++) {
        helped += roots[i].work->nodes;
        adopt_if_better(roots, &roots[i]);
    }
    return helped;
}
