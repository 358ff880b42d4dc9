/* What comes near a board without being one, and so is damage: every threshold, and its reason. */
#ifndef SUDOKUVAL_BOARD_NEAR_H
#define SUDOKUVAL_BOARD_NEAR_H

#include "read/text/span.h"
#include "sudokuval.h"

enum {
    /* One slip in a board leaves this much on one side of it. No shorter text is searched. */
    NEAR_CELLS = 40,
    NEAR_ROWS = 5,
    /* Lists of small numbers are common, so cells in groups of three, or in two runs with a slip
     * between them, must be this many. */
    NEAR_GROUPED_CELLS = 60,
    /* Tables of counts are commoner still, so cells across their columns must be this many. */
    NEAR_COLUMN_CELLS = 72,
    /* Longer than a date or a 64-bit id: damage if it stands where boards do. */
    FRAGMENT_CELLS = 21,
    /* The fewest that a proper puzzle can have. */
    FEWEST_GIVENS = 17,
    /* Fewer among dots or zeros are a leader or padding, not the givens of half a board. */
    FEWEST_NEAR_GIVENS = 3,

    /* A row that has lost or gained a few cells. */
    NARROWEST_ROW = 7,
    WIDEST_ROW = 12,
    /* A line with more cells than this was meant as a whole board. */
    MOST_ROW_CELLS = 20,
    /* This many separate cells running make a line a damaged row, whatever words it has. */
    ROW_RUN = 8,
    /* So many lines of text may stand between two parts of one damaged board. */
    LONGEST_INTERRUPTION = 2,

    PAIR_CELLS = 2 * SUDOKUVAL_CELLS,
    PENCIL_MARK_CELLS = 9 * SUDOKUVAL_CELLS
};

/* One slip in ten is as much as a board is expected to have. */
static inline bool is_nine_tenths(size_t part, size_t all) {
    return 10 * part >= 9 * all;
}

/* A row, a board or a pair. */
static inline bool is_whole_count(size_t cells) {
    return cells == 9 || cells == SUDOKUVAL_CELLS || cells == PAIR_CELLS;
}

static inline bool is_row_width(size_t cells) {
    return cells >= NARROWEST_ROW && cells <= WIDEST_ROW;
}

/* Has enough digits from 1 to 9 for part of a board. */
bool sudokuval_has_givens(span text);

/* Such as 5.3E+80: a board that a spreadsheet has made a number of. */
bool sudokuval_is_spreadsheet_number(span field);

/* Meant as a packed board: over NEAR_CELLS characters and nine tenths of them cells, or a
 * spreadsheet's number. */
bool sudokuval_is_board_field(span field);

/* Has enough cells, and separators that may stand for empty ones, for `least` cells. */
bool sudokuval_has_room_for(span text, size_t least);

/* How many runs of nine cells, or of three times three, look more like rows than like numbers. */
size_t sudokuval_count_packed_rows(span text);

/* Such as 0.25. */
bool sudokuval_is_decimal(span token);

/* 2024-01-05 or 5/1/24, perhaps with the time of day. */
bool sudokuval_is_date(span text);

/* 49151, 01, 3: or 8960 9. Eight digits are more likely a row, and 004 the stub of one. */
bool sudokuval_is_count(span text);

/* Such as 3,2,5;2,8,8;... but not 27 of them, which may be a board. */
bool sudokuval_is_list_of_moves(span text);

/* That, or mostly decimals and dates, whose characters are cells only by chance. */
bool sudokuval_is_statistics(span text);

#endif
