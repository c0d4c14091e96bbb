/* A heap's nim-value is the least that none of its successors has. Each heap of a block gets a row
 * of flags, one for each value. Amounts of a block or more reach only finished blocks, so the
 * threads set those flags, a strip of heaps at a time; the rest are set heap by heap. */
#include "solve/nim.h"

#include <math.h>

/* A strip's flags are interleaved in groups of LANES heaps, so that finding one is a single
 * addressing mode. */
enum { LANES = 8, GROUPS = 4, STRIP = LANES * GROUPS, BLOCK = 2048, AHEAD = 12 };

static inline uint8_t *flags_of(uint8_t *seen, size_t width, size_t heap) {
    return seen + heap / LANES * LANES * width + heap % LANES;
}

static void flag_strip(const uint16_t *values, const subtraction_set *set, size_t near,
                       size_t first, uint8_t *restrict seen, size_t width) {
    const uint64_t *amounts = set->amounts;
    size_t at = near;
    for (size_t whole = amounts_up_to(set, first); at < whole; at++) {
        const uint16_t *successors = values + (first - amounts[at]);
        __builtin_prefetch(values + (first - amounts[MIN(at + AHEAD, whole - 1)]) + STRIP - 1);
#pragma GCC unroll 32
        for (size_t i = 0; i < STRIP; i++)
            flags_of(seen, width, i)[(size_t)successors[i] * LANES] = 1;
    }
    for (; at < set->count && amounts[at] < first + STRIP; at++)
        for (size_t heap = (size_t)amounts[at]; heap < first + STRIP; heap++)
            flags_of(seen, width, heap - first)[(size_t)values[heap - amounts[at]] * LANES] = 1;
}

/* Fills heaps up to `end`, or until a value outgrows the rows of flags. */
static void fill_block(nim_table *table, const subtraction_set *set, size_t end, uint8_t *seen,
                       size_t width, int threads) {
    uint16_t *values = table->values;
    const uint64_t *amounts = set->amounts;
    size_t start = table->known, near = amounts_up_to(set, BLOCK - 1), heap = start;
    (void)threads;
#pragma omp parallel for num_threads(threads) if (start >= BLOCK && set->count > near)
    for (size_t first = start; first < end; first += STRIP) {
        memset(seen + (first - start) * width, 0, STRIP * width);
        flag_strip(values, set, near, first, seen + (first - start) * width, width);
    }
    for (; heap < end && table->largest + 1U < width; heap++) {
        uint8_t *flags = flags_of(seen, width, heap - start);
        for (size_t i = 0, count = heap < BLOCK ? amounts_up_to(set, heap) : near; i < count; i++)
            flags[(size_t)values[heap - amounts[i]] * LANES] = 1;
        uint16_t value = 0;
        while (flags[(size_t)value * LANES])
            value++;
        values[heap] = value;
        table->largest = MAX(table->largest, value);
    }
    table->known = heap;
}

bool nim_reserve(nim_table *table, size_t to, arithmo_error *error) {
    uint16_t *values = realloc(table->values, (to + 1) * sizeof *values);
    table->values = values ? values : table->values;
    return values || no_memory(error);
}

bool nim_extend(nim_table *table, const subtraction_set *set, size_t to, const arithmo_job *job,
                arithmo_error *error) {
    if (to < table->known)
        return true;
    uint8_t *seen = NULL;
    size_t capacity = 0;
    bool ok = nim_reserve(table, to, error);
    while (ok && table->known <= to) {
        size_t width = MIN((size_t)table->largest + 16, (size_t)UINT16_MAX + 1);
        double share = pow((double)table->known / (double)(to + 1), 1.5);
        if (table->largest == UINT16_MAX)
            ok = OVER_LIMIT(error, "the nim-values pass %d at heap %zu", UINT16_MAX, table->known);
        else
            ok = (reserve(&seen, &capacity, BLOCK * width, 1) || no_memory(error)) &&
                 job_continues(job, "nim-values", share, error);
        if (ok)
            fill_block(table, set, MIN(table->known + BLOCK, to + 1), seen, width,
                       job_threads(job));
    }
    free(seen);
    return ok;
}
