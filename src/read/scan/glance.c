#include "read/scan/glance.h"

static const size_t FEWEST_SPACES = 56;   /* between the cells of a grid, which may be NA */
static const size_t CELLS_PER_LETTER = 4; /* in a hash; at 8 the scanner sees a word */

/* Digits, empty marks, separators, and whatever may be folded into them. */
ALWAYS_INLINE block may_be_cells(block bytes) {
    return between(bytes, '0', ';') | between(bytes, '*', '/') | between(bytes, '%', '&') |
           equal_to(bytes | 0x20, 'x') | equal_to(bytes | 0x20, '|') /* and the backslash */ |
           equal_to(bytes, '_') | equal_to(bytes, '?') | equal_to(bytes, '!') |
           between(bytes, 0, ' ' - 1) | between(bytes, '\xE2', '\xEF') | equal_to(bytes, '\xC2');
}

bool sudokuval_has_cells(span text, size_t fewest) {
    if (text.size == SUDOKUVAL_CELLS) {
        return true; /* most often it is a board, and yes is always safe */
    }

    size_t cells = 0;
    size_t spaces = 0;
    size_t hex_letters = 0;
    size_t digits = 0;
    for (size_t i = 0; i < text.size && cells < SUDOKUVAL_CELLS; i += BLOCK_SIZE) {
        const block ones = first_ones(text.size - i);
        const block bytes = load_block(text.at + i);
        cells += sum_of(may_be_cells(bytes) & ones);
        spaces += sum_of(equal_to(bytes, ' ') & ones);
        hex_letters += sum_of(between(bytes | 0x20, 'a', 'f') & ones);
        digits += sum_of(between(bytes, '0', '9') & ones);
    }

    const bool is_hash = digits + hex_letters == text.size && text.size < SUDOKUVAL_CELLS &&
                         hex_letters * CELLS_PER_LETTER > text.size;
    return !is_hash && (cells >= fewest || spaces >= FEWEST_SPACES || holds(text, "+"));
}
