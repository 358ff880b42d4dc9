/* XML is scanned as text. This only sees to it that a file is not cut short, and that each game of
 * OpenSudoku has its board. */
#pragma once

#include "read/finding.h"

typedef struct {
    uint64_t first_line; /* of the document that is open; otherwise 0 */
    char root_end[32];   /* the start of the tag that closes it, once that is known */
} markup_state;

/* Returns whether the line, which has so many boards, belongs to a document. */
bool sudokuval_follow_markup(markup_state *state, findings *found, span line, sudokuval_place place,
                             size_t boards);
