/* Whether cells that are packed in numbers are just that: numbers, and no board. */
#pragma once

#include "read/scan/content.h"

bool sudokuval_are_numbers(const candidate *it);

/* The same, for a caller that has the content already. */
bool sudokuval_is_numeric_content(const candidate *it, const content *seen);
