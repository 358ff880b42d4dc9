#ifndef SUDOKUVAL_CLASSIFY_H
#define SUDOKUVAL_CLASSIFY_H

#include "read/line.h"

/* Hands a line to its layout. */
void sudokuval_classify(sudokuval_reader *reader, const line *next);

#endif
