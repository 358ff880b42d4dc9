/* The one splitter: fields between separators, quoted as in RFC 4180.
 *
 * A field is quoted if it starts with a quote, and a separator or the end follows its closing
 * quote, spaces aside. Any other quote is an ordinary character. */
#ifndef SUDOKUVAL_TEXT_FIELDS_H
#define SUDOKUVAL_TEXT_FIELDS_H

#include "read/text/source.h"

typedef struct {
    span whole;   /* from separator to separator */
    span content; /* without the spaces and quotes around it */
    bool quoted;
} field;

typedef struct {
    span rest;
    classes separators;
    bool done;
} splitter;

static inline splitter split_at(span text, classes separators) {
    return (splitter){.rest = text, .separators = separators};
}

/* Returns false after the last field. Even empty text has one. */
bool sudokuval_next_field(splitter *fields, field *next);

bool sudokuval_has_odd_quotes(span text);

/* The size of the row that starts with the source's next line, whose size is `line_size`. A quoted
 * field carries a row on over line ends. Returns 0 if it would go on for too long to tell. */
size_t sudokuval_measure_row(source *in, size_t line_size, classes separators);

#endif
