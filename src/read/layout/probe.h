#ifndef SUDOKUVAL_LAYOUT_PROBE_H
#define SUDOKUVAL_LAYOUT_PROBE_H

#include "read/text/source.h"

typedef enum {
    PROBE_CLOSED,
    PROBE_UNFINISHED, /* it reads as data up to the input's end, or as far as can be seen */
    PROBE_FAILED
} probe_outcome;

typedef struct {
    probe_outcome outcome;
    size_t end;    /* of what it looked at */
    size_t resume; /* no bracket between the first and this is worth another try */
    bool several_lines;
    bool has_keys;
    bool has_structure; /* strings or other brackets */
} probe;

/* Whether the bracket at `index` starts as JSON does, and so is data even if it breaks later. */
bool sudokuval_starts_like_json(source *in, size_t index);

/* Looks at what follows the bracket at `index`, taking nothing. */
probe sudokuval_probe(source *in, size_t index);

#endif
