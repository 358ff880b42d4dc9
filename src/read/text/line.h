/* A line, or any stretch of one: its folded text, tied to its bytes and its place. */
#ifndef SUDOKUVAL_TEXT_LINE_H
#define SUDOKUVAL_TEXT_LINE_H

#include "read/text/span.h"
#include "sudokuval.h"

typedef struct {
    span text;             /* folded, without the spaces around it */
    classes present;       /* all that occur in `text`, and perhaps SPACE */
    const char *origin;    /* where the folded text starts, spaces included */
    sudokuval_place place; /* of `origin` */
    span bytes;            /* as they stand in the input */
} line;

/* The start of some bytes, kept in case a message needs them. */
typedef struct {
    uint8_t size;
    char bytes[47];
} snippet;

static inline span span_of_snippet(const snippet *kept) {
    return (span){kept->bytes, kept->bytes + kept->size};
}

/* A snippet as a message shows it: short, UTF-8, and free of control characters. */
typedef struct {
    char text[48];
} quotation;

/* `present` has the classes of the bytes. If they need folding, their text goes to `folded`, which
 * is at least as long. */
line sudokuval_make_line(span bytes, classes present, sudokuval_place place, char *folded);

line sudokuval_part_of(const line *whole, span part);

snippet sudokuval_snip_bytes(span bytes);

snippet sudokuval_snip(const line *from, span part);

quotation sudokuval_quote(const snippet *kept);

static inline sudokuval_place place_of(const line *in, const char *at) {
    return (sudokuval_place){in->place.line, in->place.column + (uint64_t)(at - in->origin)};
}

static inline sudokuval_place start_of(const line *in) {
    return place_of(in, in->text.start);
}

#endif
