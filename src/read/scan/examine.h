/* Turns a candidate into a finding: its cells, how like Sudoku they are, and their first fault. */
#pragma once

#include "read/scan/candidate.h"

finding *sudokuval_add_candidate(findings *found, const candidate *it);
