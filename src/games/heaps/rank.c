/* Ranks the moves of a heap position by the best method that its size allows. */
#include "games/heaps/heaps.h"

#include "base/deadline.h"

/* How far `solve` goes without a period, so that it answers in seconds or minutes, not hours: the
 * largest heap, and the most that the heap times its number of moves may be. */
typedef struct {
    int heap_bits, work_bits;
} reach;
static const reach outcome_reach = {34, 51}, remoteness_reach = {24, 36}, nim_reach = {22, 33},
                   sum_reach = {24, 36};
enum {
    KEPT = ARITHMO_MAX_MOVES + 1,
    MOST_OPTIONS = 4 * KEPT,
    MOST_SEARCHED_AMOUNTS = 100000,
    MOST_SEARCHED_HEAPS = 1000
};

typedef enum { BY_REMOTENESS, BY_OUTCOME, BY_SUMS, BY_PARTITIONS, BY_NIM } method;

/* Moves are sorted in this form, and only those that make the list are written out. */
typedef struct {
    uint64_t key; /* as a remoteness_key of the position left, but wider */
    size_t heap;
    cut move;
} option;

typedef struct {
    const heap_state *state;
    heap_variant *variant;
    deadline time;
    const arithmo_job *job; /* the deadline's */
    arithmo_error *error;
    uint64_t *live;                 /* the heaps that have a move, rising */
    size_t live_count, large_count; /* and how many of them are above 1 */
    uint64_t largest, nim;
    method method;
    partition counters;
    size_t heap, seen, count; /* the heap being tried, and the options so far */
    size_t kept;              /* KEPT, or fewer where a move is long to write */

    bool failed, full; /* full: the first KEPT options are sorted, and no worse one is wanted */
    option *options;   /* room for MOST_OPTIONS */
} ranking;

static int better_first(const void *a, const void *b) {
    const option *x = a, *y = b;
    if (x->key != y->key)
        return x->key < y->key ? -1 : 1;
    if (x->heap != y->heap)
        return x->heap < y->heap ? -1 : 1;
    return x->move.right != y->move.right ? rising_numbers(&x->move.right, &y->move.right)
                                          : rising_numbers(&x->move.left, &y->move.left);
}

static uint64_t wide_key(arithmo_value value) {
    uint64_t plies = (uint64_t)MAX(value.remoteness, 0);
    return value.outcome == ARITHMO_WIN ? ~plies : plies;
}

/* Misere Nim is played as normal Nim, except that heaps of 1 alone have the opposite outcome. */
static bool wins_by_nim(const ranking *work, uint64_t size, cut move) {
    const heap_variant *variant = work->variant;
    uint64_t nim = work->nim ^ heap_nim(variant, size) ^ heap_nim(variant, move.left) ^
                   heap_nim(variant, move.right);
    bool only_ones = work->large_count - (size > 1) + (move.right > 1) == 0;
    return (nim != 0) != (variant->set.misere && only_ones);
}

static uint64_t key_after(ranking *work, uint64_t size, cut move) {
    heap_variant *variant = work->variant;
    if (work->method == BY_NIM)
        return wins_by_nim(work, size, move) ? UINT64_MAX : 0;
    if (work->method == BY_SUMS)
        return wide_key(key_value(
            sums_key_after(&variant->sums, work->live, work->live_count, size, move.right)));
    if (work->method != BY_PARTITIONS)
        return wide_key(heap_value(variant, move.right, work->method == BY_REMOTENESS));
    partition after = work->counters;
    remoteness_key key = 0;
    after.heaps[size]--, after.heaps[move.left]++, after.heaps[move.right]++;
    work->failed = !partition_key(&variant->partitions, &variant->code, variant->set.misere, &after,
                                  &key, work->job, work->error);
    return wide_key(key_value(key));
}

static void keep_best(ranking *work) {
    qsort(work->options, work->count, sizeof *work->options, better_first);
    work->count = MIN(work->count, work->kept);
    work->full = work->count == work->kept;
}

/* Where moves only win or lose, none to come could be better than those that are kept. */
static bool has_enough(const ranking *work) {
    bool all_lose = work->nim == 0 && (!work->variant->set.misere || work->large_count > 1);
    return work->method == BY_NIM && work->full &&
           (all_lose || work->options[work->kept - 1].key == 0);
}

