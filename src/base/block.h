/* Sixteen bytes at once, on any CPU. A comparison gives all ones in each byte where it holds. */
#pragma once

#include <string.h>

#include "base/cpu.h"

enum {
    BLOCK_SIZE = 16,
    BOARD_BLOCKS = 6 /* that cover 81 cells */
};

typedef uint8_t block __attribute__((vector_size(BLOCK_SIZE)));

ALWAYS_INLINE block load_block(const char *bytes) {
    block loaded;
    memcpy(&loaded, bytes, sizeof loaded);
    return loaded;
}

ALWAYS_INLINE void store_block(char *bytes, block stored) {
    memcpy(bytes, &stored, sizeof stored);
}

ALWAYS_INLINE block equal_to(block bytes, char wanted) {
    return (block)(bytes == (uint8_t)wanted);
}

ALWAYS_INLINE block between(block bytes, char first, char last) {
    return (block)((block)(bytes - (uint8_t)first) <= (uint8_t)(last - first));
}

/* A bit for each byte of a comparison that holds. */
ALWAYS_INLINE unsigned bits_of(block holds) {
#ifdef __SSE2__
    typedef char signed_block __attribute__((vector_size(BLOCK_SIZE)));
    return (unsigned)__builtin_ia32_pmovmskb128((signed_block)holds);
#else
    unsigned bits = 0;
    for (size_t i = 0; i < BLOCK_SIZE; i++) {
        bits |= (holds[i] & 1U) << i;
    }
    return bits;
#endif
}

/* The index of the first byte of a comparison that holds, or BLOCK_SIZE. */
ALWAYS_INLINE size_t first_of(block holds) {
    return (size_t)__builtin_ctz(bits_of(holds) | 1U << BLOCK_SIZE);
}

ALWAYS_INLINE bool is_zero(block bytes) {
    return bits_of(equal_to(bytes, 0)) == (1U << BLOCK_SIZE) - 1;
}

/* A 1 in each of the first `count` bytes, or in all. */
ALWAYS_INLINE block first_ones(size_t count) {
    static const block indices = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return (block)(indices < (uint8_t)(count < BLOCK_SIZE ? count : BLOCK_SIZE)) & 1;
}

/* For bytes that add up to less than 256. */
ALWAYS_INLINE unsigned sum_of(block bytes) {
    uint64_t halves[2];
    memcpy(halves, &bytes, sizeof halves);
    return (unsigned)((halves[0] + halves[1]) * UINT64_C(0x0101010101010101) >> 56);
}

/* Where each block of a board starts. The last overlaps the one before. */
ALWAYS_INLINE size_t board_block(size_t index) {
    return index < BOARD_BLOCKS - 1 ? index * BLOCK_SIZE : SUDOKUVAL_CELLS - BLOCK_SIZE;
}

ALWAYS_INLINE bool are_digits_or_dots(const char *cells) {
    block others = {0};
    UNROLLED for (size_t i = 0; i < BOARD_BLOCKS; i++) {
        const block these = load_block(cells + board_block(i));
        others |= ~(between(these, '0', '9') | equal_to(these, '.'));
    }
    return is_zero(others);
}

/* How many cells hold the same digit in both boards. A kernel: it adds up comparisons. */
ALWAYS_INLINE unsigned count_shared_digits(const char *these, const char *those) {
    const size_t last = SUDOKUVAL_CELLS - 1;
    block counts = {these[last] == those[last] && these[last] >= '1' && these[last] <= '9'};
    UNROLLED for (size_t i = 0; i < last; i += BLOCK_SIZE) {
        const block cells = load_block(these + i);
        counts -= between(cells, '1', '9') & (block)(cells == load_block(those + i));
    }
    return sum_of(counts);
}

ALWAYS_INLINE int count_filled(const sudokuval_board *board) {
    return (int)count_shared_digits(board->cells, board->cells);
}

/* Whether `cells` has every digit that `puzzle` has. */
ALWAYS_INLINE bool keeps_givens(const char *puzzle, const char *cells) {
    block changed = {0};
    UNROLLED for (size_t i = 0; i < BOARD_BLOCKS; i++) {
        const block given = load_block(puzzle + board_block(i));
        changed |= between(given, '1', '9') & (block)(given != load_block(cells + board_block(i)));
    }
    return bits_of(changed) == 0;
}

/* Copies 81 cells, with a dot for each that is no digit from 1 to 9. */
ALWAYS_INLINE void copy_cells(char *to, const char *from) {
    UNROLLED for (size_t i = 0; i < BOARD_BLOCKS; i++) {
        const block cells = load_block(from + board_block(i));
        const block filled = between(cells, '1', '9');
        store_block(to + board_block(i), (cells & filled) | ('.' & ~filled));
    }
}
