/* A game of OpenSudoku: "version: N", a line end, and then some fields for each cell. */
#pragma once

#include "read/scan/candidate.h"

/* The version that the line ends in, or else 0. */
unsigned sudokuval_game_version(span line);

/* Reads the game that starts the line, and returns its size; or 0 if there is none. */
size_t sudokuval_read_game(findings *found, const folded_line *line, unsigned version);
