#ifndef SUDOKUVAL_LAYOUT_BRACKETS_H
#define SUDOKUVAL_LAYOUT_BRACKETS_H

#include "read/board/array.h"
#include "read/layout/events.h"

/* An open bracket. Arrays and objects are not told apart: a value has a key or it has none. */
typedef struct {
    char opener;
    bool is_call;           /* such as array( */
    bool in_first_argument; /* of a call, which stands for that argument */
    bool is_group;          /* it has had something to hand on, and so has opened one */
    bool after_value;       /* one has come since the last comma */
    bool after_brackets;    /* the last value was in brackets */
    bool has_scalars;
    bool has_gaps; /* two commas have had nothing between them */
    bool has_key;
    bool key_is_label; /* such as row1 */
    array elements;
} bracket_frame;

typedef struct {
    size_t depth;
    uint64_t first_line;
    bool may_be_json_line;                 /* it starts a line with { */
    bool after_json_line;                  /* so did the last value, and it closed on that line */
    size_t lone_row;                       /* its cells, if the last value was just a row */
    char long_quote;                       /* of a string that is being handed on in parts */
    bracket_frame frames[DEPTH_LIMIT + 1]; /* frames[0] is the line, outside all brackets */
} brackets_state;

typedef enum {
    BRACKETS_GO_ON,
    BRACKETS_CLOSED,
    BRACKETS_BROKEN, /* the rest of the line is lost */
    BRACKETS_STOPPED /* so is the rest of the input */
} brackets_status;

/* The source's next byte opens them. */
void sudokuval_enter_brackets(brackets_state *state, const source *in);

/* Reads until there is something to hand on. */
brackets_status sudokuval_read_brackets(brackets_state *state, source *in, events *out);

#endif
