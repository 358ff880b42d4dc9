/* Where one run of the layouts stands, and how it comes to an end. */
#ifndef SUDOKUVAL_LAYOUT_READING_H
#define SUDOKUVAL_LAYOUT_READING_H

#include "read/layout/brackets.h"
#include "read/layout/lines.h"
#include "read/layout/markup.h"
#include "read/layout/opening.h"
#include "read/layout/stops.h"
#include "read/layout/table.h"

typedef enum {
    AT_PIECE_START,
    AT_LINE_START,
    IN_LINE, /* a line that is read in parts, around its brackets and comments */
    IN_BRACKETS,
    IN_BROKEN_LINE,
    IN_MARKUP,
    AT_END
} layout_mode;

/* A line that is read in parts. */
typedef struct {
    position start;
    opening_kind next; /* what the source stands at */
    uint64_t end;      /* the offset of the line's end, or of as much as could be seen */
    bool is_cut;       /* the latter */
    bool is_json;
    bool has_text;
    text_line as_text;
} parted_line;

typedef struct {
    layout_mode mode;
    source in;
    char *scratch;
    bool after_markup_comment;
    opening_state openings;
    parted_line parts;
    markup_state markup;
    table_state *table; /* NULL in a piece */

    /* These end in large arrays, which stay untouched until they are needed. */
    lines_state lines;
    events out;
    brackets_state brackets;
} layout;

/* Gives what the waiting lines make, without reading on. */
void sudokuval_flush_layout(layout *reading);

/* Ends it, since the source has no byte at `index`. */
void sudokuval_end_layout(layout *reading, size_t index);

/* Takes the comment that the source starts with. One that is never closed ends it. */
void sudokuval_pass_comment(layout *reading, const comment_style *style);

#endif
