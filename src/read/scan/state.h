/* What the scanner keeps from line to line, and what it knows of the line at hand. */
#pragma once

#include "read/pair/title.h"
#include "read/scan/run.h"
#include "read/scan/stack.h"

typedef struct {
    findings *found;
    fold_buffer folded;
    cell_run run;
    row_stack stack;
    title_state title;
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

/* The words of a line since its last row or board. */
typedef struct {
    bool are_any;
    size_t from;
    size_t last_clause; /* where that starts, which is the label of what follows */
    size_t to;
} line_words;

typedef struct {
    board_scanner *scanner;
    const folded_line *line;
    bool is_cut;    /* the input ends with it, without a line end */
    bool has_board; /* on this line alone */
    line_words words;
    uint32_t brackets; /* so far, with the starts of tags */
    char bracket;      /* the last of those, if it opens */
    scanned_text result;
} line_scan;

/* For a run whose end shows only after its last line. */
static inline line_scan scan_between_lines(board_scanner *scanner) {
    static const folded_line no_line = {.text = {"", 0}};
    return (line_scan){scanner, .line = &no_line};
}

static inline void raise_kind(scanned_text *text, line_kind kind) {
    if (kind > text->kind) {
        text->kind = kind;
    }
}

static inline surroundings setting_in_line(const line_scan *scan, bool is_alone) {
    if (is_alone) {
        return ALONE;
    }
    return scan->words.are_any ? AMONG_WORDS : AMONG_PUNCTUATION;
}
