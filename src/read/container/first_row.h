/* The first row with a board tells a header from a line of code, or from one more row. */
#pragma once

#include "read/container/row.h"

/* For the row at `row`, which has been split. Odd names need one that fits them exactly. A line
 * that `is_doubted` must also be unlike it: 9 above 10 is a row, and 2024 above 1 a name. */
bool sudokuval_confirms_header(const table_reader *table, extent row, bool is_doubted);
