#ifndef SUDOKUVAL_OPENING_H
#define SUDOKUVAL_OPENING_H

#include "read/line.h"

/* The bracket at which an array or an object starts on this line, or NULL. */
const char *sudokuval_find_opening(const line *text);

#endif
