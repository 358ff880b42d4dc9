/* The words of a name, and the role that they give a board. */
#pragma once

#include "read/finding/role.h"
#include "read/input/span.h"

/* For a title, a label or a variable: `Solved in 3 ms`, `solvedGrid`. */
name_role sudokuval_role_of_name(span name);

/* As `No solution` and `Partial answer` do. */
bool sudokuval_denies_answer(span name);

/* For a column or a key, where a model's `reply` is its answer too. */
name_role sudokuval_role_of_field(span name);

/* For the value of the key `role`, which names its object. */
name_role sudokuval_role_of_speaker(span role);

/* Whether a column or a key must hold an answer, even if it never has. */
bool sudokuval_promises_answer(span name);

/* Of the letters alone if `ignores_digits`, so that "Row 1" is like "Row 2". */
uint32_t sudokuval_hash_name(span name, bool ignores_digits);
