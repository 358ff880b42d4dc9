/* A vector with a lane for each of the nine boxes. This is all that differs between the AVX2
 * build of the search and the portable one.
 *
 * A lane holds a number below 1024, most often a set of digits. C's &, | and ^ work lane by lane,
 * and so do + and - while no lane overflows. The functions here take vectors of numbers below 512,
 * and are described at their portable forms. */
#pragma once

#include "base/cpu.h"

static const unsigned NINE_BITS = 511; /* that hold a lane's number */
static const unsigned CARRY = 512;     /* the spare bit above those */

/* Adding it subtracts 1 from the nine bits, and never borrows from the next lane. It sets CARRY
 * unless they were zero. */
static const unsigned MINUS_ONE = 511;

#ifdef LANES_AVX2

#include <immintrin.h>

#define KERNEL ALWAYS_INLINE SUDOKUVAL_AVX2

/* A band takes 64 bits: an element for each box, and one that stays zero. */
typedef uint16_t lanes __attribute__((vector_size(32)));

KERNEL lanes lanes_of(const uint16_t n[9]) {
    return (lanes){n[0], n[1], n[2], 0, n[3], n[4], n[5], 0, n[6], n[7], n[8]};
}

KERNEL unsigned lane(const lanes *v, int box) {
    return (*v)[box + box / 3];
}

KERNEL lanes each(unsigned n) {
    return (lanes){1, 1, 1, 0, 1, 1, 1, 0, 1, 1, 1} * (uint16_t)n;
}

KERNEL lanes only_in(int box, lanes v) {
    const lanes boxes = {0, 1, 2, 0, 3, 4, 5, 0, 6, 7, 8};
    return (lanes)(boxes == (uint16_t)box) & v;
}

KERNEL lanes where_zero(lanes test, lanes v) {
    return (lanes)(test == 0) & v;
}

KERNEL lanes larger(lanes a, lanes b) {
    return (lanes)_mm256_max_epu16((__m256i)a, (__m256i)b);
}

KERNEL bool any(lanes v) {
    return !_mm256_testz_si256((__m256i)v, (__m256i)v);
}

KERNEL lanes along_band(lanes v, int steps) {
    const __m128i one = _mm_setr_epi8(2, 3, 4, 5, 0, 1, 6, 7, 10, 11, 12, 13, 8, 9, 14, 15);
    const __m128i two = _mm_setr_epi8(4, 5, 0, 1, 2, 3, 6, 7, 12, 13, 8, 9, 10, 11, 14, 15);
    const __m128i order = steps == 1 ? one : two;
    return (lanes)_mm256_shuffle_epi8((__m256i)v, _mm256_set_m128i(order, order));
}

KERNEL lanes along_stack(lanes v, int steps) {
    return (lanes)(steps == 1 ? _mm256_permute4x64_epi64((__m256i)v, _MM_SHUFFLE(3, 0, 2, 1))
                              : _mm256_permute4x64_epi64((__m256i)v, _MM_SHUFFLE(3, 1, 0, 2)));
}

#else

#define KERNEL ALWAYS_INLINE

/* A band takes one element, with ten bits for each box, so the whole fits SSE2 and NEON. */
typedef uint32_t lanes __attribute__((vector_size(16)));

KERNEL lanes lanes_of(const uint16_t n[9]) {
    const lanes left = {n[0], n[3], n[6]};
    const lanes middle = {n[1], n[4], n[7]};
    const lanes right = {n[2], n[5], n[8]};
    return left | middle << 10 | right << 20;
}

KERNEL unsigned lane(const lanes *v, int box) {
    return ((*v)[box / 3] >> box % 3 * 10) & NINE_BITS;
}

/* `n` in every lane. */
KERNEL lanes each(unsigned n) {
    return (lanes){1, 1, 1} * (n | n << 10 | n << 20);
}

/* `v` in one lane, and zero in the others. */
KERNEL lanes only_in(int box, lanes v) {
    const lanes bands = {0, 1, 2};
    return (lanes)(bands == (unsigned)box / 3) & (NINE_BITS << box % 3 * 10) & v;
}

/* NINE_BITS where a >= b: only there does CARRY survive the subtraction. */
KERNEL lanes at_least(lanes a, lanes b) {
    const lanes carries = (each(CARRY) + a - b) & each(CARRY);
    return carries - (carries >> 9);
}

/* `v` where `test` is zero, and zero elsewhere. */
KERNEL lanes where_zero(lanes test, lanes v) {
    return at_least(each(0), test) & v;
}

KERNEL lanes larger(lanes a, lanes b) {
    return b ^ (at_least(a, b) & (a ^ b));
}

KERNEL bool any(lanes v) {
    typedef uint64_t halves __attribute__((vector_size(16)));
    return ((halves)v)[0] | ((halves)v)[1];
}

/* Each box gets the number of the box that is 1 or 2 steps to its right, wrapping round. */
KERNEL lanes along_band(lanes v, int steps) {
    return (v >> 10 * steps | v << (30 - 10 * steps)) & each(NINE_BITS);
}

/* Likewise downwards. */
KERNEL lanes along_stack(lanes v, int steps) {
    return (lanes){v[steps], v[(steps + 1) % 3], v[(steps + 2) % 3], v[3]};
}

#endif
