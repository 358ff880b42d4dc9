/* Rows with something around them: a label before, a note after, or the quotes and brackets of a
 * statement in a program. Each function finds the part that may be the row. */
#ifndef SUDOKUVAL_BOARD_WRAPPING_H
#define SUDOKUVAL_BOARD_WRAPPING_H

#include "read/board/labels.h"
#include "read/board/rows.h"

typedef enum {
    WRAPPED_NOT,
    WRAPPED_IN_LABEL,
    WRAPPED_IN_LIST,     /* after a bullet, or the > of a quotation */
    WRAPPED_IN_CODE,     /* row = "..."; or rows[0] = [...] */
    WRAPPED_IN_ARGUMENT, /* in brackets inside others: add([...]) */
    WRAPPED_AT_START,    /* a string or an element opens before it: grid = """... */
    WRAPPED_AT_END       /* and here closes */
} wrapping;

/* A label or a bullet may as well be a cell too many, unless the other rows have one too. */
static inline bool needs_series(wrapping kind) {
    return kind == WRAPPED_IN_LABEL || kind == WRAPPED_IN_LIST;
}

typedef struct {
    wrapping kind;
    label name; /* if it has one */
    bool after_words;
    grid_row row;
} inner_row;

/* Makes the text a row if it is nine cells, mostly good, before any note. */
bool sudokuval_read_row(const line *text, bool may_have_note, grid_row *row);

void sudokuval_unwrap_row(const line *text, bool may_have_note, inner_row *inner);

#endif
