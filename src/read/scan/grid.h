/* From rows to grids. */
#pragma once

#include "read/scan/candidate.h"

enum {
    SHORTEST_ROW = 7, /* that is a row wherever it stands */
    WIDEST_ROW = FEWEST_IN_PART - 1,
    MOST_GRID_ROWS = 17, /* one more makes two grids */
    MOST_ROWS = 45       /* that wait for their meaning to show */
};

typedef enum {
    GAP_NONE,
    GAP_RULE, /* just one; two part grids as a blank line does */
    GAP_BLANK,
    GAP_TEXT
} row_gap;

typedef struct {
    raw_cell cells[WIDEST_ROW];
    size_t count;
    size_t spacing; /* as in its candidate */
    name_role role;
    surroundings setting;
    row_gap gap;     /* above it */
    uint32_t prefix; /* a hash of the words before it, or 0 */
    bool is_in_brackets;
    bool is_blank;  /* it is only separators or dashes, and so may be padding or a rule */
    bool is_uneven; /* its separators do not part it in boxes */
    bool is_header; /* of a Markdown table */
    bool is_cut;    /* the input ends with it, in the middle of a line */
} grid_row;

/* ---- rows.c: what rows are to one another: cells, labels, titles or padding ---- */

typedef struct {
    raw_cell cells[MOST_GRID_ROWS * WIDEST_ROW];
    size_t widths[MOST_GRID_ROWS];
    candidate whole; /* it points into the above */
} joined_rows;

/* Leaves out labels, and the separators that start or end every row. */
void sudokuval_join_rows(const grid_row *rows, size_t count, joined_rows *to);

/* Whether it is 0 to 8 or 1 to 9, perhaps after an empty corner. */
bool sudokuval_counts_up(const grid_row *row);

/* Whether each row starts with a bullet, or with a label that counts up. */
bool sudokuval_have_labels(const grid_row *rows, size_t count);

/* How many of the first rows are not like those below, and may be titles or column labels. */
size_t sudokuval_count_titles(const grid_row *rows, size_t count);

/* A blank row may be padding, or a row of empty cells. Stores where the first grid starts, and
 * returns how many such starts let all the other rows make grids too. */
size_t sudokuval_find_start(const grid_row *rows, size_t count, bool goes_on, size_t *start);

/* ---- grid.c: stacks rows until they are a grid. A plain one is answered at its ninth row. ---- */

/* What stands above the rows. A few cells after a board are what is left of another. */
typedef enum {
    ABOVE_TEXT,
    ABOVE_BOARD,
    ABOVE_GRID /* which they would continue, had it not nine rows already */
} above_rows;

typedef struct {
    findings *found;
    bool expects_boards; /* on lines of their own, as in a file or a reply, but not in any field */
    bool is_at_end;      /* of all the text, where even one row is a grid that was cut short */
    LIST(grid_row) rows;
    uint64_t first_line; /* of the rows; 0 if there are none */
    above_rows above;
    row_gap gap;          /* since the last row */
    uint32_t prefix;      /* of the last row */
    surroundings setting; /* likewise */
    int depth;            /* in brackets, counted from the last row */
    int lowest_depth;     /* that it reaches between two rows of this grid */
} row_stack;

/* The row's `gap` is set here. */
void sudokuval_add_row(row_stack *stack, const grid_row *row);
void sudokuval_add_bracket(row_stack *stack, bool opens);
void sudokuval_add_gap(row_stack *stack, row_gap gap);

/* Judges the rows that are left. `next` is what then stands above the following ones, at most. */
void sudokuval_end_grid(row_stack *stack, above_rows next);
