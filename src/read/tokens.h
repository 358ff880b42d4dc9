#ifndef SUDOKUVAL_TOKENS_H
#define SUDOKUVAL_TOKENS_H

#include "read/line.h"

typedef enum {
    TOKEN_OPEN,
    TOKEN_CALL, /* a name and its opening parenthesis: array( */
    TOKEN_CLOSE,
    TOKEN_COMMA,
    TOKEN_KEY, /* a string or a bare word, and the :, = or => after it */
    TOKEN_STRING,
    TOKEN_BARE, /* a number or a word */
    TOKEN_LINE_END,
    TOKEN_BROKEN_STRING, /* its line ends before it does */
    TOKEN_END            /* of the input, or of what can be read of it */
} token_kind;

enum {
    TOKEN_LIMIT = 4096 /* a longer token keeps only its start, which is already no board */
};

typedef struct {
    token_kind kind;
    char bracket;
    sudokuval_place place;
    line text; /* of a key, a string or a bare word */
    char bytes[TOKEN_LIMIT];
    char folded[TOKEN_LIMIT];
} bracket_token;

/* Outside brackets a line's end is a token; `nested` makes it white space. */
void sudokuval_next_token(source *input, bool nested, bracket_token *next);

#endif
