/* A string or a word in brackets, as a value of the array around it. */
#ifndef SUDOKUVAL_LAYOUT_SCALAR_H
#define SUDOKUVAL_LAYOUT_SCALAR_H

#include "read/board/array.h"
#include "read/text/piece.h"
#include "read/text/tokens.h"

/* Decodes its text if need be. A row's cells go to `cells`, with their places in the source. */
value sudokuval_judge_token(const excerpt *text, const bracket_token *scalar, cell_list *cells);

#endif
