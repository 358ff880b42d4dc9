/* Records that fit a template go through in batches: their other bytes are matched, their cells
 * gathered, and their boards screened. */
#pragma once

#include "fast/template.h"
#include "read/container/field.h"

typedef struct {
    const record_template *template;
    field_reader *fields; /* to scan a value that may be more than it seems */
    sudokuval_options options;
    const char *end; /* of the input so far */

    size_t count;
    const char *starts[MOST_SEGMENTS][SCREEN_BATCH + 1]; /* of each segment of each record */
    const char *boards[2][SCREEN_BATCH];
    uint8_t filled[SCREEN_BATCH]; /* of the first board */
    gathered_board gathered[2][SCREEN_BATCH];
} record_batch;

/* Fills the batch with up to `most` records from `start` on, and returns how many of them pass.
 * Then starts[0] has where each of those starts, and where the last ends. */
size_t sudokuval_screen_batch(record_batch *batch, const char *start, size_t most);
