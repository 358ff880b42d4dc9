/* A list as YAML writes it, with a dash and one cell on each line. Its cells make one run. */
#pragma once

#include "read/scan/state.h"

/* Returns false if the line is no such item, and then ends any list above it. */
bool sudokuval_take_item(line_scan *scan);

void sudokuval_end_items(board_scanner *scanner);
