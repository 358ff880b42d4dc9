/* --recursive: which files under a directory are checked, and which of them must hold a board. */
#pragma once

#include "cli/check.h"

/* Checks the files at any depth, and returns their totals. */
tally check_directory(const checker *checking, const char *path);
