/* --explain: why a board has no solution and which cell is likely wrong, or how many it has. */
#pragma once

#include "cli/text.h"

/* Adds to the verdict on an invalid board, never on its solution. The suspects last until the next
 * call. */
void explain(verdict *checked, sudokuval_options rules);

/* Whether the notes would only name the two cells of the conflict again. */
bool notes_add_nothing(const verdict *checked);

void put_notes(const style *look, const verdict *checked);
