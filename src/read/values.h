#ifndef SUDOKUVAL_VALUES_H
#define SUDOKUVAL_VALUES_H

#include "read/cells.h"
#include "read/tokens.h"

typedef enum {
    VALUE_OTHER,
    VALUE_ROW,      /* `row` has its cells, of any number */
    VALUE_FRAGMENT, /* a few rows or many cells: damage if it stands among boards */
    VALUE_BOARD     /* `board` has it, sound or damaged */
} value_kind;

/* What a string, a bare word or an array turned out to be. */
typedef struct {
    value_kind kind;
    sudokuval_place place;
    char symbol; /* what it is as a cell */
    quote text;  /* if that is SYMBOL_BAD */
    const cell_list *row;
    cell_list scratch;
    entry board;
} bracket_value;

/* The elements of an open array, seen both as cells and as rows. */
typedef struct {
    sudokuval_place place;
    cell_list as_cells;
    cell_list as_rows;
    size_t full_rows;  /* of 9 cells */
    size_t near_rows;  /* of 8 to 10 */
    size_t alike_rows; /* as wide as the first */
    size_t first_width;
    struct {
        bool found;
        size_t index;
        size_t width;
        sudokuval_place place;
    } odd_row; /* the first element that is not a full row */
} element_list;

/* Makes the value a board, and returns its entry for the caller to judge or fault. */
entry *sudokuval_make_board(bracket_value *result);

void sudokuval_begin_elements(element_list *elements, sudokuval_place place);

void sudokuval_add_element(element_list *elements, const bracket_value *element);

/* `scalar` is a string or a bare word. */
void sudokuval_judge_scalar(bracket_token *scalar, bracket_value *result);

void sudokuval_judge_array(const element_list *elements, bracket_value *result);

#endif
