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

/* The sieve of Eratosthenes, with a bit for each odd number. */
static bool list_primes(heap_variant *variant, uint64_t to, arithmo_error *error) {
    uint8_t *composite = allocate((size_t)(to / 16 + 1), 1, error);
    if (!composite)
        return false;
    size_t count = 0;
    variant->amounts[count++] = 2;
    for (uint64_t n = 3; n <= to; n += 2) {
        if (composite[n / 16] >> (n / 2 % 8) & 1)
            continue;
        variant->amounts[count++] = n;
        for (uint64_t multiple = saturated_product(n, n); multiple <= to; multiple += 2 * n)
            composite[multiple / 16] |= (uint8_t)(1 << multiple / 2 % 8);
    }
    variant->set.count = count;
    free(composite);
    return true;
}

bool heaps_need_amounts(heap_variant *variant, uint64_t to, arithmo_error *error) {
    if (!variant->sequence || to <= variant->listed_to)
        return true;
    size_t count = (size_t)amounts_within(variant, to);
    if (!reserve(&variant->amounts, &variant->capacity, count, sizeof *variant->amounts))
        return no_memory(error);
    variant->set.amounts = variant->amounts;
    if (!variant->sequence->nth && !list_primes(variant, to, error))
        return false;
    for (; variant->sequence->nth && variant->set.count < count; variant->set.count++)
        variant->amounts[variant->set.count] = variant->sequence->nth(variant->set.count);
    variant->listed_to = to;
    return true;
}
