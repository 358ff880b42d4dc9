/* A run is cells and separators with nothing else between them. This tells which cells it has. */
#pragma once

#include "read/scan/fold.h"
#include "read/scan/token.h"

typedef struct {
    sudokuval_place place;
    char mark;
    char shown[7]; /* the start of its text, for messages; no NUL if it is full */
} raw_cell;

/* A token that outlives its line, since a run in brackets may cover several. */
typedef struct {
    raw_cell whole; /* as one cell; a separator's mark says which it is */
    size_t offset;  /* in its line */
    uint32_t first; /* of its `characters`, if it has more than one */
    uint32_t size;
    bool is_separator;
} run_token;

/* What a run starts right after. */
typedef enum {
    AFTER_LINE_START,
    AFTER_BRACKET,
    AFTER_TEXT
} run_start;

typedef struct {
    bool *failed;
    run_start start;
    uint64_t first_line; /* of its tokens; 0 if it has none */
    bool is_continued;   /* from an earlier line */
    LIST(run_token) tokens;
    LIST(raw_cell) characters;
    LIST(raw_cell) cells; /* room for a reading */
} cell_run;

/* It lasts until the run is read again. */
typedef struct {
    const raw_cell *cells;
    size_t count;
    size_t group;                /* how many cells are packed together: 1, 3, 9 or all */
    size_t spacing;              /* how many separators it has, or how wide its frame is */
    bool is_regular;             /* they are all parted alike */
    const raw_cell *out_of_step; /* the first to start a group in the middle of a box, if any */
} run_reading;

void sudokuval_extend_run(cell_run *run, const folded_line *line, token next);
run_reading sudokuval_read_run(cell_run *run, bool precedes_text);
void sudokuval_restart_run(cell_run *run, run_start start);

/* Takes each character but spacing for a cell. The run, which has no tokens, only lends room. */
run_reading sudokuval_read_characters(cell_run *run, const folded_line *line, token text);

static inline bool is_spacing(char c) {
    return c == ' ' || c == '|';
}
