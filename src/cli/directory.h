/* --recursive: which files under a directory are checked, and which of them must hold a board. */
#ifndef CLI_DIRECTORY_H
#define CLI_DIRECTORY_H

#include "cli/check.h"

/* Checks the files at any depth, and returns their totals. */
tally check_directory(const checker *checking, const char *path);

#endif
