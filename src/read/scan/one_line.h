/* Boards whose cells run on, and are not parted in rows. */
#pragma once

#include "read/scan/state.h"

/* Returns false unless the whole line is 81 digits and dots that leave no doubt. */
bool sudokuval_take_plain_line(line_scan *scan);

void sudokuval_take_long_token(line_scan *scan, token packed);
void sudokuval_take_rounded(line_scan *scan, token number);

/* For a run with more cells than a row has. */
void sudokuval_take_long_run(line_scan *scan, candidate cells, bool is_set_off);
