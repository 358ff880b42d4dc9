/* The comments of scripts, programs and markup. */
#pragma once

#include "read/input/input.h"

enum {
    LONGEST_ID = 8 /* after a #; a longer one may be a board that is commented out */
};

typedef struct {
    bool is_code;          /* it has had a bracket; before that, a slash and a star are just text */
    const char *closer;    /* of the comment that is open, if any */
    sudokuval_place start; /* of that comment */
    LIST(char) copy;
} comment_state;

/* Returns the line with spaces for its comments. It lasts until the next call. */
span sudokuval_without_comments(comment_state *state, span line, const input *in);

/* The # of "Puzzle #3" and of a row "#2,..." starts none. */
bool sudokuval_is_comment(span text);
