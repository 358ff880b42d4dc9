/* The one scanner, which finds boards in any text: 81 cells running, or nine rows of nine. Code,
 * Markdown, XML and prose have no grammar of their own here. */
#pragma once

#include "read/scan/state.h"

/* For a scanner that is all zero. It `expects_boards` on lines of their own in a file or a reply,
 * but not in any field. */
void sudokuval_start_scanner(board_scanner *scanner, findings *found, bool expects_boards);

/* Scans the next lines. If `is_cut`, the input ends with them, without a line end. */
scanned_text sudokuval_scan_lines(board_scanner *scanner, span text, sudokuval_place place,
                                  bool is_cut);

/* Scans just the first, and moves `text` and `place` past it. */
scanned_text sudokuval_scan_line(board_scanner *scanner, span *text, sudokuval_place *place,
                                 bool is_cut);

/* Takes words that are not scanned, such as a comment's, for the title of the next board. */
void sudokuval_set_title(board_scanner *scanner, span words);

/* Whether cells in a list wait for the next line. */
bool sudokuval_is_inside_run(const board_scanner *scanner);

/* Takes what is left, so that the next text starts afresh. */
void sudokuval_end_scan(board_scanner *scanner);
