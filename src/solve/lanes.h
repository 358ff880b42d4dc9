/* A vector with a lane for each box, and the operations on it that C has no operator for. */
#ifndef SUDOKUVAL_LANES_H
#define SUDOKUVAL_LANES_H

#include "core/cpu.h"

#pragma GCC diagnostic ignored "-Wpsabi"

/* The box in band B and stack S has lane 4 * B + S. The other seven lanes are padding. */
typedef int16_t lanes __attribute__((vector_size(32)));
typedef uint64_t bands __attribute__((vector_size(32)));

#ifdef LANES_AVX2
#include <immintrin.h>
#define KERNEL static inline __attribute__((always_inline)) SUDOKUVAL_AVX2

KERNEL lanes is_zero(lanes v) {
    return v == 0;
}

KERNEL bool any(lanes v) {
    return !_mm256_testz_si256((__m256i)v, (__m256i)v);
}

KERNEL lanes next_stack(lanes v) {
    return (lanes){v[1], v[2],  v[0], v[3],  v[5],  v[6],  v[4],  v[7],
                   v[9], v[10], v[8], v[11], v[13], v[14], v[12], v[15]};
}

KERNEL lanes next_band(lanes v) {
    return (lanes)_mm256_permute4x64_epi64((__m256i)v, _MM_SHUFFLE(3, 0, 2, 1));
}
#else
#define KERNEL static inline __attribute__((always_inline))

KERNEL lanes is_zero(lanes v) {
    return (v - 1) >> 15;
}

KERNEL bool any(lanes v) {
    const bands b = (bands)v;
    return b[0] | b[1] | b[2] | b[3];
}

KERNEL lanes next_stack(lanes v) {
    return (lanes){v[1], v[2],  v[0], v[3],  v[5],  v[6],  v[4],  v[7],
                   v[9], v[10], v[8], v[11], v[13], v[14], v[12], v[15]};
}

KERNEL lanes next_band(lanes v) {
    const bands b = (bands)v;
    return (lanes)(bands){b[1], b[2], b[0], b[3]};
}
#endif

#endif
