/* The words before cells, which label them, and lines of words, which may be titles. */
#pragma once

#include "read/scan/state.h"

void sudokuval_add_word(line_scan *scan, token word);

/* These give no text if there are no words. */
span sudokuval_all_words(const line_scan *scan);
span sudokuval_last_clause(const line_scan *scan);
span sudokuval_after_words(const line_scan *scan);

/* Uses up the words for the cells that start here, and returns what they or the title above say. A
 * first row may turn out to be part of a title itself: "Solution (1234567)". */
name_role sudokuval_take_label(line_scan *scan, bool is_first_row);

/* For a line that has turned out to be text. */
void sudokuval_take_title(line_scan *scan);
