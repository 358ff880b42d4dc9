/* A line of the input, or a string within one: its folded text, tied to its bytes and its place. */
#ifndef SUDOKUVAL_LINE_H
#define SUDOKUVAL_LINE_H

#include "read/source.h"

typedef struct {
    span text;             /* folded, without the spaces around it */
    classes present;       /* all that occur in `text` */
    const char *origin;    /* where the folded text starts, spaces included */
    sudokuval_place place; /* of `origin` */
    span bytes;            /* as they stand in the input */
} line;

typedef enum {
    LINE_WHOLE,
    LINE_TOO_LONG, /* the line holds just its start */
    LINE_AT_NUL,   /* likewise */
    LINE_FAILED,
    LINE_NONE
} line_status;

/* A piece of the input for a message: short, UTF-8, and free of control characters. */
typedef struct {
    char text[48];
} quote;

/* Looks at the next line without taking it. `folded` has room for LINE_LIMIT characters. */
line_status sudokuval_peek_line(source *input, char *folded, line *next);

void sudokuval_take_line(source *input, const line *whole);

/* Makes a line of `bytes`, with its text in `folded`, which is at least as long. */
line sudokuval_fold(span bytes, sudokuval_place place, char *folded);

line sudokuval_part_of(const line *whole, span part);

quote sudokuval_quote(const line *from, span part);

static inline sudokuval_place place_of(const line *in, const char *at) {
    return (sudokuval_place){in->place.line, in->place.column + (uint64_t)(at - in->origin)};
}

static inline sudokuval_place start_of(const line *in) {
    return place_of(in, in->text.start);
}

#endif
