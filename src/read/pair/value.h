/* The boards inside one named value: those from index `from` on. */
#pragma once

#include "read/finding/judge.h"

/* A name that covers several boards is that of the last which fits it: a prompt may give examples,
 * and a reply may reason first, or end by repeating its puzzle. Returns NULL if there is none. */
finding *sudokuval_find_main_board(const findings *found, size_t from, name_role role);

/* If an object is named as an answer, so is its main board, however deep that lies. */
void sudokuval_name_main_board(findings *found, size_t from, name_role role);

bool sudokuval_has_puzzle_field(const findings *found, size_t from);

/* Once their record has ended, fields with no board that nothing has claimed are nothing. */
void sudokuval_omit_empty_fields(findings *found, size_t from);
