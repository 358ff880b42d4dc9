/* A line as a row of a grid, and whether such rows make a board. */
#ifndef SUDOKUVAL_BOARD_ROWS_H
#define SUDOKUVAL_BOARD_ROWS_H

#include "read/board/board.h"
#include "read/board/split.h"
#include "read/text/source.h"

/* What else a row might be. */
typedef enum {
    ROW_PLAIN,
    ROW_OF_SEPARATORS, /* as a spreadsheet saves an empty row, or pads a sheet */
    ROW_OF_BARS,       /* as Markdown writes a table without a header */
    ROW_LIKE_COUNT,    /* eight digits: a row that lost a cell, unless it stands alone */
    ROW_LIKE_LABELS,   /* its cells count up */
    ROW_JUNK           /* no row at all, but it stands where one should */
} row_kind;

typedef struct {
    row_kind kind;
    sudokuval_place place;
    extent bytes;
    size_t width;
    size_t size; /* how many cells of a board it counts for */
    spacing used;
    bool has_bad;
    snippet first_bad;
    char symbols[9];
    sudokuval_place places[9];
} grid_row;

static inline bool row_has(const grid_row *row, char symbol) {
    return memchr(row->symbols, symbol, sizeof row->symbols) != NULL;
}

static inline bool row_is_all(const grid_row *row, char symbol) {
    return row->symbols[0] == symbol && memcmp(row->symbols, row->symbols + 1, 8) == 0;
}

static inline bool row_is_sound(const grid_row *row) {
    return row->width == 9 && !row->has_bad;
}

static inline bool counts_up(const char symbols[9]) {
    return symbols[8] - symbols[0] == 8 &&
           (memcmp(symbols, "123456789", 9) == 0 || memcmp(symbols, "012345678", 9) == 0);
}

/* Holds nothing but separators. */
static inline bool is_empty_row(span text) {
    return only(text, COLUMN_SEPARATORS | SPACE | QUOTE) && holds(text, COLUMN_SEPARATORS);
}

/* `cells` and `used` are what sudokuval_split() made of the line. Leaves `bytes` alone. */
void sudokuval_make_row(grid_row *row, const line *from, const cell_list *cells, spacing used);

/* Begins a board at the rows, sized by what they hold. */
void sudokuval_begin_grid(found_board *into, const grid_row *rows, size_t height);

/* What stands beside some rows, for the message should they be too few. */
typedef enum {
    ROWS_ALONE,
    ROWS_AFTER_GRID,
    ROWS_BEFORE_TEXT
} row_neighbour;

/* Makes the rows that board, or faults it. */
void sudokuval_judge_rows(found_board *into, const grid_row *rows, size_t height,
                          row_neighbour beside);

#endif
