/* Ranks the moves of a heap position by the best method that its size allows. */
#include "games/heaps/heaps.h"

typedef enum { BY_REMOTENESS, BY_SIEVE, BY_SEARCH, BY_NIM } method;

typedef struct {
    const heap_state *state;
    heap_variant *variant;
    uint64_t live[MAX_HEAPS]; /* the heaps that have a move, rising */
    size_t live_count;
    uint64_t largest;
    method method;
    unsigned nim; /* of the whole position */
} ranking;

/* Moves are sorted in this form, and only those that make the list are written out. */
typedef struct {
    remoteness_key key; /* of the position left; without remoteness, that of a finished game */
    uint32_t heap;
    uint64_t left;
} option;

static int rising(const void *a, const void *b) {
    uint64_t x = *(const uint64_t *)a, y = *(const uint64_t *)b;
    return (x > y) - (x < y);
}

static int better_first(const void *a, const void *b) {
    const option *x = a, *y = b;
    if (x->key != y->key)
        return x->key < y->key ? -1 : 1;
    if (x->heap != y->heap)
        return x->heap < y->heap ? -1 : 1;
    return rising(&x->left, &y->left);
}

static remoteness_key key_after(const ranking *work, uint64_t from, uint64_t to) {
    const heap_variant *variant = work->variant;
    switch (work->method) {
    case BY_REMOTENESS:
        return variant->remoteness.keys[to];
    case BY_SEARCH:
        return sums_key_after(&variant->sums, work->live, work->live_count, from, to);
    case BY_SIEVE:
        return key_without_moves(!losers_has(&variant->losers, to));
    default:
        return key_without_moves(work->nim ^ variant->nim.values[from] ^ variant->nim.values[to]);
    }
}

static bool prepare_one_heap(ranking *work, const arithmo_job *job, arithmo_solution *solution,
                             arithmo_error *error) {
    if (work->largest > SOLVE_OUTCOME_LIMIT)
        return OVER_LIMIT(error,
                          "solve takes a heap of at most 2^34, and '%" PRIu64 "' is past that",
                          work->largest);
    work->method = work->largest <= SOLVE_REMOTENESS_LIMIT ? BY_REMOTENESS : BY_SIEVE;
    if (work->method == BY_SIEVE)
        arithmo_text_add(&solution->note, "Remoteness is out of range: solve finds it for heaps up "
                                          "to 2^24, and table up to 2^28.\n");
    unsigned values = work->method == BY_SIEVE ? ARITHMO_OUTCOME : ARITHMO_REMOTENESS;
    return heaps_need(work->variant, values, work->largest, job, error);
}

static bool prepare_sum(ranking *work, const arithmo_job *job, arithmo_solution *solution,
                        arithmo_error *error) {
    heap_variant *variant = work->variant;
    if (work->largest > SOLVE_SUM_LIMIT)
        return OVER_LIMIT(error,
                          "among several heaps each may be at most 2^24, and '%" PRIu64
                          "' is past that (a comma separates heaps)",
                          work->largest);
    arithmo_error cause;
    work->method = BY_SEARCH;
    if (heaps_need_amounts(variant, work->largest, &cause) &&
        sums_solve(&variant->sums, &variant->set, work->live, work->live_count, job, &cause))
        return true;
    if (cause.code != ARITHMO_LIMIT)
        return FAIL(error, cause.code, "%s", cause.message);
    if (variant->set.misere)
        return OVER_LIMIT(error, "%s, and nim-values do not settle misere play", cause.message);
    work->method = BY_NIM;
    arithmo_text_add(&solution->note, "Remoteness is out of range: these heaps have too many "
                                      "positions below them to search.\n");
    return true;
}

static bool find_nim(ranking *work, const arithmo_job *job, arithmo_solution *solution,
                     arithmo_error *error) {
    if (work->variant->set.misere)
        return true;
    if (work->method != BY_NIM && work->largest > SOLVE_NIM_LIMIT) {
        if (work->live_count == 1 && solution->value.outcome == ARITHMO_LOSS)
            solution->nim = 0;
        else
            arithmo_text_add(&solution->note, "The nim-value is out of range: solve finds it for "
                                              "heaps up to 2^22, and table up to 2^28.\n");
        return true;
    }
    if (!heaps_need(work->variant, ARITHMO_NIM, work->largest, job, error))
        return false;
    for (size_t i = 0; i < work->live_count; i++)
        work->nim ^= work->variant->nim.values[work->live[i]];
    solution->nim = work->nim;
    return true;
}

static void add_options(const ranking *work, const option *options, size_t count,
                        arithmo_solution *solution) {
    arithmo_text move = {0};
    solution->truncated = count > ARITHMO_MAX_MOVES;
    for (size_t i = 0; i < MIN(count, ARITHMO_MAX_MOVES); i++) {
        arithmo_value value = value_before(key_value(options[i].key), false);
        if (work->method == BY_SIEVE || work->method == BY_NIM)
            value.remoteness = -1;
        arithmo_text_clear(&move);
        heaps_write_move(work->state, options[i].heap, options[i].left, &move);
        arithmo_solution_add(solution, arithmo_text_string(&move), value);
    }
    solution->strings.failed |= move.failed;
    arithmo_text_free(&move);
}

static bool rank_moves(const ranking *work, arithmo_solution *solution, arithmo_error *error) {
    const heap_state *state = work->state;
    const subtraction_set *set = &work->variant->set;
    size_t count = 0;
    for (size_t heap = 0; heap < state->count; heap++)
        count += amounts_up_to(set, state->heaps[heap]);
    option *options = allocate(count, sizeof *options, error);
    if (!options)
        return false;
    count = 0;
    for (uint32_t heap = 0; heap < state->count; heap++) {
        uint64_t from = state->heaps[heap];
        for (size_t i = 0; i < set->count && set->amounts[i] <= from; i++) {
            uint64_t left = from - set->amounts[i];
            options[count++] = (option){key_after(work, from, left), heap, left};
        }
    }
    qsort(options, count, sizeof *options, better_first);
    add_options(work, options, count, solution);
    free(options);
    return arithmo_solution_rank(solution, error);
}

bool heaps_solve(const void *opaque, const arithmo_job *job, arithmo_solution *solution,
                 arithmo_error *error) {
    const heap_state *state = opaque;
    ranking work = {.state = state, .variant = state->variant};
    for (size_t i = 0; i < state->count; i++)
        if (state->heaps[i] >= work.variant->sequence->amount(0))
            work.live[work.live_count++] = state->heaps[i];
    qsort(work.live, work.live_count, sizeof *work.live, rising);
    work.largest = work.live_count ? work.live[work.live_count - 1] : 0;
    solution->exact = true;
    solution->applies |= work.variant->set.misere ? 0 : ARITHMO_NIM;
    if (!(work.live_count > 1 ? prepare_sum : prepare_one_heap)(&work, job, solution, error))
        return false;
    if (work.method == BY_NIM)
        return find_nim(&work, job, solution, error) && rank_moves(&work, solution, error);
    return rank_moves(&work, solution, error) && find_nim(&work, job, solution, error);
}
