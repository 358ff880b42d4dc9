/* The one scanner, which finds boards in any text: 81 cells running, or nine rows of nine. Code,
 * Markdown, XML and prose have no grammar of their own here. */
#pragma once

#include "read/scan/grid.h"

typedef struct {
    findings *found;
    fold_buffer folded;
    cell_run run;
    row_stack stack;
    name_role title;          /* of the next board, by a line of text above it */
    unsigned game_version;    /* that the last line announced */
    bool has_dashes_as_cells; /* the last board has, so 81 dashes are not a rule */
} board_scanner;

/* Of several lines, the later in this list counts. */
typedef enum {
    LINE_EMPTY,   /* or a rule, a fence, or a part of a list */
    LINE_CLOSERS, /* only closing brackets */
    LINE_TEXT,
    LINE_LEAD_IN, /* text that leaves a bracket open for what follows */
    LINE_CELLS    /* it has a row or a board */
} line_kind;

typedef struct {
    line_kind kind;
    size_t lines;
    int opened; /* brackets, less those closed */
    bool has_words;
} scanned_text;

void sudokuval_start_scanner(board_scanner *scanner, findings *found, bool expects_boards);
void sudokuval_free_scanner(board_scanner *scanner);

/* Scans the next lines. `is_cut` says that the input ends with them, without a line end. */
scanned_text sudokuval_scan_lines(board_scanner *scanner, span text, sudokuval_place place,
                                  bool is_cut);

/* Scans just the first, and moves `text` and `place` past it. */
scanned_text sudokuval_scan_line(board_scanner *scanner, span *text, sudokuval_place *place,
                                 bool is_cut);

/* Judges what is left, so that the next text starts afresh. */
void sudokuval_end_scan(board_scanner *scanner);