static bool consider(void *context, cut move) {
    ranking *work = context;
    uint64_t key = key_after(work, work->state->heaps[work->heap], move);
    if (!work->full || key < work->options[work->kept - 1].key)
        work->options[work->count++] = (option){key, work->heap, move};
    if (work->count == 4 * work->kept)
        keep_best(work);
    work->failed |=
        ++work->seen % 65536 == 0 && !job_continues(work->job, "ranking", -1, work->error);
    return !work->failed;
}

/* A heap of Nim may have 10^18 moves. Those that can be best are among the smallest heaps left and
 * the one that cancels the others. */
static void consider_nim(ranking *work, uint64_t size) {
    for (uint64_t left = 0; left < MIN(size, MAX(work->kept, 2)); left++)
        consider(work, (cut){0, left});
    uint64_t cancelling = size ^ work->nim;
    if (cancelling >= MAX(work->kept, 2) && cancelling < size)
        consider(work, (cut){0, cancelling});
}

/* Past these, splits only repeat the values of earlier ones. */
static uint64_t splits_worth_trying(const heap_variant *variant) {
    const period *cycle = &variant->nim_period;
    return cycle->length ? cycle->start + cycle->length + KEPT : UINT64_MAX;
}

static bool rank_moves(ranking *work, arithmo_solution *solution) {
    const heap_state *state = work->state;
    uint64_t most_splits = splits_worth_trying(work->variant);
    work->kept = 1 + moves_worth_listing(state->count *
                                         (size_t)snprintf(NULL, 0, "%" PRIu64 ",", work->largest));
    for (; work->heap < state->count && !work->failed && !has_enough(work); work->heap++)
        if (work->variant->family == NIM && work->method != BY_SUMS)
            consider_nim(work, state->heaps[work->heap]);
        else
            each_cut(work->variant, state->heaps[work->heap], most_splits, consider, work);
    keep_best(work);

    arithmo_text text = {0};
    solution->truncated = work->full;
    for (const option *at = work->options; at < work->options + MIN(work->count, work->kept - 1);
         at++) {
        bool loses = at->key >> 63, timed = work->method != BY_OUTCOME && work->method != BY_NIM;
        arithmo_text_clear(&text);
        heaps_write_move(state, at->heap, at->move, &text);
        arithmo_solution_add(
            solution, arithmo_text_string(&text),
            (arithmo_value){loses ? ARITHMO_LOSS : ARITHMO_WIN,
                            timed ? (int64_t)(loses ? ~at->key : at->key) + 1 : -1});
    }
    solution->strings.failed |= text.failed;
    arithmo_text_free(&text);
    return !work->failed && arithmo_solution_rank(solution, work->error);
}

/* Makes a value known for the largest heap, if that is within reach, and says in `known`. */
static bool reach_for(ranking *work, unsigned value, reach limit, bool *known) {
    heap_variant *variant = work->variant;
    uint64_t heap = work->largest;
    bool near = heap <= UINT64_C(1) << limit.heap_bits &&
                (variant->family == OCTAL || (double)heap * (double)amounts_within(variant, heap) <=
                                                 (double)(UINT64_C(1) << limit.work_bits));
    bool ok = heaps_know(variant, value, heap) ||
              (near ? heaps_need(variant, value, heap, work->job, work->error)
                    : heaps_seek_period(variant, value, heap, true, work->job, work->error));
    *known = heaps_know(variant, value, heap);
    return ok;
}

static bool out_of_reach(const ranking *work, const char *what, reach limit) {
    return OVER_LIMIT(work->error,
                      "with no period proved, solve takes %s of at most 2^%d, and less in a game "
                      "with more moves than squares give: '%" PRIu64 "' is past that",
                      what, limit.heap_bits, work->largest);
}

/* Remoteness may have half of the time, and the nim-value most of the rest. Running out of that
 * share is no failure: the outcome does without them. */
static const double remoteness_share = 0.5, nim_share = 0.9, no_limit = 1e9;

static bool went_on_without(ranking *work, bool ok, const char *value, const char *out_of_range,
                            arithmo_solution *solution) {
    bool late = !ok && work->time.passed;
    if (late)
        arithmo_text_format(&solution->note, "%s needs more time than was given.\n", value);
    else if (ok)
        arithmo_text_format(&solution->note, "%s is out of range%s.\n", value, out_of_range);
    deadline_allow(&work->time, no_limit);
    return ok || late;
}

