#ifndef SUDOKUVAL_LAYOUT_OPENING_H
#define SUDOKUVAL_LAYOUT_OPENING_H

#include "read/text/source.h"

typedef enum {
    OPENS_NOTHING,
    OPENS_JSON,     /* brackets that are data even if they break */
    OPENS_DATA,     /* brackets where data is expected, as after name = */
    OPENS_BRACKETS, /* any others that may hold a board */
    OPENS_LINE_COMMENT,
    OPENS_BLOCK_COMMENT,
    OPENS_MARKUP_COMMENT
} opening_kind;

typedef struct {
    opening_kind kind;
    size_t index;
} opening;

/* Offsets of the input. */
typedef struct {
    uint64_t tried_until;  /* brackets before this are ordinary characters */
    uint64_t quoted_until; /* text before this is inside a string */
} opening_state;

/* The first thing that opens in the source's next `size` bytes, which are the rest of a line.
 * `after_brackets`: they follow brackets on that line. It may move the window. */
opening sudokuval_find_opening(opening_state *state, source *in, size_t size, bool after_brackets);

#endif
