/* The columns of a table, from the names in the row that has been split. */
#pragma once

#include "read/container/row.h"

/* A field of that row, without its quotes; or no text if there is no such field. */
span sudokuval_field_at(const table_reader *table, size_t index);

/* Makes columns of the fields, and returns false if they are code, or may hide a board. */
bool sudokuval_name_columns(table_reader *table);

/* The index of the first column from `index` on that is named for boards, or else the count. */
size_t sudokuval_find_named_column(const table_reader *table, size_t index);

/* The first selected name that no column has, or NULL. */
const char *sudokuval_missing_column(const table_reader *table);
