#include "games/heaps/heaps.h"

#include <math.h>

static uint64_t times(uint64_t a, uint64_t b) {
    uint64_t product;
    return __builtin_mul_overflow(a, b, &product) ? NO_AMOUNT : product;
}

static uint64_t nth_number(uint64_t index) {
    return index + (index != NO_AMOUNT);
}

static uint64_t nth_square(uint64_t index) {
    return times(index + 1, index + 1);
}

static uint64_t nth_cube(uint64_t index) {
    return times(nth_square(index), index + 1);
}

static uint64_t nth_triangle(uint64_t index) {
    return index % 2 ? times((index + 1) / 2, index + 2) : times(index + 1, index / 2 + 1);
}

static uint64_t nth_fibonacci(uint64_t index) {
    uint64_t term = 1, before = 1;
    for (; index > 0; index--, before = term - before)
        if (__builtin_add_overflow(term, before, &term))
            return NO_AMOUNT;
    return term;
}

static uint64_t nth_factorial(uint64_t index) {
    uint64_t product = 1;
    for (uint64_t factor = 2; factor <= index + 1 && product != NO_AMOUNT; factor++)
        product = times(product, factor);
    return product;
}

const amount_sequence amount_sequences[] = {
    {"squares", "a square", nth_square},
    {"cubes", "a cube", nth_cube},
    {"primes", "a prime", NULL},
    {"triangular", "a triangular number", nth_triangle},
    {"fibonacci", "a Fibonacci number", nth_fibonacci},
    {"factorials", "a factorial", nth_factorial},
    {0},
};
const amount_sequence every_amount = {"numbers", "a whole number", nth_number};

static uint64_t times_modulo(uint64_t a, uint64_t b, uint64_t modulus) {
    return (uint64_t)((unsigned __int128)a * b % modulus);
}

/* Miller and Rabin's test. These bases make it exact for every 64-bit number. */
static bool is_prime(uint64_t n) {
    static const uint64_t bases[] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
    for (size_t i = 0; i < COUNT_OF(bases); i++)
        if (n < 2 || n % bases[i] == 0)
            return n == bases[i];
    int twos = __builtin_ctzll(n - 1);
    for (size_t i = 0; i < COUNT_OF(bases); i++) {
        uint64_t x = 1;
        for (uint64_t power = bases[i], odd = (n - 1) >> twos; odd;
             odd /= 2, power = times_modulo(power, power, n))
            x = odd % 2 ? times_modulo(x, power, n) : x;
        bool passes = x == 1;
        for (int k = 0; k < twos && !passes; k++, x = times_modulo(x, x, n))
            passes = x == n - 1;
        if (!passes)
            return false;
    }
    return true;
}

static uint64_t terms_up_to(const amount_sequence *sequence, uint64_t heap) {
    uint64_t count = 0, step = 1;
    while (step <= INT64_MAX / 2 && sequence->nth(2 * step - 1) <= heap)
        step *= 2;
    for (; step > 0; step /= 2)
        count += sequence->nth(count + step - 1) <= heap ? step : 0;
    return count;
}

uint64_t next_amount(const heap_variant *variant, uint64_t after) {
    if (variant->family == NIM)
        return after + 1;
    size_t index = amounts_up_to(&variant->set, after);
    if (index < variant->set.count)
        return variant->amounts[index];
    if (variant->family == LISTED)
        return NO_AMOUNT;
    if (variant->sequence->nth)
        return variant->sequence->nth(terms_up_to(variant->sequence, after));
    while (!is_prime(++after))
        continue;
    return after;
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
        for (uint64_t multiple = times(n, n); multiple <= to; multiple += 2 * n)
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
