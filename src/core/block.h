/* Sixteen bytes at once, on any CPU. A comparison gives all ones in each byte where it holds. */
#ifndef SUDOKUVAL_CORE_BLOCK_H
#define SUDOKUVAL_CORE_BLOCK_H

#include <string.h>

#include "core/inline.h"
#include "sudokuval.h"

enum {
    BLOCK_SIZE = 16,
    BOARD_BLOCKS = 6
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

ALWAYS_INLINE bool is_zero(block bytes) {
    typedef uint64_t halves __attribute__((vector_size(BLOCK_SIZE)));
    return (((halves)bytes)[0] | ((halves)bytes)[1]) == 0;
}

/* The index of the first byte that is not zero, among the first eight; or 8. */
ALWAYS_INLINE size_t first_of_eight(block bytes) {
    uint64_t eight = 0;
    memcpy(&eight, &bytes, sizeof eight);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    eight = __builtin_bswap64(eight);
#endif
    return eight ? (size_t)__builtin_ctzll(eight) / 8 : 8;
}

ALWAYS_INLINE block equal_to(block bytes, char wanted) {
    return (block)(bytes == (uint8_t)wanted);
}

ALWAYS_INLINE block between(block bytes, char first, char last) {
    return (block)((block)(bytes - (uint8_t)first) <= (uint8_t)(last - first));
}

/* Digits and dots. */
ALWAYS_INLINE block are_bare_cells(block bytes) {
    return between(bytes, '0', '9') | equal_to(bytes, '.');
}

/* Where each block of a board starts. The last overlaps the one before. */
ALWAYS_INLINE size_t board_block(size_t index) {
    return index < BOARD_BLOCKS - 1 ? index * BLOCK_SIZE : SUDOKUVAL_CELLS - BLOCK_SIZE;
}

/* Copies 81 cells, with a dot for each that is no digit from 1 to 9. */
ALWAYS_INLINE void copy_cells(char *to, const char *from) {
    UNROLLED for (size_t i = 0; i < BOARD_BLOCKS; i++) {
        const block cells = load_block(from + board_block(i));
        const block filled = between(cells, '1', '9');
        store_block(to + board_block(i), (cells & filled) | ('.' & ~filled));
    }
}

#endif
