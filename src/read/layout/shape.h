/* What a line would be as a row of a table, or as its header. These look, and take nothing. */
#ifndef SUDOKUVAL_LAYOUT_SHAPE_H
#define SUDOKUVAL_LAYOUT_SHAPE_H

#include "read/text/fields.h"

enum {
    SEPARATOR_KINDS = 4
};

/* Comma, semicolon, tab and bar, in the order in which they are tried. */
static inline classes separator_number(size_t kind) {
    return (classes)COMMA << kind;
}

typedef struct {
    classes separator;
    size_t size; /* in bytes, which a quoted field may carry over several lines */
    bool several_lines;
    bool too_long; /* it may go on, but further than can be seen */
    size_t width;
    size_t boards;     /* fields that are each a board, or meant as one */
    size_t columns[2]; /* of the first two, from 0 */
    bool is_pair;      /* two are so plainly fields that they need no header */
    bool has_long;     /* some field has room for a board */
    bool in_brackets;  /* such a field stands inside brackets that other fields open or close */
    bool has_row_name; /* it starts as R starts a row, with a field that the header leaves out */
    sudokuval_place place;
} row_shape;

/* Of the row that starts with the source's next line, whose size is `line_size`. */
row_shape sudokuval_shape_of(source *in, size_t line_size, classes present, classes separator);

/* How many columns the line would head, or 0 if it could not. */
size_t sudokuval_header_width(span bytes, classes separator);

/* Columns that each hold one cell, under labels that count up. */
typedef struct {
    size_t boards; /* 0, 1 or 2 */
    size_t first[2];
} cell_columns;

cell_columns sudokuval_find_cell_columns(span bytes, classes separator);

#endif
