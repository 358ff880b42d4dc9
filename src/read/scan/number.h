/* Numbers are written with the characters of cells. This says which text is one; numeric.c then
 * asks more of cells that are packed in numbers than of others. */
#pragma once

#include "read/input/span.h"

/* Up to NUMBER_ONLY, each kind is less like cells than the one before. The last two are never read
 * as cells. */
typedef enum __attribute__((packed)) {
    NUMBER_NONE,
    NUMBER_WHOLE,   /* only digits, as many as a box has, or about a row or more */
    NUMBER_SHORT,   /* any other count of them: 12, 1155 */
    NUMBER_DECIMAL, /* with a point or a sign, and as long as a box or a row: 1.5, -12, 33.131089 */
    NUMBER_ONLY,    /* likewise of any other length, or with a power: 1.25, -211, 1e+5 */
    NUMBER_DATE,    /* 2026-01-05, 05.01.2026, 1999-2026 */
    NUMBER_ROUNDED  /* a board, as a spreadsheet writes it: 5.3E+80 */
} number_kind;

number_kind sudokuval_kind_of_number(span text);

/* The size of the time of day that starts the text, as in a log: 12:30:45.123. Or else 0. */
size_t sudokuval_size_of_time(span text);

/* How many of some groups of cells are of each kind. */
typedef struct {
    size_t of_kind[NUMBER_ONLY + 1];
} number_tally;

/* The median: more than half of `count` groups are of this kind, or still less like cells. */
number_kind sudokuval_usual_kind(const number_tally *tally, size_t count);
