/* Numbers that are written with the characters of cells, but are none. */
#pragma once

#include "read/scan/cell.h"

/* 2026-01-05, 05.01.2026 or 1999-2026. */
bool sudokuval_is_date(span text);

/* As a time is printed: too long for a row, or with six places. */
bool sudokuval_is_fraction(span text);

/* Whether a value of `size` characters, about as many as a row has, starts as 1.234567 does. */
bool sudokuval_starts_as_decimal(const raw_cell *value, size_t size);

/* Whether cells that are all digits, but for one, are a time such as 0.25. */
bool sudokuval_is_time(const raw_cell *cells, size_t count);

/* The power of ten in 5.3E+80, with its E; or else no text. */
span sudokuval_exponent_of(span text);

/* Whether that is the power of a board, which has 81 digits less its leading zeros. */
bool sudokuval_is_boards_exponent(span exponent);
