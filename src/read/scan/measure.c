/* The closer the shape is to a board's, the less is asked of the content. Within a row, random
 * digits repeat a third of the time, masks and maps far more, and a board with slips far less. */
#include "read/scan/measure.h"

#include "read/scan/numeric.h"
#include "read/scan/outline.h"

static const size_t MOST_IN_SPARSE_BOARD = 11; /* so few digits say nothing by repeating */
static const size_t MOST_REPEATS_IN_PART = 1;  /* so few cells leave room for just one slip */
static const size_t FEWEST_PACKED = 40;        /* cells; a number of 128 bits has 39 digits */
static const size_t FEWEST_IRREGULAR = 60;     /* cells; lists of numbers come in all sizes */
static const size_t CELLS_PER_DIGIT = 12;      /* a part of the sparsest puzzle has more */
static const size_t CELLS_PER_STRAY = 11;      /* of another mark than the usual one */
static const size_t CELLS_PER_TWO_STRAYS = 11; /* in a close shape, which excuses twice as many */

/* ---- Keeping the rules ---- */

/* 12345678901234567890 */
static bool is_ruler(const content *seen) {
    return seen->echoes * 2 > seen->filled;
}

/* Up to half of its digits may repeat. */
static bool suits_close_shape(const candidate *it, const content *seen) {
    const size_t most_strays = 2 * it->count / CELLS_PER_TWO_STRAYS;
    return count_strays(seen) <= most_strays && seen->repeats <= seen->filled / 2;
}

static size_t most_repeats_in_loose_shape(const candidate *it, const content *seen) {
    if (it->count < FEWEST_IN_BOARD) {
        return MOST_REPEATS_IN_PART;
    }
    const bool is_long_number = is_one_token(it) && has_few_zeros(it, seen);
    const size_t slips = is_long_number ? 0 : SLIPS;
    return slips + seen->filled / DIGITS_PER_REPEAT;
}

static bool suits_loose_shape(const candidate *it, const content *seen) {
    const bool has_few_strays = count_strays(seen) <= it->count / CELLS_PER_STRAY;
    const bool has_enough_digits = seen->filled * CELLS_PER_DIGIT >= it->count;
    const bool may_be_list = !it->is_regular && it->count < FEWEST_IRREGULAR;
    return has_few_strays && has_enough_digits && !may_be_list &&
           seen->repeats <= most_repeats_in_loose_shape(it, seen);
}

static bool keeps_the_rules(const candidate *it, const content *seen) {
    if (is_ruler(seen)) {
        return false;
    }
    if (has_close_shape(it)) {
        return suits_close_shape(it, seen);
    }
    return suits_loose_shape(it, seen);
}

/* ---- The measure ---- */

/* Whether it has a board's very shape, and nothing in it speaks against one. */
static bool is_plainly_a_board(const candidate *it, const content *seen) {
    const bool has_one_mark = seen->other_marks == 0 || seen->zeros + seen->dots == 0;
    return has_exact_shape(it) && has_one_mark && seen->filled > 0 &&
           seen->numbers + seen->signs == 0 &&
           (seen->repeats == 0 || seen->filled <= MOST_IN_SPARSE_BOARD);
}

/* What is asked of rows that are not as wide as a board's. */
static bool is_faultless(const candidate *it, const content *seen) {
    return seen->repeats == 0 && it->setting == ALONE;
}

/* Short rows seldom repeat a digit, whatever they are. Nine ragged ones that never do are a grid
 * whose empty cells are spaces, or were left out. */
static bool is_grid_without_marks(const candidate *it, const content *seen) {
    const bool is_ragged = it->rows == 9 && count_rows(it, it->widths[0], it->widths[0]) < 9;
    return is_ragged && is_faultless(it, seen) && seen->filled >= FEWEST_GIVENS &&
           seen->zeros + seen->numbers == 0;
}

/* For a grid of another size, whose digits go no higher than its side. */
static bool is_other_sudoku(const candidate *it, const content *seen) {
    return is_faultless(it, seen) && seen->digits >> it->rows == 0;
}

board_likeness sudokuval_measure(const candidate *it) {
    const content seen = sudokuval_content_of(it);
    if (sudokuval_is_numeric_content(it, &seen)) {
        return LIKE_TEXT;
    }
    if (is_plainly_a_board(it, &seen)) {
        return LIKE_BOARD;
    }
    if (is_mask(&seen)) {
        return LIKE_TEXT;
    }

    if (it->rows > 0 && other_size(it) > 0) {
        return is_other_sudoku(it, &seen) ? LIKE_BOARD : LIKE_TEXT;
    }
    if (!has_mostly_full_rows(it)) {
        return is_grid_without_marks(it, &seen) ? LIKE_BOARD : LIKE_TEXT;
    }

    if (it->count < FEWEST_IN_PART || !keeps_the_rules(it, &seen)) {
        return LIKE_TEXT;
    }
    const size_t fewest = is_one_token(it) ? FEWEST_PACKED : FEWEST_IN_BOARD;
    return it->count < fewest ? LIKE_PART : LIKE_BOARD;
}
