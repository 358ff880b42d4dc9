/* What a line is as a whole, before any of its tokens is looked at. */
#pragma once

#include "read/span.h"

typedef enum {
    SHAPE_BLANK,
    SHAPE_FENCE, /* of Markdown code */
    SHAPE_RULE,
    SHAPE_CHARACTERS, /* each is meant as a cell of one row or board, whatever it is */
    SHAPE_TOKENS
} line_shape;

/* For a folded line. */
line_shape sudokuval_shape_of_line(span line, bool may_be_board_of_dashes);
