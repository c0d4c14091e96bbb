/* The values of single heaps: computing them on demand, and listing them. */
#include "games/heaps/heaps.h"

void *heaps_open(const amount_sequence *sequence, bool misere, arithmo_error *error) {
    heap_variant *variant = allocate(1, sizeof *variant, error);
    if (variant) {
        variant->sequence = sequence;
        variant->set.misere = misere;
    }
    return variant;
}

void heaps_close(void *opaque) {
    heap_variant *variant = opaque;
    free(variant->amounts);
    losers_free(&variant->losers);
    free(variant->remoteness.keys);
    free(variant->nim.values);
    sums_free(&variant->sums);
    free(variant);
}

bool heaps_need_amounts(heap_variant *variant, uint64_t to, arithmo_error *error) {
    size_t count = (size_t)variant->sequence->count(to);
    if (!reserve(&variant->amounts, &variant->capacity, count, sizeof *variant->amounts))
        return no_memory(error);
    variant->set.amounts = variant->amounts;
    for (; variant->set.count < count; variant->set.count++)
        variant->amounts[variant->set.count] = variant->sequence->amount(variant->set.count);
    return true;
}

bool heaps_need(heap_variant *variant, unsigned values, uint64_t to, const arithmo_job *job,
                arithmo_error *error) {
    bool sieve = values & ARITHMO_OUTCOME, remoteness = values & ARITHMO_REMOTENESS;
    bool nim = values & ARITHMO_NIM;
    if (to > SIEVE_LIMIT)
        return OVER_LIMIT(error, "the sieve stops at 2^40, and '%" PRIu64 "' is past that", to);
    if ((remoteness || nim) && to > TABLE_LIMIT)
        return OVER_LIMIT(error,
                          "remoteness and nim-values stop at 2^28, and '%" PRIu64
                          "' is past that: try --values outcome",
                          to);
    uint64_t bytes = (sieve ? sieve_memory(to) : 0) +
                     (remoteness ? to * sizeof(remoteness_key) : 0) +
                     (nim ? to * sizeof *variant->nim.values : 0);
    char task[64];
    snprintf(task, sizeof task, "going up to %s", GROUPED(to));
    const subtraction_set *set = &variant->set;
    return job_affords(job, bytes, task, error) && heaps_need_amounts(variant, to, error) &&
           (!sieve || sieve_extend(&variant->losers, set, to, NULL, job, error)) &&
           (!remoteness || remoteness_extend(&variant->remoteness, set, (size_t)to, job, error)) &&
           (!nim || nim_extend(&variant->nim, set, (size_t)to, job, error));
}

bool heaps_table(void *opaque, const arithmo_range *range, const arithmo_job *job,
                 arithmo_rows *rows, arithmo_error *error) {
    heap_variant *variant = opaque;
    unsigned values;
    if (!taking_table_values(range, variant->set.misere, &values, error) ||
        !heaps_need(variant, values, range->to, job, error))
        return false;
    arithmo_rows_column(rows, "position", snprintf(NULL, 0, "%" PRIu64, range->to));
    taking_table_columns(rows, values);
    loser_cursor loser = losers_from(&variant->losers, range->from);
    for (uint64_t heap = range->from; heap <= range->to; heap++) {
        arithmo_value value = {.outcome = loser.value == heap ? ARITHMO_LOSS : ARITHMO_WIN};
        if (loser.value == heap)
            losers_step(&variant->losers, &loser);
        if (values & ARITHMO_REMOTENESS)
            value = key_value(variant->remoteness.keys[heap]);
        arithmo_rows_position(rows, heap);
        taking_table_cells(rows, values, value,
                           values & ARITHMO_NIM ? variant->nim.values[heap] : 0);
        if (!arithmo_rows_next(rows, error))
            return false;
    }
    return true;
}

bool heaps_losing(void *opaque, const arithmo_range *range, const arithmo_job *job,
                  arithmo_rows *rows, uint64_t *count, arithmo_error *error) {
    heap_variant *variant = opaque;
    if (!heaps_need(variant, ARITHMO_OUTCOME, range->to, job, error))
        return false;
    loser_cursor loser = losers_from(&variant->losers, range->from);
    *count = losers_from(&variant->losers, range->to + 1).index - loser.index;
    arithmo_rows_column(rows, "position", 0);
    for (; !range->count_only && loser.value <= range->to; losers_step(&variant->losers, &loser)) {
        arithmo_rows_position(rows, loser.value);
        if (!arithmo_rows_next(rows, error))
            return false;
    }
    return true;
}
