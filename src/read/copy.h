/* sudokuval_copy_records(): hands the caller the bytes of each line or row. */
#pragma once

#include "read/container/workspace.h"

typedef struct {
    sudokuval_copy_fn *copy; /* NULL if the caller wants none; the functions below need one */
    void *context;
    sudokuval_place uncopied; /* of the unit's first board that is in no line or row; or line 0 */
} unit_copier;

/* For each board that is handed out, damaged or not. */
void sudokuval_note_if_uncopied(unit_copier *to, const workspace *work, const finding *board);

/* For the unit that is about to be left. */
void sudokuval_copy_unit(unit_copier *to, const workspace *work, span bytes);
