/* Which fields must hold a board: those whose name has held one before, or promises one. */
#pragma once

#include "read/container/field.h"

/* Adds what the field should have held, given that its findings start at `from`. */
void sudokuval_expect_board(field_reader *fields, const named_field *field, size_t from);

/* After that, tells the short cut that the value `at` may vary, if nothing was found in it. */
void sudokuval_note_free_value(workspace *work, const field_name *name, size_t from, extent at);
