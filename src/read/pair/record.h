/* Ties the boards of one record. What an inner record leaves unpaired belongs to the next one out.
 */
#pragma once

#include "read/finding/judge.h"

typedef enum {
    RECORD_GROUP,    /* an object, an inner array, or boards in brackets or among tags */
    RECORD_ROW,      /* values side by side, of which the second answers the first */
    RECORD_TABLE_ROW /* likewise, under a header */
} record_kind;

/* For the findings from index `from` up to `to`. */
void sudokuval_pair_record(findings *found, size_t from, size_t to, record_kind kind);
