/* Which values in brackets are boards.
 *
 * - A board is an array of 81 cells, or of nine rows. A row is an array or a string of nine.
 * - What comes near one of these is damage, as is another size of Sudoku.
 * - Less is a fragment, which is damage only where boards stand. All else is some other value. */
#ifndef SUDOKUVAL_BOARD_ARRAY_H
#define SUDOKUVAL_BOARD_ARRAY_H

#include "read/board/board.h"
#include "read/board/cells.h"

typedef enum {
    VALUE_OTHER,
    VALUE_CELL,
    VALUE_LOOSE_CELLS, /* `size` of them, among bars or the like */
    VALUE_RULE,        /* a string such as "---+---+---" */
    VALUE_ROW,         /* `row` has its cells, of any number */
    VALUE_NUMBER_ROW,  /* nine digits without quotes, which may be just a number */
    VALUE_FRAGMENT,    /* of `size` cells */
    VALUE_BOARD        /* sound or damaged */
} value_kind;

/* What a string, a word or an array turned out to be. */
typedef struct {
    value_kind kind;
    sudokuval_place place;
    char symbol; /* of a cell */
    span text;   /* for a message, should a cell have been here */
    size_t size;
    const cell_list *row;
    bool wraps_row; /* a string with a row among other text */
} value;

/* The elements of an open array, seen both as cells and as rows. */
typedef struct {
    sudokuval_place place;
    size_t run; /* of cells, up to the last element */
    size_t longest_run;
    unsigned digits_seen; /* a bit for each */
    size_t full_rows;     /* of 9 cells */
    size_t near_rows;     /* of 8 to 10 */
    size_t wrapped_rows;  /* in strings among other text */
    size_t alike_rows;    /* as wide as the first */
    size_t first_width;
    size_t number_rows;
    size_t zeros; /* in those */
    bool has_leading_zero;
    size_t labelled_rows; /* under keys such as row1 */
    size_t box_groups;    /* three cells with no comma before them, as in 530 070 000 */
    size_t fragments;
    size_t size; /* cells in all, those of rows and fragments included */
    struct {
        bool found;
        size_t index;
        size_t width;
        sudokuval_place place;
    } odd_row; /* the first element that is not a full row */
    cell_list as_cells;
    cell_list as_rows;
} array;

void sudokuval_begin_array(array *elements, sudokuval_place place);

void sudokuval_add_element(array *elements, const value *element);

/* The same for a digit, only quicker. */
void sudokuval_add_digit(array *elements, char digit, sudokuval_place place);

/* What a string or a word is, short of a board. A row's cells go to `cells`. */
value sudokuval_judge_scalar(const line *text, bool quoted, cell_list *cells);

/* If it is a board or a fragment, that goes to `board`. A row's cells stay in `elements`. */
value sudokuval_judge_array(const array *elements, found_board *board);

/* The first element again, if it is a cell or a row. */
value sudokuval_first_element(const array *elements);

#endif
