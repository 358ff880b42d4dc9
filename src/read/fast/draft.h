/* A template that is being made. */
#pragma once

#include "read/fast/template.h"

typedef struct {
    record_template *made;
    const record_sample *sample;
    bool is_cell[LONGEST_SAMPLE + 1];
    extent boards[2]; /* from the first cell to the last */
    size_t done;      /* how much of the text is in segments */
    literal_block *next_literal;
} draft;

/* Finds the cells of the board or its solution. Returns false if others cannot take their place. */
bool sudokuval_plan_board(draft *it, size_t side);

/* Whether another cell or digit beside the byte at `offset` could change what the two mean. */
bool sudokuval_may_join(const draft *it, size_t offset);

/* Ends a segment with this hole. When there is no more room, values stay as they are. */
void sudokuval_add_segment(draft *it, extent hole, hole_kind kind, bool is_expected);
