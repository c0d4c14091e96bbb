/* The values of single heaps: from a formula, a table or a period. */
#include "games/heaps/heaps.h"

/* Below this, a table is quicker than a search for its period. */
enum { SMALL_TABLE = 1 << 16 };

void heaps_close(void *opaque) {
    heap_variant *variant = opaque;
    free(variant->amounts);
    losers_free(&variant->losers);
    free(variant->remoteness.cells);
    free(variant->nim.cells);
    sums_free(&variant->sums);
    free(variant->partitions.slots);
    free(variant);
}

static bool outcome_is_nim(const heap_variant *variant, uint64_t to) {
    return !variant->set.misere && heaps_know(variant, ARITHMO_NIM, to);
}

bool heaps_know(const heap_variant *variant, unsigned value, uint64_t to) {
    if (variant->family == NIM)
        return true;
    if (value == ARITHMO_NIM)
        return variant->nim_period.length || to < variant->nim.known;
    if (variant->remoteness_period.length || to < variant->remoteness.known)
        return true;
    return value == ARITHMO_OUTCOME && (variant->outcome_period.length ||
                                        to < variant->losers.known || outcome_is_nim(variant, to));
}

uint64_t heap_nim(const heap_variant *variant, uint64_t heap) {
    return variant->family == NIM
               ? heap
               : nim_at(&variant->nim, (size_t)period_reduce(&variant->nim_period, heap));
}

static arithmo_value tabled_value(const heap_variant *variant, uint64_t heap) {
    return key_value(remoteness_at(&variant->remoteness, variant->set.misere, (size_t)heap));
}

/* Each period adds the same number of plies. */
static arithmo_value value_with_remoteness(const heap_variant *variant, uint64_t heap) {
    if (variant->family == NIM) {
        int64_t plies = (int64_t)MIN(heap, variant->set.misere ? 2U : 1U);
        return (arithmo_value){(plies % 2 == 1) != variant->set.misere ? ARITHMO_WIN : ARITHMO_LOSS,
                               plies};
    }
    const period *cycle = &variant->remoteness_period;
    uint64_t like = period_reduce(cycle, heap);
    arithmo_value value = tabled_value(variant, like);
    if (like != heap)
        value.remoteness += (int64_t)((heap - like) / cycle->length) *
                            (tabled_value(variant, cycle->start + cycle->length).remoteness -
                             tabled_value(variant, cycle->start).remoteness);
    return value;
}

arithmo_value heap_value(const heap_variant *variant, uint64_t heap, bool with_remoteness) {
    if (with_remoteness)
        return value_with_remoteness(variant, heap);
    bool loses =
        heaps_know(variant, ARITHMO_REMOTENESS, heap)
            ? value_with_remoteness(variant, heap).outcome == ARITHMO_LOSS
        : outcome_is_nim(variant, heap) ? heap_nim(variant, heap) == 0
        : variant->outcome_period.length
            ? tabled_value(variant, period_reduce(&variant->outcome_period, heap)).outcome ==
                  ARITHMO_LOSS
            : losers_has(&variant->losers, heap);
    return (arithmo_value){loses ? ARITHMO_LOSS : ARITHMO_WIN, -1};
}

static bool search_single_heaps(heap_variant *variant, uint64_t to, const arithmo_job *job,
                                arithmo_error *error) {
    remoteness_table *table = &variant->remoteness;
    if (to > MAX_SEARCHED_COUNTERS)
        return OVER_LIMIT(error,
                          "in a game that splits heaps, remoteness and misere play are searched "
                          "up to %d counters, and '%" PRIu64 "' is past that",
                          MAX_SEARCHED_COUNTERS, to);
    if (!remoteness_reserve(table, (size_t)to, sizeof(int32_t), error))
        return false;
    for (remoteness_key key; table->known <= to; table->known++) {
        partition one = {{0}};
        one.heaps[table->known] = 1;
        if (!partition_key(&variant->partitions, &variant->code, variant->set.misere, &one, &key,
                           job, error))
            return false;
        ((int32_t *)table->cells)[table->known] = (int32_t)key >> 1;
    }
    return true;
}

