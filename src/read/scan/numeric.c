#include "read/scan/numeric.h"

#include "read/scan/outline.h"

static const size_t DIGITS_PER_SLIP_IN_SHAPE = 5; /* a board's very shape excuses more of them */
static const size_t FEWEST_IN_DECIMALS = 28;      /* digits; more than three rows hold */
static const size_t FEWEST_TABLE_ROWS = 3;        /* fewer may be the halves of a board */

static bool has_many_slips(const candidate *it, const content *seen) {
    const size_t per_slip = has_exact_shape(it) ? DIGITS_PER_SLIP_IN_SHAPE : DIGITS_PER_REPEAT;
    return (seen->repeats + count_strays(seen)) * per_slip > seen->filled;
}

/* Where a slip has shifted the rows of a run, they seem to repeat as random digits do. */
static bool is_shifted(const candidate *it) {
    return it->rows == 0 && has_close_shape(it) &&
           (it->count != SUDOKUVAL_CELLS || it->out_of_step);
}

static bool seem_random(const candidate *it, const content *seen) {
    return has_many_slips(it, seen) && !is_shifted(it);
}

/* The content leaves out rows that are too wide, so here their zeros are counted. */
static bool is_table_of_numbers(const candidate *it) {
    if (it->rows < FEWEST_TABLE_ROWS || has_mostly_full_rows(it)) {
        return false;
    }
    const content all = {.zeros = marks_in(it, '0')};
    return has_few_zeros(it, &all);
}

/* Whole numbers with no zero, or a board's very shape with no zero and the same few digits. */
static bool may_be_full_grid(const candidate *it, const content *seen) {
    return seen->zeros == 0 &&
           (it->packed_in == NUMBER_WHOLE || (has_exact_shape(it) && is_mask(seen)));
}

/* (239, 236, 244) */
static bool are_triples(const candidate *it, const content *seen) {
    return it->group == GROUP_BOX && it->setting != ALONE && has_many_slips(it, seen);
}

/* A board with one empty cell in each group is nearly full, and has a zero only by a slip. */
static bool are_decimals(const candidate *it, const content *seen) {
    const size_t most_zeros = has_close_shape(it) ? SLIPS : 0;
    return seem_random(it, seen) || seen->zeros > most_zeros || seen->filled < FEWEST_IN_DECIMALS;
}

/* Those as long as boxes or rows, with many zeros, are a puzzle however wrong it is. */
static bool are_whole_numbers(const candidate *it, const content *seen) {
    return seem_random(it, seen) && (it->packed_in == NUMBER_SHORT || has_few_zeros(it, seen));
}

bool sudokuval_is_numeric_content(const candidate *it, const content *seen) {
    if (it->packed_in == NUMBER_NONE) {
        return false;
    }
    if (is_table_of_numbers(it)) {
        return true;
    }
    if (may_be_full_grid(it, seen)) { /* however wrong it is, it counts where a board belongs */
        return are_triples(it, seen);
    }
    if (it->packed_in == NUMBER_WHOLE || it->packed_in == NUMBER_SHORT) {
        return are_whole_numbers(it, seen);
    }
    return are_decimals(it, seen);
}

bool sudokuval_are_numbers(const candidate *it) {
    if (it->packed_in == NUMBER_NONE) {
        return false;
    }
    const content seen = sudokuval_content_of(it);
    return sudokuval_is_numeric_content(it, &seen);
}
