/* Tables of single heaps, and lists of the losing ones. */
#include "games/heaps/heaps.h"

static bool loses(const heap_variant *variant, uint64_t heap) {
    return heap_value(variant, heap, false).outcome == ARITHMO_LOSS;
}

bool heaps_table(void *opaque, const arithmo_range *range, const arithmo_job *job,
                 arithmo_rows *rows, arithmo_error *error) {
    heap_variant *variant = opaque;
    unsigned values;
    if (!taking_table_values(range, variant->set.misere, &values, error))
        return false;
    if (!range->values && variant->family == OCTAL && !variant->set.misere)
        values &= ~(unsigned)ARITHMO_REMOTENESS; /* it needs a search, so it must be asked for */
    if (!heaps_need(variant, values, range->to, job, error))
        return false;
    arithmo_rows_column(rows, "position", snprintf(NULL, 0, "%" PRIu64, range->to));
    taking_table_columns(rows, values);
    bool sieved = values == ARITHMO_OUTCOME && range->to < variant->losers.known;
    loser_cursor loser = losers_from(&variant->losers, range->from);
    for (uint64_t heap = range->from; heap <= range->to; heap++) {
        arithmo_value value = {.outcome = loser.value == heap ? ARITHMO_LOSS : ARITHMO_WIN};
        if (loser.value == heap)
            losers_step(&variant->losers, &loser);
        if (!sieved && values != ARITHMO_NIM)
            value = heap_value(variant, heap, values & ARITHMO_REMOTENESS);
        arithmo_rows_position(rows, heap);
        taking_table_cells(rows, values, value,
                           values & ARITHMO_NIM ? (int64_t)heap_nim(variant, heap) : 0);
        if (!arithmo_rows_next(rows, error))
            return false;
    }
    return true;
}

static bool list_sieved(const losers *list, const arithmo_range *range, arithmo_rows *rows,
                        uint64_t *count, arithmo_error *error) {
    loser_cursor loser = losers_from(list, range->from);
    *count = losers_from(list, range->to + 1).index - loser.index;
    for (; !range->count_only && loser.value <= range->to; losers_step(list, &loser)) {
        arithmo_rows_position(rows, loser.value);
        if (!arithmo_rows_next(rows, error))
            return false;
    }
    return true;
}

/* A period of the outcomes, if one is known. From 2 on, every heap of Nim wins. */
static period outcome_period(const heap_variant *variant) {
    return variant->family == NIM           ? (period){1, 2}
           : variant->outcome_period.length ? variant->outcome_period
                                            : variant->nim_period;
}

bool heaps_losing(void *opaque, const arithmo_range *range, const arithmo_job *job,
                  arithmo_rows *rows, uint64_t *count, arithmo_error *error) {
    heap_variant *variant = opaque;
    if (!heaps_need(variant, ARITHMO_OUTCOME, range->to, job, error))
        return false;
    arithmo_rows_column(rows, "position", 0);
    if (range->to < variant->losers.known)
        return list_sieved(&variant->losers, range, rows, count, error);
    period cycle = outcome_period(variant);
    uint64_t each = 0;
    for (uint64_t i = 0; i < cycle.length; i++)
        each += loses(variant, cycle.start + i);
    for (uint64_t heap = range->from; heap <= range->to; heap++) {
        /* Whole periods are skipped when they hold nothing to write. */
        if (cycle.length && heap == MAX(cycle.start, range->from) && (range->count_only || !each)) {
            uint64_t periods = (range->to - heap) / cycle.length;
            *count += periods * each;
            heap += periods * cycle.length;
        }
        if (!loses(variant, heap))
            continue;
        ++*count;
        if (!range->count_only)
            arithmo_rows_position(rows, heap);
        if (!range->count_only && !arithmo_rows_next(rows, error))
            return false;
    }
    return true;
}
