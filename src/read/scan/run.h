/* A run is cells and separators with nothing else between them. In a list it may cover lines. */
#pragma once

#include "read/scan/candidate.h"
#include "read/scan/token.h"

enum {
    LONGEST_RUN = 48 * SUDOKUVAL_CELLS /* tokens, to bound memory */
};

/* A token that outlives its line. */
typedef struct {
    raw_cell whole; /* as one cell */
    char separator; /* that it is; 0 if it is a value */
    number_kind number;
    size_t first;  /* of its `characters` */
    size_t offset; /* in its line */
    size_t size;
} run_token;

/* What a run starts right after. */
typedef enum {
    AFTER_LINE_START,
    AFTER_BRACKET,
    AFTER_DASH, /* of a list with an item on each line */
    AFTER_TEXT
} run_start;

typedef struct {
    memory_pool *memory;
    run_start start;
    uint64_t first_line; /* of its tokens, so that the short cut sees any that wait; or 0 */
    bool is_continued;   /* from an earlier line */
    LIST(run_token) tokens;
    LIST(raw_cell) characters;
    LIST(raw_cell) cells; /* room for a candidate's, which last until the next is read */
} cell_run;

/* An empty cell that has no character, some columns after the start of a token. */
static inline raw_cell vacant_cell(const run_token *near, size_t columns_on) {
    raw_cell vacant = {near->whole.place, MARK_VACANT, " "};
    vacant.place.column += columns_on;
    return vacant;
}

void sudokuval_extend_run(cell_run *run, const folded_line *line, token next);
void sudokuval_restart_run(cell_run *run, run_start start);

/* Takes each character for a cell, and likewise pencil marks in brackets. A long token's pluses are
 * none, and in other text nor are spaces and bars. */
candidate sudokuval_read_characters(cell_run *run, const folded_line *line, token text);