static bool prepare_one_heap(ranking *work, arithmo_solution *solution) {
    bool known = false;
    if (job_wants(work->job, ARITHMO_REMOTENESS)) {
        work->method = BY_REMOTENESS;
        deadline_allow(&work->time, remoteness_share);
        bool ok = reach_for(work, ARITHMO_REMOTENESS, remoteness_reach, &known);
        if (ok && known)
            return true;
        if (!went_on_without(work, ok, "Remoteness", " for solve; table goes further", solution))
            return false;
    }

    work->method = BY_OUTCOME;
    return reach_for(work, ARITHMO_OUTCOME, outcome_reach, &known) &&
           (known || out_of_reach(work, "a heap", outcome_reach));
}

/* Whether the position is small enough to search, in `fits`. */
static bool prepare_search(ranking *work, bool *fits) {
    heap_variant *variant = work->variant;
    if (variant->splits) {
        uint64_t counters = 0;
        for (size_t i = 0;
             i < work->live_count && (counters += work->live[i]) <= MAX_SEARCHED_COUNTERS; i++)
            work->counters.heaps[work->live[i]]++;
        work->method = BY_PARTITIONS;
        *fits = counters <= MAX_SEARCHED_COUNTERS;
        return true;
    }
    arithmo_error cause = {ARITHMO_LIMIT};
    work->method = BY_SUMS;
    *fits =
        work->live_count <= MOST_SEARCHED_HEAPS &&
        work->largest <= UINT64_C(1) << sum_reach.heap_bits &&
        amounts_within(variant, work->largest) <= MOST_SEARCHED_AMOUNTS &&
        heaps_need_amounts(variant, work->largest, &cause) &&
        sums_solve(&variant->sums, &variant->set, work->live, work->live_count, work->job, &cause);
    return *fits || cause.code == ARITHMO_LIMIT ||
           FAIL(work->error, cause.code, "%s", cause.message);
}

static bool prepare_sum(ranking *work, arithmo_solution *solution) {
    bool known = false, needs_search = work->variant->set.misere && work->variant->family != NIM;
    if (needs_search)
        return prepare_search(work, &known) &&
               (known || OVER_LIMIT(work->error,
                                    "these heaps have too many positions below them to search, and "
                                    "nim-values do not settle 'play=misere'"));

    if (job_wants(work->job, ARITHMO_REMOTENESS)) {
        deadline_allow(&work->time, remoteness_share);
        bool ok = prepare_search(work, &known);
        if (ok && known)
            return true;
        if (!went_on_without(work, ok, "Remoteness",
                             ": these heaps have too many positions below them to search",
                             solution))
            return false;
    }

    work->method = BY_NIM;
    reach limit = work->variant->family == OCTAL ? nim_reach : sum_reach;
    return reach_for(work, ARITHMO_NIM, limit, &known) &&
           (known || out_of_reach(work, "heaps", limit));
}

static void add_nim_values(ranking *work) {
    work->nim = 0;
    for (size_t i = 0; i < work->live_count; i++)
        work->nim ^= heap_nim(work->variant, work->live[i]);
}

/* A lost position needs no table for it. */
static bool find_nim(ranking *work, arithmo_solution *solution) {
    if (solution->value.outcome == ARITHMO_LOSS) {
        solution->nim = 0;
        return true;
    }

    bool known = false;
    deadline_allow(&work->time, nim_share);
    bool ok = reach_for(work, ARITHMO_NIM, nim_reach, &known);
    if (!ok || !known)
        return went_on_without(work, ok, "The nim-value", " for solve; table goes further",
                               solution);

    add_nim_values(work);
    solution->nim = (int64_t)work->nim;
    return true;
}

static void find_live_heaps(ranking *work) {
    const heap_state *state = work->state;
    for (size_t i = 0; i < state->count; i++)
        if (can_move(work->variant, state->heaps[i])) {
            work->live[work->live_count++] = state->heaps[i];
            work->large_count += state->heaps[i] > 1;
        }
    qsort(work->live, work->live_count, sizeof *work->live, rising_numbers);
    work->largest = work->live_count ? work->live[work->live_count - 1] : 0;
}

