#ifndef SUDOKUVAL_SCAN_H
#define SUDOKUVAL_SCAN_H

#include "fast/screen.h"
#include "read/table.h"

/* Whole lines that hold their boards as the last line did. */
typedef struct {
    size_t count;
    const char *starts[SCREEN_BATCH + 1]; /* and last, where the line after them starts */
    const char *fields[2][SCREEN_BATCH];  /* in the order in which they stand */
} line_batch;

/* Finds up to `most` lines at the start of `bytes`, which a NUL follows. Each has `boards` fields
 * of 81 bytes that are still to be screened; if those pass, the ordinary reader would give just
 * them. */
void sudokuval_scan_lines(const table_state *table, size_t boards, span bytes, size_t most,
                          line_batch *batch);

#endif
