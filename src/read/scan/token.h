/* Splits a folded line into cells, separators and everything else. Spaces and quotes vanish. */
#pragma once

#include "read/scan/cell.h"
#include "read/scan/number.h"

enum {
    CLOSE_COUNT = 6, /* cells more or fewer than 81, that a slip or two may leave */
    LONG_TOKEN = 28  /* longer than three rows, and than a float as NumPy writes it */
};

typedef enum {
    TOKEN_CELLS, /* one cell, or a few packed ones: its neighbours decide */
    TOKEN_SEPARATOR,
    TOKEN_LONG,    /* so many packed cells that it stands alone */
    TOKEN_ROUNDED, /* 5.3E+80 */
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_WORD,
    TOKEN_OTHER
} token_kind;

typedef struct {
    token_kind kind;
    char mark;          /* of TOKEN_CELLS, if it is read as one cell */
    char sign;          /* of punctuation */
    bool has_pluses;    /* of a long token: they mark digits, and are no cells */
    number_kind number; /* of TOKEN_CELLS with several characters */
    size_t offset;
    size_t size;
} token;

/* Finds the first token from `offset` on. Returns false if there is none. */
bool sudokuval_next_token(span line, size_t offset, token *next);

/* The size of the \hline, \cline{1-9}, \midrule and their kind that start the text. */
size_t sudokuval_size_of_tex_rules(span text);
