#ifndef SUDOKUVAL_MARKUP_H
#define SUDOKUVAL_MARKUP_H

#include "read/line.h"

typedef struct {
    bool seen;
    uint64_t depth;       /* of open elements */
    sudokuval_place root; /* the outermost of them */
} markup_state;

/* If the line, which has not been taken, starts markup, switches the reader to it. */
bool sudokuval_enter_markup(sudokuval_reader *reader, const line *next);

/* Reads one tag. After the line on which the outermost element closes, switches back to lines. */
void sudokuval_read_markup(sudokuval_reader *reader);

#endif