static bool check_range(const heap_variant *variant, unsigned values, uint64_t to,
                        arithmo_error *error) {
    if (values & ~(unsigned)ARITHMO_OUTCOME && to > TABLE_LIMIT)
        return OVER_LIMIT(error,
                          "with no period, remoteness and nim-values stop at 2^28, and '%" PRIu64
                          "' is past that%s",
                          to, variant->family == OCTAL ? "" : ": try --values outcome");
    return to <= SIEVE_LIMIT ||
           OVER_LIMIT(error, "the sieve stops at 2^40, and '%" PRIu64 "' is past that", to);
}

/* What the sieve needs depends on how the losers lie, which a short run shows. */
static bool forecast_sieve(heap_variant *variant, uint64_t to, const arithmo_job *job,
                           uint64_t *bytes, arithmo_error *error) {
    uint64_t trial = MIN(to, SIEVE_TRIAL);
    return heaps_need_amounts(variant, MAX(trial, variant->losers.known), error) &&
           sieve_extend(&variant->losers, &variant->set, trial, NULL, job, error) &&
           sieve_memory(&variant->losers, &variant->set, to, amounts_within(variant, to),
                        job_is_divided(job) ? job->parts : 1, bytes, error);
}

static bool check_memory(heap_variant *variant, unsigned values, uint64_t to,
                         const arithmo_job *job, arithmo_error *error) {
    uint64_t bytes = 0;
    if (values & ARITHMO_OUTCOME && !forecast_sieve(variant, to, job, &bytes, error))
        return false;

    uint64_t amounts = amounts_within(variant, to);
    bytes += amounts * sizeof *variant->amounts;
    if (values & ARITHMO_REMOTENESS)
        bytes += remoteness_memory(
            to, variant->sequence || !amounts ? to : variant->amounts[amounts - 1]);
    if (values & ARITHMO_NIM)
        bytes += to * nim_width(&variant->nim) * (variant->family == OCTAL ? 2 : 1);

    char task[64];
    snprintf(task, sizeof task, "going up to %s", GROUPED(to));
    return job_affords(job, bytes, task, error);
}

static unsigned still_needed(const heap_variant *variant, unsigned values, uint64_t to) {
    if (values == ARITHMO_OUTCOME && heaps_know(variant, values, to))
        return 0;
    if (values & ARITHMO_OUTCOME && variant->family == OCTAL) /* it has no sieve */
        values |= variant->set.misere ? ARITHMO_REMOTENESS : ARITHMO_NIM;
    if (values & ~(unsigned)ARITHMO_OUTCOME) /* either of the others gives it */
        values &= ~(unsigned)ARITHMO_OUTCOME;

    for (unsigned value = ARITHMO_OUTCOME; value <= ARITHMO_NIM; value *= 2)
        values &= heaps_know(variant, value, to) ? ~value : values;
    return values;
}

static bool extend_tables(heap_variant *variant, unsigned values, uint64_t to,
                          const arithmo_job *job, arithmo_error *error) {
    const subtraction_set *set = &variant->set;
    if (!heaps_need_amounts(variant, to, error))
        return false;
    if (values & ARITHMO_OUTCOME && !sieve_extend(&variant->losers, set, to, NULL, job, error))
        return false;
    if (values & ARITHMO_REMOTENESS &&
        !remoteness_extend(&variant->remoteness, set, (size_t)to, job, error))
        return false;

    if (!(values & ARITHMO_NIM))
        return true;
    if (variant->family == OCTAL)
        return octal_extend(&variant->nim, &variant->code, (size_t)to, &variant->nim_work,
                            UINT64_MAX, job, error);
    return nim_extend(&variant->nim, set, (size_t)to, job, error);
}

bool heaps_need(heap_variant *variant, unsigned values, uint64_t to, const arithmo_job *job,
                arithmo_error *error) {
    if (variant->splits && still_needed(variant, values, to) & ARITHMO_REMOTENESS &&
        !search_single_heaps(variant, to, job, error))
        return false;

    for (unsigned value = ARITHMO_NIM; to > SMALL_TABLE && value > 0; value /= 2)
        if (still_needed(variant, values, to) & value &&
            !heaps_seek_period(variant, value, to, to > TABLE_LIMIT, job, error))
            return false;

    values = still_needed(variant, values, to);
    return !values || (check_range(variant, values, to, error) &&
                       check_memory(variant, values, to, job, error) &&
                       extend_tables(variant, values, to, job, error));
}
