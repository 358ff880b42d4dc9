#ifndef SUDOKUVAL_TEXT_H
#define SUDOKUVAL_TEXT_H

#include "read/table.h"

typedef enum {
    TEXT_WORDS,
    TEXT_LABELLED, /* words, and a field of nine cells */
    TEXT_NUMBER,   /* a count or a date */
    TEXT_SCRAP,    /* no word, and too little to be a row */
    TEXT_RECORD    /* brackets that held no board */
} text_kind;

typedef struct {
    text_kind kind;
    sudokuval_place place;
    size_t width; /* in cells, if it were a row */
    quote excerpt;
    heading as_header;
} text_line;

enum {
    TEXT_LIMIT = 64
};

typedef struct {
    uint64_t seen;
    size_t first; /* `lines` is a ring */
    size_t count;
    size_t numbers;  /* of those that wait, or did until the ring was full */
    size_t labelled; /* likewise */
    text_line lines[TEXT_LIMIT];
} text_state;

typedef enum {
    ABOVE_GRID,
    ABOVE_BOARD, /* of any other layout */
    ABOVE_NOTHING
} text_position;

/* Keeps a line until the next record shows what it is. */
void sudokuval_hold_text(sudokuval_reader *reader, const text_line *text);

/* The waiting line at `index`, the oldest being 0. */
const text_line *sudokuval_waiting_text(const sudokuval_reader *reader, size_t index);

void sudokuval_settle_text(sudokuval_reader *reader, text_position position);

/* Settles the waiting text as titles, a table's header at `index`, and rows that lack a board. */
void sudokuval_settle_header(sudokuval_reader *reader, size_t index);

#endif
