/* 32 boards at once, one in each byte of a vector.
 *
 * A byte has bits for only eight digits. So each cell gives two bytes: a bit for the digits 1 to 8,
 * and a weight. A unit's weight, less 16 for each different bit in it, leaves 16 for each repeat
 * of 1 to 8, 1 for each 9, and 2 for each byte that is no cell. It passes if that is at most 1. */
#include "kernel/screen.h"

#ifdef SUDOKUVAL_AVX2

#include <immintrin.h>

#define INLINE_AVX2 ALWAYS_INLINE SUDOKUVAL_AVX2

typedef struct {
    __m256i bits;
    __m256i weight;
} digits;

INLINE_AVX2 __m256i look_up(__m128i table, __m256i indices) {
    return _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(table), indices);
}

INLINE_AVX2 digits join(digits a, digits b) {
    return (digits){_mm256_or_si256(a.bits, b.bits), _mm256_add_epi8(a.weight, b.weight)};
}

/* The tables run from '.' by way of '/' and '0' to '9'. Every other byte takes their last entry. */
INLINE_AVX2 digits digits_of(__m256i cell, __m128i weights) {
    const __m128i bits = _mm_setr_epi8(0, 0, 0, 1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0);
    const __m256i index =
        _mm256_min_epu8(_mm256_sub_epi8(cell, _mm256_set1_epi8('.')), _mm256_set1_epi8(15));
    return (digits){look_up(bits, index), look_up(weights, index)};
}

INLINE_AVX2 __m256i remainder_of(digits unit) {
    const __m128i weights =
        _mm_setr_epi8(0, 16, 16, 32, 16, 32, 32, 48, 16, 32, 32, 48, 32, 48, 48, 64);
    const __m256i nibble = _mm256_set1_epi8(15);
    const __m256i low = look_up(weights, unit.bits & nibble);
    const __m256i high = look_up(weights, _mm256_srli_epi16(unit.bits, 4) & nibble);
    return _mm256_sub_epi8(unit.weight, _mm256_add_epi8(low, high));
}

/* Turns 16 cells of each board, from `first` on, into a vector for each cell. Four perfect
 * shuffles transpose a 16x16 block, and each half of a vector is one. */
INLINE_AVX2 void transpose(const char *const *boards, size_t first, __m256i *cells) {
    __m256i square[16];
    UNROLLED for (size_t i = 0; i < 16; i++) {
        square[i] = _mm256_loadu2_m128i((const void *)(boards[16 + i] + first),
                                        (const void *)(boards[i] + first));
    }
    UNROLLED for (size_t round = 0; round < 4; round++) {
        UNROLLED for (size_t i = 0; i < 8; i++) {
            cells[2 * i] = _mm256_unpacklo_epi8(square[i], square[8 + i]);
            cells[2 * i + 1] = _mm256_unpackhi_epi8(square[i], square[8 + i]);
        }
        UNROLLED for (size_t i = 0; i < 16; i++) {
            square[i] = cells[i];
        }
    }
}

/* A bit for each board that fails. */
INLINE_AVX2 uint32_t failures(const __m256i *cells, uint8_t *filled_counts) {
    const __m128i weights = _mm_setr_epi8(0, 2, 0, 16, 16, 16, 16, 16, 16, 16, 16, 1, 2, 2, 2, 2);
    const digits none = {_mm256_setzero_si256(), _mm256_setzero_si256()};
    digits rows[9] = {none, none, none, none, none, none, none, none, none};
    __m256i remainders = _mm256_setzero_si256();

    for (size_t stack = 0; stack < 3; stack++) {
        digits columns[3] = {none, none, none};
        digits box = none;
        UNROLLED for (size_t row = 0; row < 9; row++) {
            digits three = none;
            UNROLLED for (size_t i = 0; i < 3; i++) {
                const digits cell = digits_of(cells[9 * row + 3 * stack + i], weights);
                three = join(three, cell);
                columns[i] = join(columns[i], cell);
            }
            rows[row] = join(rows[row], three);
            box = join(box, three);
            if (row % 3 == 2) {
                remainders = _mm256_or_si256(remainders, remainder_of(box));
                box = none;
            }
        }
        for (size_t i = 0; i < 3; i++) {
            remainders = _mm256_or_si256(remainders, remainder_of(columns[i]));
        }
    }
    typedef uint8_t bytes __attribute__((vector_size(32)));
    bytes filled = {0};
    for (size_t row = 0; row < 9; row++) {
        remainders = _mm256_or_si256(remainders, remainder_of(rows[row]));
        filled += ((bytes)rows[row].weight >> 4) + ((bytes)rows[row].weight & 1);
    }
    _mm256_storeu_si256((void *)filled_counts, (__m256i)filled);
    /* Sets the top bit of each byte that is over 1. */
    return (uint32_t)_mm256_movemask_epi8(_mm256_adds_epu8(remainders, _mm256_set1_epi8(126)));
}

SUDOKUVAL_AVX2 size_t sudokuval_screen_avx2(const char *const *boards, size_t count,
                                            uint8_t *filled) {
    const char *padded[SCREEN_BATCH];
    if (count < SCREEN_BATCH) {
        for (size_t i = 0; i < SCREEN_BATCH; i++) {
            padded[i] = boards[i < count ? i : 0];
        }
        boards = padded;
    }
    __m256i cells[SUDOKUVAL_CELLS];
    for (size_t first = 0; first < 80; first += 16) {
        transpose(boards, first, cells + first);
    }
    /* The block that ends in the 81st cell, of which the compiler computes no more than that. */
    __m256i last_block[16];
    transpose(boards, SUDOKUVAL_CELLS - 16, last_block);
    cells[80] = last_block[15];
    const size_t passed = _tzcnt_u32(failures(cells, filled));
    _mm256_zeroupper();
    return passed < count ? passed : count;
}

#endif
