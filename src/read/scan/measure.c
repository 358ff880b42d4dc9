/* The closer the shape is to a board's, the less is asked of the content. Within a row, random
 * digits repeat a third of the time, masks and maps far more, and a board with slips far less. */
#include "read/scan/measure.h"

#include "read/scan/token.h"

static const int FEWEST_DIFFERENT_DIGITS = 4;     /* masks and flags have fewer */
static const size_t MOST_IN_SPARSE_BOARD = 11;    /* so few digits say nothing by repeating */
static const size_t FEWEST_PACKED = 40;           /* cells; a number of 128 bits has 39 digits */
static const size_t FEWEST_IRREGULAR = 60;        /* cells; lists of numbers come in all sizes */
static const size_t CELLS_PER_DIGIT = 12;         /* a part of the sparsest puzzle has more */
static const size_t CELLS_PER_STRAY = 11;         /* of another mark than the usual one */
static const size_t DIGITS_PER_REPEAT = 8;        /* besides a few slips */
static const size_t DIGITS_PER_SLIP_IN_SHAPE = 5; /* of numbers; random ones have one in three */
static const size_t FEWEST_IN_DECIMALS = 28;      /* digits; more than three rows hold */
static const size_t SLIPS = 3;                    /* that one makes in typing a board */

/* ---- Content ---- */

typedef struct {
    size_t filled;
    size_t repeats;  /* of a digit within its row */
    size_t echoes;   /* of the digit ten cells back, as in 12345678901234567890 */
    unsigned digits; /* a bit for each that occurs */

    /* The cells that are not filled, but for pencil marks: */
    size_t zeros;
    size_t dots;
    size_t other_marks;
    size_t signs;   /* and letters */
    size_t numbers; /* of several digits */
} content;

static void add_unfilled(content *seen, char mark) {
    switch (mark) {
    case '0':
        seen->zeros++;
        break;
    case '.':
        seen->dots++;
        break;
    case MARK_BAD:
        seen->signs++;
        break;
    case MARK_NUMBER:
        seen->numbers++;
        break;
    case MARK_PENCIL:
        break;
    default:
        seen->other_marks++;
    }
}

/* Takes each nine cells for a row. */
static void add_rows(content *seen, const raw_cell *cells, size_t count) {
    unsigned in_row = 0;
    for (size_t i = 0; i < count; i++) {
        const char mark = cells[i].mark;
        if (i % 9 == 0) {
            in_row = 0;
        }
        if (!is_filled(mark)) {
            add_unfilled(seen, mark);
            continue;
        }

        seen->filled++;
        if (in_row & digit_bit(mark)) {
            seen->repeats++;
        }
        if (i >= 10 && mark == cells[i - 10].mark) {
            seen->echoes++;
        }
        in_row |= digit_bit(mark);
        seen->digits |= digit_bit(mark);
    }
}

static content content_of_rows(const candidate *it) {
    const bool is_other_size = sudokuval_other_size(it) > 0;
    const raw_cell *cells = it->cells;
    content seen = {0};
    for (size_t row = 0; row < it->rows; row++) {
        const size_t width = it->widths[row];
        if (width == 10) {
            add_rows(&seen, cells + 1, 9); /* the first may be a label */
        } else if (width < 10 || width == 18 || is_other_size) {
            add_rows(&seen, cells, width);
        }
        cells += width;
    }
    return seen;
}

/* A run that has lost cells does not show where its rows start, so each start is tried. */
static content content_of_run(const candidate *it) {
    content best = {0};
    add_rows(&best, it->cells, it->count);
    for (size_t start = 1; start < 9 && it->count != SUDOKUVAL_CELLS; start++) {
        content seen = {0};
        add_rows(&seen, it->cells, start);
        add_rows(&seen, it->cells + start, it->count - start);
        if (seen.repeats < best.repeats) {
            best = seen;
        }
    }
    return best;
}

static content content_of(const candidate *it) {
    if (it->rows > 0) {
        return content_of_rows(it);
    }
    return content_of_run(it);
}

/* A board has one empty mark, which may be a letter, where a date or an address has several. */
static size_t count_strays(const content *seen) {
    const size_t all = seen->zeros + seen->dots + seen->other_marks + seen->signs + seen->numbers;
    return all - larger(larger(seen->zeros, seen->dots), larger(seen->signs, seen->other_marks));
}

static bool is_mask(const content *seen) {
    return __builtin_popcount(seen->digits) < FEWEST_DIFFERENT_DIGITS;
}

/* ---- Shape ---- */

size_t sudokuval_other_size(const candidate *it) {
    static const size_t sides[] = {4, 6, 16};
    for (size_t i = 0; i < sizeof sides / sizeof *sides; i++) {
        const size_t side = sides[i];
        if (it->count == side * side && count_rows(it, side, side) == it->rows) {
            return side;
        }
    }
    return 0;
}

/* Nine cells, perhaps with a label, or two such rows side by side. Tables of eight are common. */
static size_t count_full_rows(const candidate *it) {
    const size_t narrowest = it->setting == ALONE || it->rows == 9 ? 8 : 9;
    return count_rows(it, narrowest, 10) + count_rows(it, 18, 18);
}

static bool has_mostly_full_rows(const candidate *it) {
    return count_full_rows(it) * 3 >= it->rows * 2;
}

/* Whether a slip or two could have given a board this shape. */
static bool has_close_shape(const candidate *it) {
    if (it->rows > 0) {
        return it->rows <= 12 && count_full_rows(it) >= 7;
    }
    const size_t off_by = larger(it->count, SUDOKUVAL_CELLS) - smaller(it->count, SUDOKUVAL_CELLS);
    return it->is_regular && off_by <= CLOSE_COUNT;
}

