/* Findings as the records that callers get. */
#pragma once

#include "read/excerpt.h"
#include "read/finding/judge.h"

/* For a finding whose fate is a board, damage or an error. The finding of a board goes to
 * boards[0], and that of its solution to boards[1]; where there is none, the entry is left alone.
 */
void sudokuval_record_of(const findings *found, const finding *it, finding_fate fate,
                         const finding *boards[2], sudokuval_record *record);

/* For text or a title. Returns false if it is passed over in silence, as all is above the first
 * result. */
bool sudokuval_record_of_text(const finding *it, sudokuval_options options, bool follows_result,
                              const recent_lines *recent, sudokuval_record *record);

/* Of the cells that were passed over, those that came nearest to a board. */
typedef struct {
    unsigned nearness; /* 0 if none came near */
    sudokuval_record record;
} nearest_miss;

/* Looks at the findings from index `from` on, whose faults must still be stored. */
void sudokuval_note_misses(nearest_miss *nearest, const findings *found, size_t from);
