/* A heap's nim-value is the least that none of its successors has. Each heap of a block gets a row
 * of flags, one for each value. Amounts of a block or more reach only finished blocks, so the
 * threads set those flags, a strip of heaps at a time; the rest are set heap by heap. */
#include "solve/nim.h"

#include "solve/nim_vector.h"

#include <math.h>

enum { BLOCK = 512, FEWEST_VECTOR_AMOUNTS = 16 };

typedef struct {
    nim_table *table;
    const subtraction_set *set;
    size_t near; /* how many amounts are less than a block */
    uint8_t *seen;
    size_t width;                    /* the values that a row of flags has room for */
    uint32_t covered[BLOCK / STRIP]; /* how many of them the threads have dealt with */
    uint32_t first_clear[BLOCK];
} block;

/* The rows of LANES heaps are interleaved, so that finding a flag is a single addressing mode. */
static inline uint8_t *flags_of(uint8_t *seen, size_t width, size_t heap) {
    return seen + heap / LANES * LANES * width + heap % LANES;
}

/* For eight heaps at once, whose flags for one value are the bytes of a word. */
static void find_first_clear(const uint8_t *flags, size_t covered, uint32_t *first_clear) {
    uint64_t open = 0x0101010101010101, word = 0;
    for (size_t value = 0; open; value++, open &= word) {
        word = 0;
        if (value < covered)
            memcpy(&word, flags + value * LANES, sizeof word);
        for (uint64_t ended = open & ~word; ended; ended &= ended - 1)
            first_clear[__builtin_ctzll(ended) / 8] = (uint32_t)value;
    }
}

static void flag_strip(block *work, size_t first) {
    const uint16_t *values = work->table->values;
    const uint64_t *amounts = work->set->amounts;
    const size_t width = work->width, offset = first - work->table->known,
                 whole = amounts_up_to(work->set, first);
    uint8_t *restrict seen = work->seen + offset * width;
    size_t at = work->near, covered = 0;
    if (width <= MOST_VECTOR_VALUES && whole >= at + FEWEST_VECTOR_AMOUNTS)
        covered = flag_with_vectors(values + first, amounts + at, whole - at, seen, width);
    if (covered)
        at = whole;
    else
        memset(seen, 0, STRIP * width);
    for (; at < whole; at++)
        for (size_t i = 0; i < STRIP; i += 4) {
            uint64_t four; /* loading ahead of the stores is quicker */
            memcpy(&four, values + (first - amounts[at]) + i, sizeof four);
#pragma GCC unroll 4
            for (size_t k = 0; k < 4; k++)
                flags_of(seen, width, i)[(four >> 16 * k & 0xffff) * LANES + k] = 1;
        }
    for (; at < work->set->count && amounts[at] < first + STRIP; at++)
        for (size_t heap = (size_t)amounts[at]; heap < first + STRIP; heap++)
            flags_of(seen, width, heap - first)[(size_t)values[heap - amounts[at]] * LANES] = 1;
    covered = covered ? covered : width;
    work->covered[offset / STRIP] = (uint32_t)covered;
    for (size_t i = 0; i < STRIP; i += LANES)
        find_first_clear(flags_of(seen, width, i), covered, work->first_clear + offset + i);
}

/* The least value from `value` on that the first `count` amounts do not flag, up to `limit`. */
static size_t least_clear(const block *work, size_t heap, size_t count, size_t value,
                          size_t limit) {
    const uint16_t *values = work->table->values + heap;
    const uint64_t *amounts = work->set->amounts;
    uint8_t *restrict flags = flags_of(work->seen, work->width, heap - work->table->known);
    for (size_t i = 0; i < count; i++)
        flags[(size_t) * (values - amounts[i]) * LANES] = 1;
    while (value < limit && flags[value * LANES])
        value++;
    return value;
}

/* Fills heaps up to `end`, or until a value outgrows the rows of flags. */
static void fill_block(block *work, size_t end, int threads) {
    nim_table *table = work->table;
    size_t start = table->known, heap = start;
    (void)threads;
#pragma omp parallel for num_threads(threads)                                                      \
    schedule(dynamic) if (start >= BLOCK && work->set->count > work->near)
    for (size_t first = start; first < end; first += STRIP)
        flag_strip(work, first);
    for (; heap < end && table->largest + 1U < work->width; heap++) {
        size_t covered = work->covered[(heap - start) / STRIP];
        size_t near = heap < BLOCK ? amounts_up_to(work->set, heap) : work->near;
        size_t value = least_clear(work, heap, near, work->first_clear[heap - start], covered);
        if (value == covered) { /* a small move filled the gap that ended the threads' work */
            for (size_t stale = covered; stale < work->width; stale++)
                flags_of(work->seen, work->width, heap - start)[stale * LANES] = 0;
            value = least_clear(work, heap, amounts_up_to(work->set, heap), covered, work->width);
        }
        table->values[heap] = (uint16_t)value;
        table->largest = MAX(table->largest, (uint16_t)value);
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
    block work = {table, set, amounts_up_to(set, BLOCK - 1)};
    size_t capacity = 0;
    bool ok = nim_reserve(table, to, error);
    while (ok && table->known <= to) {
        work.width = ((size_t)table->largest + 1) / PASS_VALUES * PASS_VALUES + PASS_VALUES;
        double share = pow((double)table->known / (double)(to + 1), 1.5);
        if (table->largest == UINT16_MAX)
            ok = OVER_LIMIT(error, "the nim-values pass %d at heap %zu", UINT16_MAX, table->known);
        else
            ok = (reserve(&work.seen, &capacity, BLOCK * work.width, 1) || no_memory(error)) &&
                 job_continues(job, "nim-values", share, error);
        if (ok)
            fill_block(&work, MIN(table->known + BLOCK, to + 1), job_threads(job));
    }
    free(work.seen);
    return ok;
}
