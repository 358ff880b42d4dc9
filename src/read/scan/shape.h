/* What a folded line is as a whole, before it is split into tokens. */
#pragma once

#include "read/input/span.h"

typedef enum {
    SHAPE_BLANK,
    SHAPE_FENCE, /* of Markdown code */
    SHAPE_RULE,
    SHAPE_CHARACTERS, /* each but spaces and bars is meant as a cell, whatever it is */
    SHAPE_FIELDS,     /* likewise what stands between its separators */
    SHAPE_SENTENCE,   /* only words, and too long ones to be cells */
    SHAPE_TOKENS
} line_shape;

bool sudokuval_is_sentence(span line);

line_shape sudokuval_shape_of_line(span line, bool are_dashes_cells);