static bool has_exact_shape(const candidate *it) {
    return it->count == SUDOKUVAL_CELLS && count_rows(it, 9, 9) == it->rows;
}

/* ---- Numbers ---- */

/* A puzzle has many empty cells and a solution none, but numbers have a few. */
static bool has_few_zeros(const candidate *it, const content *seen) {
    return seen->zeros > 0 && seen->zeros * 4 < it->count && seen->dots + seen->other_marks < 2;
}

/* The content leaves out rows that are too wide, so here their zeros are counted. */
static bool is_table_of_numbers(const candidate *it) {
    if (it->rows < 3 || has_mostly_full_rows(it)) {
        return false;
    }
    const content all = {.zeros = marks_in(it, '0')};
    return has_few_zeros(it, &all);
}

static bool are_numbers(const candidate *it, const content *seen) {
    if (it->packed_in == NUMBER_NONE) {
        return false;
    }
    if (is_table_of_numbers(it)) {
        return true;
    }
    const size_t per_slip = has_exact_shape(it) ? DIGITS_PER_SLIP_IN_SHAPE : DIGITS_PER_REPEAT;
    const bool breaks_rules = (seen->repeats + count_strays(seen)) * per_slip > seen->filled;

    /* However wrong a full grid is, it counts where a board belongs; but not as (239, 236, 244). */
    if (seen->zeros == 0 &&
        (it->packed_in == NUMBER_WHOLE || (has_exact_shape(it) && is_mask(seen)))) {
        return breaks_rules && it->setting != ALONE && it->group == 3;
    }

    /* Where a slip has shifted the rows of a run, they seem to repeat as random digits do. */
    const bool is_shifted =
        it->rows == 0 && has_close_shape(it) && (it->count != SUDOKUVAL_CELLS || it->out_of_step);

    /* A board with one empty cell in each group is nearly full, and has a zero only by a slip. */
    if (it->packed_in >= NUMBER_DECIMAL) {
        const size_t slips = has_close_shape(it) ? SLIPS : 0;
        return (breaks_rules && !is_shifted) || seen->zeros > slips ||
               seen->filled < FEWEST_IN_DECIMALS;
    }
    return breaks_rules && !is_shifted &&
           (it->packed_in == NUMBER_SHORT || has_few_zeros(it, seen));
}

bool sudokuval_are_numbers(const candidate *it) {
    if (it->packed_in == NUMBER_NONE) {
        return false;
    }
    const content seen = content_of(it);
    return are_numbers(it, &seen);
}

/* ---- Shape and content together ---- */

static bool keeps_the_rules(const candidate *it, const content *seen) {
    if (seen->echoes * 2 > seen->filled) {
        return false;
    }
    if (has_close_shape(it)) {
        return count_strays(seen) * CELLS_PER_STRAY <= 2 * it->count &&
               seen->repeats <= seen->filled / 2;
    }

    if (count_strays(seen) * CELLS_PER_STRAY > it->count ||
        seen->filled * CELLS_PER_DIGIT < it->count ||
        (!it->is_regular && it->count < FEWEST_IRREGULAR)) {
        return false;
    }
    if (it->count < FEWEST_IN_BOARD) {
        return seen->repeats <= 1;
    }

    const bool is_long_number = it->group > 9 && has_few_zeros(it, seen);
    const size_t slips = is_long_number ? 0 : SLIPS;
    return seen->repeats <= slips + seen->filled / DIGITS_PER_REPEAT;
}

/* Whether it has a board's very shape, and nothing in it speaks against one. */
static bool is_plainly_a_board(const candidate *it, const content *seen) {
    const bool has_one_mark = seen->other_marks == 0 || seen->zeros + seen->dots == 0;
    return has_exact_shape(it) && has_one_mark && seen->filled > 0 &&
           seen->numbers + seen->signs == 0 &&
           (seen->repeats == 0 || seen->filled <= MOST_IN_SPARSE_BOARD);
}

/* Short rows seldom repeat a digit, whatever they are. Nine ragged ones that never do are a grid
 * whose empty cells are spaces, or were left out. */
static bool is_grid_without_marks(const candidate *it, const content *seen) {
    const bool is_ragged = it->rows == 9 && count_rows(it, it->widths[0], it->widths[0]) < 9;
    return is_ragged && seen->filled >= FEWEST_GIVENS && seen->zeros + seen->numbers == 0;
}

board_likeness sudokuval_measure(const candidate *it) {
    const content seen = content_of(it);
    if (are_numbers(it, &seen)) {
        return LIKE_TEXT;
    }
    if (is_plainly_a_board(it, &seen)) {
        return LIKE_BOARD;
    }
    if (is_mask(&seen)) {
        return LIKE_TEXT;
    }

    const bool is_faultless = seen.repeats == 0 && it->setting == ALONE;
    if (it->rows > 0 && sudokuval_other_size(it) > 0) {
        const bool are_digits_in_range = seen.digits >> it->rows == 0;
        return is_faultless && are_digits_in_range ? LIKE_BOARD : LIKE_TEXT;
    }
    if (!has_mostly_full_rows(it)) {
        return is_faultless && is_grid_without_marks(it, &seen) ? LIKE_BOARD : LIKE_TEXT;
    }

    if (it->count < FEWEST_IN_PART || !keeps_the_rules(it, &seen)) {
        return LIKE_TEXT;
    }
    const size_t fewest = it->group > 9 ? FEWEST_PACKED : FEWEST_IN_BOARD;
    return it->count < fewest ? LIKE_PART : LIKE_BOARD;
}
