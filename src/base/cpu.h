/* How hot code is compiled, and the one place that chooses vector code or its portable twin. */
#pragma once

#include "sudokuval.h"

/* For the few functions and loops that bulk input spends its time in, whatever the build. */
#define ALWAYS_INLINE static inline __attribute__((always_inline))
#define UNROLLED _Pragma("GCC unroll 16")

/* On Windows, GCC does not align the stack for whole vectors. */
#if defined(__x86_64__) && !defined(_WIN32)

/* Marks a function that may run only where sudokuval_use_avx2() is true. */
#define SUDOKUVAL_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))

/* glibc has asked the CPU already. The compiler's way asks again at every start, which is slow in a
 * virtual machine. */
#if __has_include(<sys/platform/x86.h>) && defined(__GLIBC__)
#include <sys/platform/x86.h>
#define SUDOKUVAL_CPU_HAS(glibc_name, compiler_name) CPU_FEATURE_ACTIVE(glibc_name)
#else
#define SUDOKUVAL_CPU_HAS(glibc_name, compiler_name) __builtin_cpu_supports(compiler_name)
#endif

static inline bool sudokuval_use_avx2(sudokuval_options options) {
    return !(options & SUDOKUVAL_NO_SIMD) && SUDOKUVAL_CPU_HAS(AVX2, "avx2") &&
           SUDOKUVAL_CPU_HAS(BMI1, "bmi") && SUDOKUVAL_CPU_HAS(BMI2, "bmi2") &&
           SUDOKUVAL_CPU_HAS(POPCNT, "popcnt");
}

#define SUDOKUVAL_KERNEL(name, options)                                                            \
    (sudokuval_use_avx2(options) ? name##_avx2 : name##_portable)

#else

#define SUDOKUVAL_KERNEL(name, options) ((void)(options), name##_portable)

#endif
