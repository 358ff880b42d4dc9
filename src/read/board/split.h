#ifndef SUDOKUVAL_BOARD_SPLIT_H
#define SUDOKUVAL_BOARD_SPLIT_H

#include "read/board/cells.h"

typedef enum {
    SPACED_FREELY,
    SPACED_BY_FIELDS, /* `detail` counts the separators */
    SPACED_BY_SLOTS,  /* which matters only to a grid that has spaces for empty cells */
    SPACED_WITH_BARS, /* `detail` has a bit for each cell inside a box that a bar comes before */
    SPACED_UNEVENLY   /* in groups of unequal width, with `detail` cells in all */
} spacing_kind;

/* How a line parts its cells. Where one separator too many or out of place would shift them, all
 * rows of a grid must share it. */
typedef struct {
    spacing_kind kind;
    size_t detail;
} spacing;

spacing sudokuval_split(const line *from, cell_list *cells);

/* Whether the separators fix the places of the cells. */
static inline bool is_fixed(spacing used) {
    return used.kind != SPACED_FREELY && used.kind != SPACED_UNEVENLY;
}

#endif
