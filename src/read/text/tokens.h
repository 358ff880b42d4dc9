/* The tokens that JSON shares with arrays as programs write them. A token is a slice of what the
 * source has ahead; finding one takes nothing from the source. */
#ifndef SUDOKUVAL_TEXT_TOKENS_H
#define SUDOKUVAL_TEXT_TOKENS_H

#include "read/text/source.h"

typedef enum {
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_COMMA, /* or a semicolon */
    TOKEN_SIGN,  /* what follows a key: one of : = => := */
    TOKEN_STRING,
    TOKEN_WORD, /* or a number */
    TOKEN_COMMENT,
    TOKEN_LINE_END,
    TOKEN_CUT_STRING,   /* its line ends before it does */
    TOKEN_STRAY_ESCAPE, /* a word with a backslash, which belongs in a string */
    TOKEN_CUT_COMMENT,
    TOKEN_TOO_LONG, /* it goes on beyond LINE_LIMIT */
    TOKEN_END       /* of the input, or of what can be read of it */
} token_kind;

typedef struct {
    token_kind kind;
    char first; /* folded; of a string, its quote */
    /* Of the bytes up to `end`. Of printable text in a string, just OPENER and ESCAPE are sure. */
    classes present;
    size_t start;
    size_t end;
    size_t text_start; /* of a word, or of what a string holds */
    size_t text_end;
} bracket_token;

/* Finds the first token from `index` on. */
void sudokuval_token_at(source *in, size_t index, bracket_token *next);

/* Reads on in the string that `opened` starts, from its `text_start`. */
void sudokuval_finish_string(source *in, bracket_token *opened, bool curly);

/* Of the TOKEN_SIGN at `index`, which starts with `first`. */
static inline size_t end_of_sign(source *in, size_t index, char first) {
    return index + 1 + (byte_at(in, index + 1) == (first == ':' ? '=' : '>'));
}

static inline span text_of(const source *in, const bracket_token *scalar) {
    return span_ahead(in, scalar->text_start, scalar->text_end);
}

#endif
