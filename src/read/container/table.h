/* The lines under a table's header. An `end` is that of the line that starts the unit. */
#pragma once

#include "read/container/row.h"

static inline bool is_in_table(const table_reader *table) {
    return table->separator != 0;
}

/* Whether the line is blank, and the next that is not idle is no row of the table. */
bool sudokuval_is_table_end(table_reader *table, extent line);

/* Whether the line belongs to the table. It may also end the table. */
bool sudokuval_try_table_line(table_reader *table, size_t end);

void sudokuval_read_table_line(table_reader *table, size_t end);

void sudokuval_end_table(table_reader *table);
