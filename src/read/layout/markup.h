#ifndef SUDOKUVAL_LAYOUT_MARKUP_H
#define SUDOKUVAL_LAYOUT_MARKUP_H

#include "read/layout/events.h"

typedef enum {
    MARKUP_IN_TEXT,
    MARKUP_IN_TAG,
    MARKUP_IN_VALUE,
    MARKUP_IN_OTHER /* a closing tag, a declaration or CDATA */
} markup_mode;

typedef struct {
    bool seen;
    markup_mode mode;
    uint64_t depth;       /* of open elements */
    sudokuval_place root; /* the outermost of them */
    sudokuval_place tag;
    const char *ending; /* of a value or of other markup */
    snippet element;    /* the name of the element whose start tag came last */
    snippet attribute;
    bool has_data;
    size_t rows; /* values and texts in a row that are each nine cells */
} markup_state;

typedef enum {
    MARKUP_GOES_ON,
    MARKUP_ENDED,
    MARKUP_STOPPED /* so has the input */
} markup_status;

/* Whether markup starts with this line. */
bool sudokuval_starts_markup(const markup_state *state, span text);

/* Reads one piece of text or one attribute. Markup ends with the line that closes its elements. */
markup_status sudokuval_read_markup(markup_state *state, source *in, events *out);

#endif
