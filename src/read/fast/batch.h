/* Records that fit a template go through in batches. Their other bytes are matched, their cells
 * gathered, and their boards screened. */
#pragma once

#include "kernel/screen.h"
#include "read/fast/template.h"

typedef struct {
    const record_template *template;
    sudokuval_options options;
    size_t count;
    const char *starts[MOST_SEGMENTS][SCREEN_BATCH + 1]; /* of each segment of each record */
    const char *boards[2][SCREEN_BATCH];
    uint8_t filled[SCREEN_BATCH]; /* of the last board of each */
    gathered_board gathered[2][SCREEN_BATCH];
} record_batch;

/* Fills the batch with up to `most` records from the start of `text`, and returns how many of them
 * pass. Then starts[0] has where each of those starts, and where the last ends. */
size_t sudokuval_screen_batch(record_batch *batch, span text, size_t most);
