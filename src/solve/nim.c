/* A heap's nim-value is the least that none of its successors has. Each heap of a block gets a row
 * of flags, one for each value. Amounts of a block or more reach only finished blocks, so the
 * threads set those flags, a strip of heaps at a time; the rest are set heap by heap. */
#include "solve/nim.h"

#include <math.h>

enum { STRIP = 16, BLOCK = 2048 };

/* `seen` is the strip's flags, with the heaps interleaved: value * STRIP + heap. */
static void flag_strip(const uint16_t *values, const subtraction_set *set, size_t near,
                       size_t first, uint8_t *restrict seen) {
    size_t at = near;
    for (size_t whole = amounts_up_to(set, first); at < whole; at++) {
        const uint16_t *successors = values + (first - set->amounts[at]);
#pragma GCC unroll 16
        for (size_t i = 0; i < STRIP; i++)
            seen[(size_t)successors[i] * STRIP + i] = 1;
    }
    for (; at < set->count && set->amounts[at] < first + STRIP; at++)
        for (size_t heap = (size_t)set->amounts[at]; heap < first + STRIP; heap++)
            seen[(size_t)values[heap - set->amounts[at]] * STRIP + heap - first] = 1;
}

/* Fills heaps up to `end`, or until a value outgrows the rows of flags. */
static void fill_block(nim_table *table, const subtraction_set *set, size_t end, uint8_t *seen,
                       size_t width, int threads) {
    uint16_t *values = table->values;
    size_t start = table->known, near = amounts_up_to(set, BLOCK - 1);
    (void)threads;
#pragma omp parallel for num_threads(threads) if (start >= BLOCK)
    for (size_t first = start; first < end; first += STRIP) {
        memset(seen + (first - start) * width, 0, STRIP * width);
        flag_strip(values, set, near, first, seen + (first - start) * width);
    }
    for (size_t heap = start; heap < end && table->largest + 1U < width; heap++) {
        size_t lane = (heap - start) % STRIP;
        uint8_t *flags = seen + (heap - start - lane) * width + lane;
        for (size_t i = 0; i < near && set->amounts[i] <= heap; i++)
            flags[(size_t)values[heap - set->amounts[i]] * STRIP] = 1;
        uint16_t value = 0;
        while (flags[(size_t)value * STRIP])
            value++;
        values[table->known++] = value;
        table->largest = MAX(table->largest, value);
    }
}

bool nim_extend(nim_table *table, const subtraction_set *set, size_t to, const arithmo_job *job,
                arithmo_error *error) {
    if (to < table->known)
        return true;
    uint16_t *values = realloc(table->values, (to + 1) * sizeof *values);
    if (!values)
        return no_memory(error);
    table->values = values;
    uint8_t *seen = NULL;
    size_t capacity = 0;
    bool ok = true;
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
