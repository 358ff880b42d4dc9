/* The errors at which reading stops. */
#ifndef SUDOKUVAL_LAYOUT_STOPS_H
#define SUDOKUVAL_LAYOUT_STOPS_H

#include "read/layout/events.h"

/* Says why the source has no byte at `index`. The end of the input is no trouble. */
void sudokuval_stop_reading(events *out, source *in, size_t index);

/* A comment that may span lines. */
typedef struct {
    const char *start;
    const char *end;
    const char *trouble; /* if it is never closed */
} comment_style;

extern const comment_style sudokuval_block_comment;
extern const comment_style sudokuval_markup_comment;

/* Takes the comment that the source starts with. Returns false if it is never closed. */
bool sudokuval_skip_comment(source *in, const comment_style *style);

/* For a comment at `place` that has run to where the source now stands, and has not closed. */
void sudokuval_stop_in_comment(events *out, source *in, sudokuval_place place,
                               const comment_style *style);

/* Returns whether an input that starts with these bytes is known not to be text. */
bool sudokuval_stop_at_signature(events *out, span first_line);

#endif
