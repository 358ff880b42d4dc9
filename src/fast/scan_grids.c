/* Grids of nine plain rows: packed, or with one space or comma between cells. Only empty lines
 * may come between grids. */
#include "fast/scan.h"

enum {
    LONGEST_GRID = 9 * (17 + 3) /* with a space and a CRLF after each row */
};

/* Returns where the next line starts, or NULL. */
static const char *gather_row(const char *row, char between, char *cells) {
    if (between != ' ' && between != ',') {
        memcpy(cells, row, 9);
        return after_line_end(row + 9);
    }
    bool parted = true;
    for (size_t i = 0; i < 8; i++) {
        cells[i] = row[2 * i];
        parted &= row[2 * i + 1] == between;
    }
    cells[8] = row[16];
    return parted ? after_line_end(row + 17 + (row[17] == ' ')) : NULL;
}

void sudokuval_scan_grids(span bytes, size_t most, record_batch *batch) {
    batch->starts[0] = bytes.start;
    batch->lines[0] = 0;
    for (batch->count = 0; batch->count < most; batch->count++) {
        const size_t grid = batch->count;
        uint32_t lines = batch->lines[grid] + 9;
        for (const char *next = NULL; (next = after_line_end(bytes.start)); lines++) {
            bytes.start = next;
        }
        if (length_of(bytes) < LONGEST_GRID) {
            return;
        }
        const char between = bytes.start[1];
        for (size_t row = 0; row < 9; row++) {
            bytes.start = gather_row(bytes.start, between, batch->gathered[grid] + 9 * row);
            if (!bytes.start) {
                return;
            }
        }
        batch->fields[0][grid] = batch->gathered[grid];
        batch->starts[grid + 1] = bytes.start;
        batch->lines[grid + 1] = lines;
    }
}
