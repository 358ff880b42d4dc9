/* What rows are to one another: cells, labels or titles. */
#pragma once

#include "read/scan/candidate.h"

enum {
    WIDEST_ROW = FEWEST_IN_PART - 1,
    MOST_GRID_ROWS = 17, /* one more makes two grids */
    MOST_ROWS = 45       /* that wait for their meaning to show */
};

/* What parts two rows, from the narrowest to the widest. */
typedef enum {
    GAP_NONE,
    GAP_RULE, /* just one; two part grids as a blank line does */
    GAP_BLANK,
    GAP_TEXT
} row_gap;

typedef struct {
    raw_cell cells[WIDEST_ROW];
    size_t count;
    cell_group group;      /* as in its candidate */
    run_spacing spacing;   /* likewise */
    number_kind packed_in; /* likewise */
    name_role role;
    surroundings setting;
    row_gap gap;     /* above it */
    uint32_t prefix; /* a hash of the words before it, or 0 */
    bool is_in_brackets;
    bool opens_string; /* a quote stands before it, and none after */
    bool is_blank;     /* it is only separators or dashes, and so may be padding or a rule */
    bool is_uneven;    /* its separators do not part it in boxes */
    bool is_header;    /* of a Markdown table */
    bool is_cut;       /* the input ends with it, in the middle of a line */
} grid_row;

typedef struct {
    raw_cell cells[MOST_GRID_ROWS * WIDEST_ROW];
    size_t widths[MOST_GRID_ROWS];
    candidate whole; /* it points into the above */
} joined_rows;

/* Leaves out labels, the separator that starts every row, and whatever ends every row. */
void sudokuval_join_rows(const grid_row *rows, size_t count, joined_rows *to);

/* Whether it is 0 to 8 or 1 to 9, perhaps after an empty corner. */
bool sudokuval_counts_up(const grid_row *row);

/* Whether each row starts with a bullet, or with a label that counts up. */
bool sudokuval_have_labels(const grid_row *rows, size_t count);

/* Whether the row with this index is only underscores or only stars, and no row that has digits
 * marks an empty cell so. */
bool sudokuval_may_be_rule(const grid_row *rows, size_t count, size_t index);

/* How many of the first rows are not like those below, and may be titles or column labels. */
size_t sudokuval_count_titles(const grid_row *rows, size_t count);

/* Whether joined rows are nine of nine cells, with no conflict. */
bool sudokuval_is_sound_grid(const candidate *joined);

size_t sudokuval_count_blank(const grid_row *rows, size_t count);

static inline uint64_t line_of(const grid_row *row) {
    return row->cells[0].place.line;
}
