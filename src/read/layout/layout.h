/* The layouts, and which of them reads what. One of these reads the input, and one more each piece
 * of text inside it. A piece has lines and brackets, but no tables, markup or comments. */
#ifndef SUDOKUVAL_LAYOUT_LAYOUT_H
#define SUDOKUVAL_LAYOUT_LAYOUT_H

#include "read/layout/reading.h"

/* The caller opens the source first. Only the input itself has a table, and `scratch`, which has
 * room for LINE_LIMIT bytes and is free whenever no piece is open. */
void sudokuval_begin_layout(layout *reading, table_state *table, char *scratch);

/* Reads on a little, and may queue events. All earlier ones must have been taken. */
void sudokuval_step(layout *reading);

/* The first byte that it may want to read again, or NO_PIN. */
uint64_t sudokuval_pin_of(const layout *reading);

/* Whether it stands at a line's start with nothing waiting. If so, mixes all that bears on how
 * later lines are read into `state`. */
bool sudokuval_layout_rests(const layout *reading, uint64_t *state);

#endif
