/* The loops of the textbooks, on one thread, to measure the kernels against.
 *
 *   textbook losing|remoteness|nim squares|cubes|primes N
 *
 * prints how many losing positions there are up to N, or the value of the heap N. The losers and
 * the nim-values of the primes have a much better loop, and are measured against that. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *zeroed(size_t count, size_t size) {
    void *memory = calloc(count, size);
    if (!memory) {
        perror("textbook");
        exit(1);
    }
    return memory;
}

/* The amounts up to `to`, and then one that is too large for any heap. */
static uint64_t *list_amounts(const char *set, uint64_t to) {
    int primes = !strcmp(set, "primes"), cubes = !strcmp(set, "cubes");
    uint64_t *amounts = zeroed(primes ? to / 2 + 3 : 1 << 21, sizeof *amounts);
    char *composite = zeroed(primes ? to + 1 : 1, 1);
    size_t count = 0;
    for (uint64_t i = 2; primes && i <= to; i++)
        if (!composite[i]) {
            amounts[count++] = i;
            for (uint64_t multiple = i * i; multiple <= to; multiple += i)
                composite[multiple] = 1;
        }
    for (uint64_t i = 1; !primes && i * i * (cubes ? i : 1) <= to; i++)
        amounts[count++] = i * i * (cubes ? i : 1);
    amounts[count] = INT64_MAX;
    free(composite);
    return amounts;
}

static uint64_t count_losing(const uint64_t *amounts, uint64_t to) {
    uint64_t *wins = zeroed(to / 64 + 1, sizeof *wins), count = 0;
    for (uint64_t n = 0; n <= to; n++) {
        if (wins[n / 64] >> n % 64 & 1)
            continue;
        count++;
        for (const uint64_t *amount = amounts; n + *amount <= to; amount++)
            wins[(n + *amount) / 64] |= UINT64_C(1) << (n + *amount) % 64;
    }
    free(wins);
    return count;
}

/* Working out a power is quicker here than reading it from the list. */
#define EACH_AMOUNT(n)                                                                             \
    for (uint64_t k = 1, amount; (amount = power == 2   ? k * k                                    \
                                           : power == 3 ? k * k * k                                \
                                                        : amounts[k - 1]) <= (n);                  \
         k++)
#define INLINE static inline __attribute__((always_inline))

/* An even remoteness is a loss. */
INLINE uint64_t last_remoteness(int power, const uint64_t *amounts, uint64_t to) {
    uint16_t *remoteness = zeroed(to + 1, sizeof *remoteness);
    for (uint64_t n = 0; n <= to; n++) {
        int32_t quickest = INT32_MAX, slowest = -1;
        EACH_AMOUNT(n) {
            int32_t after = remoteness[n - amount];
            if (after % 2 == 0 && after < quickest)
                quickest = after;
            if (after > slowest)
                slowest = after;
        }
        remoteness[n] = (uint16_t)(1 + (quickest != INT32_MAX ? quickest : slowest));
    }
    uint64_t last = (uint64_t)remoteness[to];
    free(remoteness);
    return last;
}

INLINE uint64_t last_nim(int power, const uint64_t *amounts, uint64_t to) {
    uint16_t *values = zeroed(to + 1, sizeof *values);
    uint32_t *seen_at = zeroed(1 << 16, sizeof *seen_at);
    for (uint32_t n = 1; n <= to; n++) {
        EACH_AMOUNT(n) {
            seen_at[values[n - amount]] = n;
        }
        uint16_t least = 0;
        while (seen_at[least] == n)
            least++;
        values[n] = least;
    }
    uint64_t last = values[to];
    free(values);
    free(seen_at);
    return last;
}

INLINE uint64_t last_value(const char *value, int power, const uint64_t *amounts, uint64_t to) {
    return !strcmp(value, "nim") ? last_nim(power, amounts, to)
                                 : last_remoteness(power, amounts, to);
}

/* A difference that is prime is 2 or odd. So the heaps of each value are listed by parity, and a
 * heap asks only the other parity's list, stopping at the first prime. With one value it counts
 * losers. */
static uint64_t by_parity(const uint64_t *primes, uint32_t to, int values) {
    uint8_t *is_prime = zeroed(to / 8 + 1, 1), *value = zeroed(to + 1, 1);
    uint32_t *lists = zeroed(2 * (size_t)values * (to / 2 + 1), sizeof *lists);
    uint32_t *counts = zeroed(2 * (size_t)values, sizeof *counts);
    for (; *primes <= to; primes++)
        is_prime[*primes / 8] |= (uint8_t)(1 << *primes % 8);

    for (uint32_t n = 0; n <= to; n++) {
        size_t v = 0, own = n % 2;
        for (; v < (size_t)values; v++) {
            const uint32_t *other = lists + (2 * v + !own) * (to / 2 + 1);
            int reached = n >= 2 && value[n - 2] == v;
            for (uint32_t i = 0; !reached && i < counts[2 * v + !own]; i++)
                reached = is_prime[(n - other[i]) / 8] >> (n - other[i]) % 8 & 1;
            if (!reached)
                break;
        }
        value[n] = (uint8_t)v;
        if (v < (size_t)values)
            lists[(2 * v + own) * (to / 2 + 1) + counts[2 * v + own]++] = n;
    }

    uint64_t answer = values == 1 ? counts[0] + counts[1] : value[to];
    free(is_prime);
    free(value);
    free(lists);
    free(counts);
    return answer;
}

int main(int count, char **words) {
    if (count != 4) {
        fputs("usage: textbook losing|remoteness|nim squares|cubes|primes N\n", stderr);
        return 2;
    }
    uint64_t to = strtoull(words[3], NULL, 10), *amounts = list_amounts(words[2], to);
    int losing = !strcmp(words[1], "losing");
    uint64_t answer = !strcmp(words[2], "primes") && strcmp(words[1], "remoteness") != 0
                          ? by_parity(amounts, (uint32_t)to, losing ? 1 : 32)
                      : losing                       ? count_losing(amounts, to)
                      : !strcmp(words[2], "squares") ? last_value(words[1], 2, amounts, to)
                      : !strcmp(words[2], "cubes")   ? last_value(words[1], 3, amounts, to)
                                                     : last_value(words[1], 0, amounts, to);
    printf("%llu\n", (unsigned long long)answer);
    free(amounts);
    return 0;
}
