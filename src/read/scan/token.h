/* From a line of the input to its tokens. */
#pragma once

#include "read/input/input.h"

/* ---- fold.c: each character becomes one plain byte. Escapes are undone here, however deeply they
 * nest, so no container decodes its strings, and places stay those of the input. ---- */

#define NON_ASCII 0x80 /* the bit of a character that has no plain form */

typedef struct {
    memory_pool *memory;
    LIST(char) text;
    LIST(uint32_t) columns;
} fold_buffer;

typedef struct {
    span text;
    sudokuval_place start;
    const uint32_t *columns;   /* of each character, from `start`; NULL if they are its offset */
    uint32_t codes[NON_ASCII]; /* the latest character that each NON_ASCII byte has stood for */
} folded_line;

/* Folds the first line of `text`, which may end in an escaped line end, and moves `text` and
 * `place` past it. The result lasts until the buffer is used again. */
void sudokuval_fold_line(fold_buffer *to, span *text, sudokuval_place *place, folded_line *line);

static inline sudokuval_place place_in_line(const folded_line *line, size_t offset) {
    const size_t column = line->columns ? line->columns[offset] : offset;
    return (sudokuval_place){line->start.line, line->start.column + column};
}

/* ---- line.c: what a folded line is as a whole ---- */

typedef enum {
    SHAPE_BLANK,
    SHAPE_FENCE, /* of Markdown code */
    SHAPE_RULE,
    SHAPE_CHARACTERS, /* each but spaces and bars is meant as a cell, whatever it is */
    SHAPE_FIELDS,     /* likewise what stands between its separators */
    SHAPE_SENTENCE,   /* only words, and too long ones to be cells */
    SHAPE_TOKENS
} line_shape;

line_shape sudokuval_shape_of_line(span line, bool are_dashes_cells);

/* ---- token.c: cells, separators and everything else. Spaces and quotes vanish. ---- */

enum {
    CLOSE_COUNT = 6, /* cells more or fewer than 81, that a slip or two may leave */
    LONG_TOKEN = 28, /* longer than three rows, and than a float as NumPy writes it */

    /* A cell's mark is its digit, its empty mark, or one of these: */
    MARK_VACANT = ' ', /* nothing between two separators */
    MARK_NULL = 'n',   /* null, NaN, -1 and their kind */
    MARK_BAD = '!',    /* a letter or a sign */
    MARK_PENCIL = 'p', /* rising digits */
    MARK_NUMBER = '#'  /* any other number */
};

typedef enum {
    TOKEN_CELLS,     /* one cell, or a few packed ones: its neighbours decide */
    TOKEN_SEPARATOR, /* its mark says which */
    TOKEN_LONG,      /* so many packed cells that it stands alone */
    TOKEN_ROUNDED,   /* 5.3E+80 */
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

/* A digit or an empty mark. */
static inline bool is_cell(char c) {
    return is_digit(c) || is_one_of(c, "._-*?xX");
}
