/* A line of names is a header only if rows that fit it lead to a board. */
#pragma once

#include "read/container/table.h"

/* Starts a table if the line is its header, which sudokuval_read_header() must then take. */
bool sudokuval_find_header(table_reader *table, size_t end, bool follows_boards);
void sudokuval_read_header(table_reader *table, size_t end);
