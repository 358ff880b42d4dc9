/* The closer the shape is to a board's, the less is asked of the content. Within a row, random
 * digits repeat a third of the time, masks and maps far more, and a board with slips far less. */
#include "read/scan/candidate.h"

static const int FEWEST_DIFFERENT_DIGITS = 4;  /* masks and flags have fewer */
static const size_t MOST_IN_SPARSE_BOARD = 11; /* so few digits say nothing by repeating */
static const size_t FEWEST_PACKED = 40;        /* cells; a number of 128 bits has 39 digits */
static const size_t FEWEST_IRREGULAR = 60;     /* cells; lists of numbers come in all sizes */
static const size_t CELLS_PER_DIGIT = 12;      /* a part of the sparsest puzzle has more */
static const size_t CELLS_PER_STRAY = 11;      /* of another mark than the usual one */
static const size_t DIGITS_PER_REPEAT = 8;     /* besides a few slips */
static const size_t SLIPS = 3;                 /* that one makes in typing a board */

typedef struct {
    size_t filled;
    size_t repeats; /* of a digit within its row */
    size_t echoes;  /* of the digit ten cells back, as in 12345678901234567890 */
    size_t numbers; /* of several digits */
    size_t zeros;
    size_t dots;
    size_t signs;    /* and letters */
    size_t unfilled; /* those four kinds, and other empty marks */
    unsigned digits; /* a bit for each that occurs */
} content;

static void add_rows(content *seen, const raw_cell *cells, size_t count) {
    for (size_t i = 0, in_row = 0; i < count; i++) {
        const char mark = cells[i].mark;
        const unsigned bit = digit_bit(mark);
        seen->filled += bit != 0;
        seen->repeats += (in_row & bit) != 0;
        seen->echoes += bit && i >= 10 && mark == cells[i - 10].mark;
        seen->numbers += mark == MARK_NUMBER;
        seen->zeros += mark == '0';
        seen->dots += mark == '.';
        seen->signs += mark == MARK_BAD;
        seen->unfilled += !bit && mark != MARK_PENCIL;
        seen->digits |= bit;
        in_row = i % 9 == 8 ? 0 : in_row | bit;
    }
}

static content content_of(const candidate *it) {
    content best = {0};
    for (size_t row = 0, first = 0; row < it->rows; first += it->widths[row++]) {
        const size_t width = it->widths[row];
        const size_t label = width == 10;
        const bool counts = width <= 10 || width == 18 || sudokuval_other_size(it);
        add_rows(&best, it->cells + first + label, counts ? width - label : 0);
    }
    /* A run that has lost cells does not show where its rows start, so each start is tried. */
    const size_t starts = it->count == SUDOKUVAL_CELLS ? 1 : 9;
    for (size_t start = 0; start < starts && it->rows == 0; start++) {
        content seen = {0};
        add_rows(&seen, it->cells, start);
        add_rows(&seen, it->cells + start, it->count - start);
        best = start == 0 || seen.repeats < best.repeats ? seen : best;
    }
    return best;
}

static size_t larger(size_t a, size_t b) {
    return a > b ? a : b;
}

/* Nine cells, perhaps with a label, or two such rows side by side. Tables of eight are common. */
static size_t count_full_rows(const candidate *it) {
    const size_t narrowest = it->setting == ALONE || it->rows == 9 ? 8 : 9;
    return count_rows(it, narrowest, 10) + count_rows(it, 18, 18);
}

static bool keeps_the_rules(const candidate *it, const content *seen) {
    /* A board has one empty mark, which may be a letter, where a date or an address has several. */
    const size_t others = seen->unfilled - seen->numbers - seen->zeros - seen->dots - seen->signs;
    const size_t strays =
        seen->unfilled - larger(larger(seen->zeros, seen->dots), larger(seen->signs, others));
    const size_t off_by = larger(it->count, SUDOKUVAL_CELLS) - smaller(it->count, SUDOKUVAL_CELLS);
    const bool is_close = it->rows > 0 ? it->rows <= 12 && count_full_rows(it) >= 7
                                       : it->is_regular && off_by <= CLOSE_COUNT;
    if (seen->echoes * 2 > seen->filled || strays * CELLS_PER_STRAY > it->count * (1 + is_close)) {
        return false;
    }
    if (!is_close && (seen->filled * CELLS_PER_DIGIT < it->count ||
                      (!it->is_regular && it->count < FEWEST_IRREGULAR))) {
        return false;
    }
    /* A puzzle has many zeros and a solution none, but a long number has a few. */
    const bool is_like_number =
        it->group > 9 && seen->zeros > 0 && seen->zeros * 4 < it->count && seen->dots < 2;
    if (is_close || it->count < FEWEST_IN_BOARD) {
        return seen->repeats <= (is_close ? seen->filled / 2 : 1);
    }
    return seen->repeats + (is_like_number ? SLIPS : 0) <= SLIPS + seen->filled / DIGITS_PER_REPEAT;
}

size_t sudokuval_other_size(const candidate *it) {
    const size_t side = it->count == 16 ? 4 : it->count == 36 ? 6 : 16;
    return it->count == side * side && count_rows(it, side, side) == it->rows ? side : 0;
}

board_likeness sudokuval_measure(const candidate *it) {
    const content seen = content_of(it);
    const bool has_shape = it->count == SUDOKUVAL_CELLS && count_rows(it, 9, 9) == it->rows;
    if (has_shape && seen.filled > 0 && seen.numbers + seen.signs == 0 &&
        (seen.repeats == 0 || seen.filled <= MOST_IN_SPARSE_BOARD) &&
        (seen.zeros + seen.dots == seen.unfilled || seen.zeros + seen.dots == 0)) {
        return LIKE_BOARD;
    }
    const bool is_faultless = seen.repeats == 0 && it->setting == ALONE;
    if (__builtin_popcount(seen.digits) < FEWEST_DIFFERENT_DIGITS) {
        return LIKE_TEXT;
    }
    if (it->rows > 0 && sudokuval_other_size(it) > 0) {
        return is_faultless && seen.digits >> it->rows == 0 ? LIKE_BOARD : LIKE_TEXT;
    }
    /* Short rows seldom repeat a digit, whatever they are. Nine ragged ones that never do are a
     * grid whose empty cells are spaces, or were left out. */
    if (count_full_rows(it) * 3 < it->rows * 2) {
        const bool is_ragged = it->rows == 9 && count_rows(it, it->widths[0], it->widths[0]) < 9;
        const bool has_givens = seen.filled >= FEWEST_GIVENS && seen.zeros + seen.numbers == 0;
        return is_faultless && is_ragged && has_givens ? LIKE_BOARD : LIKE_TEXT;
    }
    if (it->count < FEWEST_IN_PART || !keeps_the_rules(it, &seen)) {
        return LIKE_TEXT;
    }
    return it->count < (it->group > 9 ? FEWEST_PACKED : FEWEST_IN_BOARD) ? LIKE_PART : LIKE_BOARD;
}
