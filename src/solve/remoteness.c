/* A heap's key comes from the least key among its successors. For a run of heaps and one amount
 * the successors are a run too, so the minimum is taken across a strip of heaps at once. Amounts
 * of a block or more reach only finished blocks, and the threads share those. Amounts of a strip
 * or more reach only finished strips. The few that are left are taken heap by heap. */
#include "solve/remoteness.h"

#include "solve/cpu.h"

#include <math.h>

enum { STRIP = 64, BLOCK = 8192 };

/* Lowers least[i] to the key of heap `first + i - amount`, for the amounts in [from, to). */
KERNEL void strip_kernel(const remoteness_key *keys, size_t first, const subtraction_set *set,
                         size_t from, size_t to, remoteness_key *least) {
    remoteness_key strip[STRIP];
    memcpy(strip, least, sizeof strip);
    for (; from < to && set->amounts[from] <= first; from++) {
        const remoteness_key *successors = keys + (first - set->amounts[from]);
#pragma GCC unroll 64
        for (int i = 0; i < STRIP; i++)
            strip[i] = MIN(strip[i], successors[i]);
    }
    memcpy(least, strip, sizeof strip);
    for (; from < to && set->amounts[from] < first + STRIP; from++)
        for (size_t heap = (size_t)set->amounts[from]; heap < first + STRIP; heap++)
            least[heap - first] = MIN(least[heap - first], keys[heap - set->amounts[from]]);
}

typedef void strip_function(const remoteness_key *keys, size_t first, const subtraction_set *set,
                            size_t from, size_t to, remoteness_key *least);

static void strip_portably(const remoteness_key *keys, size_t first, const subtraction_set *set,
                           size_t from, size_t to, remoteness_key *least) {
    strip_kernel(keys, first, set, from, to, least);
}

TARGET_AVX2 static void strip_with_avx2(const remoteness_key *keys, size_t first,
                                        const subtraction_set *set, size_t from, size_t to,
                                        remoteness_key *least) {
    strip_kernel(keys, first, set, from, to, least);
}

static void fill_block(remoteness_key *keys, const subtraction_set *set, size_t start, size_t end,
                       int threads) {
    strip_function *lower = cpu_has_avx2() ? strip_with_avx2 : strip_portably;
    size_t tiny = amounts_up_to(set, STRIP - 1), near = amounts_up_to(set, BLOCK - 1);
    for (size_t heap = start; heap < end + STRIP; heap++)
        keys[heap] = NO_SUCCESSOR;
    (void)threads;
#pragma omp parallel for num_threads(threads) if (start >= BLOCK)
    for (size_t first = start; first < end; first += STRIP)
        lower(keys, first, set, near, set->count, keys + first);

    for (size_t first = start; first < end; first += STRIP) {
        lower(keys, first, set, tiny, near, keys + first);
        for (size_t heap = first; heap < MIN(first + STRIP, end); heap++) {
            remoteness_key least = keys[heap];
            for (size_t i = 0; i < tiny && set->amounts[i] <= heap; i++)
                least = MIN(least, keys[heap - set->amounts[i]]);
            keys[heap] = has_move(set, heap) ? key_from_best_successor(least)
                                             : key_without_moves(set->misere);
        }
    }
}

bool remoteness_extend(remoteness_table *table, const subtraction_set *set, size_t to,
                       const arithmo_job *job, arithmo_error *error) {
    if (to < table->known)
        return true;
    remoteness_key *keys = realloc(table->keys, (to + 1 + STRIP) * sizeof *keys);
    if (!keys)
        return no_memory(error);
    table->keys = keys;
    while (table->known <= to) {
        double share = pow((double)table->known / (double)(to + 1), 1.5);
        if (!job_continues(job, "remoteness", share, error))
            return false;
        size_t end = MIN(table->known + BLOCK, to + 1);
        fill_block(keys, set, table->known, end, job_threads(job));
        table->known = end;
    }
    return true;
}
