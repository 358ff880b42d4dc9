/* The one place that chooses between vector code and its portable twin. */
#ifndef SUDOKUVAL_CPU_H
#define SUDOKUVAL_CPU_H

#include "sudokuval.h"

#ifdef __x86_64__

/* Marks a function that may run only where sudokuval_use_avx2() is true. */
#define SUDOKUVAL_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))

static inline bool sudokuval_use_avx2(sudokuval_options options) {
    return !(options & SUDOKUVAL_NO_SIMD) && __builtin_cpu_supports("avx2") &&
           __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2") &&
           __builtin_cpu_supports("popcnt");
}

#define SUDOKUVAL_KERNEL(name, options)                                                            \
    (sudokuval_use_avx2(options) ? name##_avx2 : name##_portable)

#else

#define SUDOKUVAL_KERNEL(name, options) ((void)(options), name##_portable)

#endif

#endif
