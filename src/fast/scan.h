/* Finds records whose shape is plain, and vouches for every byte of them but their cells. If the
 * cells pass the screen, the ordinary reader would have given just these boards. */
#ifndef SUDOKUVAL_SCAN_H
#define SUDOKUVAL_SCAN_H

#include "fast/screen.h"
#include "read/table.h"

typedef struct {
    size_t count;
    const char *starts[SCREEN_BATCH + 1]; /* and last, where the input goes on */
    const char *fields[2][SCREEN_BATCH];  /* 81 bytes each, in the order in which they stand */

    /* Only for grids: */
    uint32_t lines[SCREEN_BATCH + 1]; /* how many come before each start */
    char gathered[SCREEN_BATCH][SUDOKUVAL_CELLS];
} record_batch;

/* Both find up to `most` records at the start of `bytes`, which a NUL follows. */
void sudokuval_scan_lines(const table_state *table, size_t boards, span bytes, size_t most,
                          record_batch *batch);
void sudokuval_scan_grids(span bytes, size_t most, record_batch *batch);

/* Where the next line starts, or NULL unless a whole line end stands at `at`. */
static inline const char *after_line_end(const char *at) {
    if (at[0] == '\r' && at[1] != '\0') {
        return at + 1 + (at[1] == '\n');
    }
    return at[0] == '\n' ? at + 1 : NULL;
}

#endif
