/* What a line that is not a board looks like. These keep no state. */
#ifndef SUDOKUVAL_LOOKS_H
#define SUDOKUVAL_LOOKS_H

#include "read/cells.h"

/* Starts with # or //, or is a code fence or a spreadsheet's sep=; */
bool sudokuval_is_comment(span text);

/* Where a # or // after white space starts a comment, or the end. */
const char *sudokuval_find_comment(span text);

/* Only characters that rules and frames are drawn with, and not a row. */
bool sudokuval_is_rule(const line *text);

/* 49151, 01, 3: or 8960 9. Eight digits are more likely a row, and 004 the stub of one. */
bool sudokuval_is_count(span text);

/* 2024-01-05 or 5/1/24, perhaps with the time of day. */
bool sudokuval_is_date(span text);

/* Has words, and is not a damaged row or board all the same. `cells` and `parting` are what
 * sudokuval_split() made of it. */
bool sudokuval_is_prose(const line *text, const cell_list *cells, size_t parting);

/* Has a field of nine cells. */
bool sudokuval_holds_row(span text);

/* Holds nothing but separators, as a spreadsheet saves an empty row. */
static inline bool is_empty_row(span text) {
    return only(text, PARTS_COLUMNS | SPACE | QUOTE) && holds(text, PARTS_COLUMNS);
}

#endif
