/* A byte shuffle turns 32 successors' values into one bit each, for eight values at a time. A pass
 * over the amounts keeps eight such registers, and so covers 64 values without a single store. */
#include "solve/nim_vector.h"

#include "solve/cpu.h"

#ifdef HAS_AVX2_KERNELS
#include <immintrin.h>

enum { AHEAD = 16 };

/* Bit b of byte i of found[g] says whether heap i has a successor of value base + 8g + b. The heaps
 * of the second and third groups change places. */
TARGET_AVX2 static void run_pass(const uint16_t *values, const uint64_t *amounts, size_t count,
                                 size_t base, __m256i *found) {
    const __m256i low =
        _mm256_broadcastsi128_si256(_mm_set_epi64x(0, (long long)0x8040201008040201));
    const __m256i high = _mm256_slli_si256(low, 8), bases = _mm256_set1_epi16((short)base);
    __m256i sets[8] = {{0}};
    for (size_t i = 0; i < count; i++) {
        const __m256i *successors = (const __m256i *)(values - amounts[i]);
        __builtin_prefetch(values - amounts[MIN(i + AHEAD, count - 1)] + STRIP - 1);
        __m256i offsets = _mm256_packus_epi16(_mm256_loadu_si256(successors) ^ bases,
                                              _mm256_loadu_si256(successors + 1) ^ bases);
#pragma GCC unroll 4
        for (int g = 0; g < 4; g++) {
            /* An offset outside these sixteen gets its top bit set, which shuffles to zero. */
            __m256i index = _mm256_adds_epu8(offsets ^ _mm256_set1_epi8((char)(16 * g)),
                                             _mm256_set1_epi8(0x70));
            sets[2 * g] |= _mm256_shuffle_epi8(low, index);
            sets[2 * g + 1] |= _mm256_shuffle_epi8(high, index);
        }
    }
#pragma GCC unroll 8
    for (int g = 0; g < 8; g++)
        found[g] = sets[g];
}

size_t flag_with_vectors(const uint16_t *values, const uint64_t *amounts, size_t count,
                         uint8_t *seen, size_t width) {
    uint64_t full[GROUPS] = {UINT64_MAX, UINT64_MAX, UINT64_MAX,
                             UINT64_MAX}; /* a byte for each heap */
    size_t base = 0;
    for (bool wanted = cpu_has_avx2(); wanted && base < width; base += PASS_VALUES) {
        union {
            __m256i vectors[8];
            uint64_t words[8][GROUPS];
        } found;
        run_pass(values, amounts, count, base, found.vectors);
        wanted = false;
        for (size_t group = 0; group < GROUPS; group++) {
            for (size_t value = 0; value < PASS_VALUES; value++) {
                uint64_t flags = found.words[value / 8][group % 2 * 2 + group / 2] >> value % 8 &
                                 0x0101010101010101;
                memcpy(seen + (group * width + base + value) * LANES, &flags, LANES);
                full[group] &= flags;
            }
            wanted |= full[group] != 0;
        }
    }
    return base;
}
#else
size_t flag_with_vectors(const uint16_t *values, const uint64_t *amounts, size_t count,
                         uint8_t *seen, size_t width) {
    (void)values, (void)amounts, (void)count, (void)seen, (void)width;
    return 0;
}
#endif
