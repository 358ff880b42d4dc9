/* An OpenSudoku game in play is "version: N", an escaped line end, and some fields for each cell,
 * each closed by a bar. The first of them is the cell's digit. */
#pragma once

#include "read/scan/candidate.h"

/* The version that the line ends in, or else 0. */
unsigned sudokuval_game_version(span line);

/* Reads the game that starts the line, and returns its size; or 0 if there is none. */
size_t sudokuval_read_game(findings *found, const folded_line *line, unsigned version);
