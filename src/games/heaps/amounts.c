#include "games/heaps/heaps.h"

#include <math.h>

uint64_t next_amount(const heap_variant *variant, uint64_t after) {
    if (variant->family == NIM)
        return after + 1;
    size_t index = amounts_up_to(&variant->set, after);
    if (index < variant->set.count)
        return variant->amounts[index];
    return variant->family == LISTED ? NO_AMOUNT : next_term(variant->sequence, after);
}

uint64_t amounts_within(const heap_variant *variant, uint64_t heap) {
    if (!variant->sequence)
        return amounts_up_to(&variant->set, heap);
    if (variant->sequence->nth)
        return terms_up_to(variant->sequence, heap);
    return (uint64_t)(1.26 * (double)heap / log((double)heap + 2)) + 2;
}

/* The sieve of Eratosthenes, a segment at a time, with a byte for each odd number. The primes that
 * strike are listed before they are needed, since no segment ends past the square of its start. */
static void list_primes(heap_variant *variant, uint64_t to) {
    enum { SEGMENT = 1 << 15 };
    uint64_t *primes = variant->amounts;
    uint8_t is_left[SEGMENT];
    size_t count = MAX(variant->set.count, 1);
    primes[0] = 2;

    for (uint64_t start = MAX(variant->listed_to + 1, 3) | 1, odds; start <= to;
         start += 2 * odds) {
        odds = MIN(MIN((to - start) / 2 + 1, start), SEGMENT);
        memset(is_left, 1, (size_t)odds);

        for (size_t i = 1; i < count && primes[i] * primes[i] < start + 2 * odds; i++) {
            const uint64_t prime = primes[i], multiple = (((start - 1) / prime + 1) | 1) * prime;
            for (uint64_t at = (multiple - start) / 2; at < odds; at += prime)
                is_left[at] = 0;
        }

        for (size_t at = 0; at < odds; at++) { /* without a branch, which would be a guess */
            primes[count] = start + 2 * at;
            count += is_left[at];
        }
    }
    variant->set.count = count;
}

bool heaps_need_amounts(heap_variant *variant, uint64_t to, arithmo_error *error) {
    if (!variant->sequence || to <= variant->listed_to)
        return true;
    size_t count = (size_t)amounts_within(variant, to);
    if (!reserve(&variant->amounts, &variant->capacity, count, sizeof *variant->amounts))
        return no_memory(error);
    variant->set.amounts = variant->amounts;
    if (!variant->sequence->nth)
        list_primes(variant, to);
    for (; variant->sequence->nth && variant->set.count < count; variant->set.count++)
        variant->amounts[variant->set.count] = variant->sequence->nth(variant->set.count);
    variant->listed_to = to;
    return true;
}
