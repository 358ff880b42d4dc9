/* One cell as it is written, and the ways to spell one. */
#pragma once

#include "base/utf8.h"
#include "read/input/fold.h"

enum {
    SHORTEST_ROW = 7,       /* nine cells, less two slips */
    WIDEST_WITH_SLIPS = 12, /* nine cells, a label and two slips */
    CELLS_PER_SLIP = 8      /* with more letters, a long token is a hash or a word */
};

/* A cell's mark is its digit, its empty mark, or one of these: */
enum {
    MARK_NONE = '\0',  /* it is no cell */
    MARK_VACANT = ' ', /* nothing between two separators */
    MARK_NULL = 'n',   /* null, NaN, -1 and their kind */
    MARK_BAD = '!',    /* a letter or a sign */
    MARK_PENCIL = 'p', /* rising digits */
    MARK_NUMBER = '#'  /* any other number */
};

typedef struct {
    sudokuval_place place;
    char mark;
    char shown[7]; /* the start of its text, for messages; no NUL if it is full */
} raw_cell;

/* A digit or an empty mark. */
static inline bool is_cell(char c) {
    return is_digit(c) || is_one_of(c, "._-*?xX");
}

static inline size_t count_marks(const raw_cell *cells, size_t count, char mark) {
    size_t found = 0;
    for (size_t i = 0; i < count; i++) {
        if (cells[i].mark == mark) {
            found++;
        }
    }
    return found;
}

static inline size_t count_filled_cells(const raw_cell *cells, size_t count) {
    size_t filled = 0;
    for (size_t i = 0; i < count; i++) {
        if (is_filled(cells[i].mark)) {
            filled++;
        }
    }
    return filled;
}

static inline char mark_of(char c) {
    return (char)(is_cell(c) ? c : MARK_BAD);
}

/* Stores the one character at this offset as a cell. */
static inline void read_cell(const folded_line *line, size_t offset, raw_cell *cell) {
    const char c = line->text.at[offset];
    *cell = (raw_cell){place_in_line(line, offset), mark_of(c), {c}};
    if (c & NON_ASCII) {
        encode_utf8(line->codes[c & (NON_ASCII - 1)], cell->shown);
    }
}

/* The mark of text that spells exactly one cell, or else MARK_NONE. Any one character has a mark,
 * if only MARK_BAD. */
char sudokuval_spelled_cell(span text);

/* The mark of other text, should it stand in the place of one cell. */
char sudokuval_number_mark(span text);

/* The size of the pencil marks in brackets that start the text, such as {15}; or else 0. */
size_t sudokuval_size_of_notes(span text);

bool sudokuval_is_null_word(span text);
