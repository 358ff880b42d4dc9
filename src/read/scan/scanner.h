/* The one scanner, which finds boards in any text: 81 cells running, or nine rows of nine. Code,
 * Markdown, XML and prose have no grammar of their own here. */
#pragma once

#include "read/scan/grid.h"

typedef struct {
    fold_buffer folded;
    cell_run run;
    row_stack stack;
    name_role title;          /* of the next board, by a line of text above it */
    unsigned game_version;    /* that the last line announced */
    bool is_cut;              /* the input ends with the text at hand, without a line end */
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

board_scanner sudokuval_new_scanner(findings *found, bool expects_boards);

/* Scans the next lines. */
scanned_text sudokuval_scan_lines(board_scanner *scanner, span text, sudokuval_place place);

/* Scans just the first, and moves `text` and `place` past it. */
scanned_text sudokuval_scan_line(board_scanner *scanner, span *text, sudokuval_place *place);

/* Judges what is left, so that the next text starts afresh. */
void sudokuval_end_scan(board_scanner *scanner);

/* ---- glance.c: one quick look at a field in the input's buffer. What it rules out is never
 * scanned, so the short cut, which asks the same question, cannot disagree with the parser. ---- */

bool sudokuval_has_cells(span text, size_t fewest);

/* Less matters where a board is expected. A short field may be one that was rounded: 5.3E+80. */
ALWAYS_INLINE bool may_hold_board(span text, bool is_expected) {
    const size_t fewest = is_expected ? FEWEST_GIVENS : FEWEST_IN_BOARD;
    if (text.size <= BLOCK_SIZE) {
        return first_of(equal_to(load_block(text.at), '+')) < text.size;
    }
    return text.size >= fewest ? sudokuval_has_cells(text, fewest) : holds(text, "+");
}
