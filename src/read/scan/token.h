/* Splits a folded line into cells, separators and everything else. Spaces and quotes vanish. */
#pragma once

#include "read/span.h"

/* A cell's mark is its digit, its empty mark, or one of these. */
enum {
    MARK_VACANT = ' ', /* nothing between two separators */
    MARK_NULL = 'n',   /* null, NaN, -1 and their kind */
    MARK_BAD = '!',    /* a letter or a sign */
    MARK_PENCIL = 'p', /* rising digits */
    MARK_NUMBER = '#'  /* any other number */
};

enum {
    CLOSE_COUNT = 6, /* cells more or fewer than 81, that a slip or two may leave */
    LONG_TOKEN = 28  /* longer than three rows, and than a float as NumPy writes it */
};

typedef enum {
    TOKEN_CELLS,     /* one cell, or a few packed ones: its neighbours decide */
    TOKEN_LONG,      /* so many packed cells that it stands alone */
    TOKEN_ROUNDED,   /* 5.3E+80 */
    TOKEN_SEPARATOR, /* its mark says which */
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_WORD,
    TOKEN_OTHER
} token_kind;

typedef struct {
    token_kind kind;
    char mark; /* if it is read as one cell */
    size_t offset;
    size_t size;
} token;

/* Replaces a token, or one that is all zero, by the next. Returns false at the end of the line. */
bool sudokuval_next_token(span line, token *next);

bool sudokuval_is_null_word(span text);

/* A digit or an empty mark. */
static inline bool is_cell(char c) {
    return is_digit(c) || c == '.' || c == '_' || c == '-' || c == '*' || c == '?' ||
           (c | 0x20) == 'x';
}
