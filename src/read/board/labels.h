/* Labels that count up: 0 or 1, A, r1, V1, Row 1:, [1,]. */
#ifndef SUDOKUVAL_BOARD_LABELS_H
#define SUDOKUVAL_BOARD_LABELS_H

#include "read/text/span.h"

typedef struct {
    uint64_t style; /* shared by the labels of one series */
    unsigned index; /* A is 1 */
    bool of_column; /* its prefix says that it names a column or a box */
} label;

/* Takes a label off the front of `rest`, if one is there. */
bool sudokuval_take_label(span *rest, label *taken);

/* Whether the text is a label and no more. */
bool sudokuval_is_label(span text, label *found);

static inline bool starts_series(label first) {
    return first.index <= 1;
}

static inline bool follows(label earlier, label later) {
    return later.style == earlier.style && later.index == earlier.index + 1;
}

/* Whether the line is nine labels that count up, perhaps after a mark in the corner. */
bool sudokuval_is_label_line(span text);

#endif