static bool solve(ranking *work, arithmo_solution *solution) {
    find_live_heaps(work);
    bool alone = work->live_count <= 1 && !work->variant->splits;
    if (!(alone ? prepare_one_heap : prepare_sum)(work, solution))
        return false;

    deadline_allow(&work->time, no_limit);
    if (work->method == BY_NIM || work->variant->family == NIM)
        add_nim_values(work);
    if (!rank_moves(work, solution))
        return false;

    return work->variant->set.misere || !job_wants(work->job, ARITHMO_NIM) ||
           find_nim(work, solution);
}

bool heaps_solve(const void *opaque, const arithmo_job *job, arithmo_solution *solution,
                 arithmo_error *error) {
    const heap_state *state = opaque;
    ranking work = {state, state->variant, .error = error};
    deadline_start(&work.time, job);
    deadline_allow(&work.time, no_limit);
    work.job = &work.time.job;

    /* The options are not cleared: for a small position that would be most of the work. */
    work.live = allocate(state->count, sizeof *work.live, error);
    work.options = malloc(MOST_OPTIONS * sizeof *work.options);
    solution->exact = true;
    solution->applies |= state->variant->set.misere ? 0 : ARITHMO_NIM;
    bool ok = work.live && work.options ? solve(&work, solution) : no_memory(error);

    free(work.live);
    free(work.options);
    return ok;
}

bool heaps_nim(const void *opaque, const arithmo_job *job, int64_t *nim, arithmo_error *error) {
    const heap_state *state = opaque;
    ranking work = {state, state->variant, .job = job, .error = error};
    for (size_t i = 0; i < state->count; i++)
        work.largest = MAX(work.largest, state->heaps[i]);

    /* Several heaps go as far as their outcome does. */
    bool known = false;
    reach limit = state->count > 1 && work.variant->family != OCTAL ? sum_reach : nim_reach;
    if (!reach_for(&work, ARITHMO_NIM, limit, &known))
        return false;

    *nim = 0;
    for (size_t i = 0; known && i < state->count; i++)
        *nim ^= (int64_t)heap_nim(work.variant, state->heaps[i]);
    if (known)
        return true;

    /* A lost heap needs no table of them. */
    bool sieved = state->count == 1 && work.variant->family != OCTAL;
    if (sieved && !reach_for(&work, ARITHMO_OUTCOME, outcome_reach, &known))
        return false;
    return (known && heap_value(work.variant, work.largest, false).outcome == ARITHMO_LOSS) ||
           out_of_reach(&work, "nim-values for heaps", limit);
}

typedef struct {
    const heap_state *state;
    size_t heap;
    uint64_t wanted; /* of that heap */
    arithmo_text text;
    arithmo_visit *visit;
    void *context;
} seeker;

static bool visit_if_wanted(void *context, cut move) {
    seeker *work = context;
    const heap_variant *variant = work->state->variant;
    if ((heap_nim(variant, move.left) ^ heap_nim(variant, move.right)) != work->wanted)
        return true;

    arithmo_text_clear(&work->text);
    heaps_write_move(work->state, work->heap, move, &work->text);
    return !work->text.failed && work->visit(work->context, work->text.data);
}

bool heaps_reaching(const void *opaque, int64_t wanted, const arithmo_job *job,
                    arithmo_visit *visit, void *context, arithmo_error *error) {
    const heap_state *state = opaque;
    const heap_variant *variant = state->variant;
    seeker work = {state, .visit = visit, .context = context};
    int64_t nim;
    bool ok = heaps_nim(state, job, &nim, error), more = ok && wanted < nim;

    for (; more && work.heap < state->count; work.heap++) {
        uint64_t size = state->heaps[work.heap];
        work.wanted = heap_nim(variant, size) ^ (uint64_t)(nim ^ wanted);
        if (work.wanted < heap_nim(variant, size))
            more = variant->family == NIM ? visit_if_wanted(&work, (cut){0, work.wanted})
                                          : each_cut(variant, size, splits_worth_trying(variant),
                                                     visit_if_wanted, &work);
    }

    ok = ok && arithmo_text_check(&work.text, error);
    arithmo_text_free(&work.text);
    return ok;
}
