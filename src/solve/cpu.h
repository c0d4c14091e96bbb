/* Choosing vector code at run time. A kernel is written once, as an always-inlined function, and
 * compiled twice: in a plain wrapper and in one marked TARGET_AVX2. */
#ifndef SOLVE_CPU_H
#define SOLVE_CPU_H

#include <stdbool.h>

#define KERNEL static inline __attribute__((always_inline))

#if defined(__x86_64__) && !defined(ARITHMO_PORTABLE)
#define HAS_AVX2_KERNELS
#define TARGET_AVX2 __attribute__((target("avx2,bmi"), flatten))
static inline bool cpu_has_avx2(void) {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi");
}
#else
#define TARGET_AVX2
static inline bool cpu_has_avx2(void) {
    return false;
}
#endif

#endif
