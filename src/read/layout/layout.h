/* The layouts, and which of them reads what. One of these reads the input, and one more each piece
 * of text inside it. A piece has lines and brackets, but no tables, markup or comments. */
#ifndef SUDOKUVAL_LAYOUT_LAYOUT_H
#define SUDOKUVAL_LAYOUT_LAYOUT_H

#include "read/layout/brackets.h"
#include "read/layout/lines.h"
#include "read/layout/markup.h"
#include "read/layout/opening.h"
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

/* The caller opens the source first. Only the input itself has a table, and `scratch`, which has
 * room for LINE_LIMIT bytes and is free whenever no piece is open. */
void sudokuval_begin_layout(layout *reading, table_state *table, char *scratch);

/* Reads on a little, and may queue events. All earlier ones must have been taken. */
void sudokuval_step(layout *reading);

/* Gives what the waiting lines make, without reading on. */
void sudokuval_flush_layout(layout *reading);

/* The first byte that it may want to read again, or NO_PIN. */
uint64_t sudokuval_pin_of(const layout *reading);

/* Whether it stands at a line's start with nothing waiting. If so, mixes all that bears on how
 * later lines are read into `state`. */
bool sudokuval_layout_rests(const layout *reading, uint64_t *state);

#endif
