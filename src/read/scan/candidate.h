/* From tokens to cells that may be a board, and from those to a finding. */
#pragma once

#include "read/finding/finding.h"
#include "read/scan/token.h"

enum {
    FEWEST_IN_PART = 20, /* cells; fewer may be a time stamp or any long number */
    FEWEST_IN_BOARD = 36 /* one slip that splits a board leaves at least four rows */
};

typedef struct {
    sudokuval_place place;
    char mark;
    char shown[7]; /* the start of its text, for messages; no NUL if it is full */
} raw_cell;

typedef struct {
    const raw_cell *cells;
    size_t count;
    size_t group;                /* how many cells are packed together: 1, 3, 9 or all */
    size_t spacing;              /* how many separators it has, or how wide its frame is */
    bool is_regular;             /* its cells are all parted alike */
    const raw_cell *out_of_step; /* one that starts a group in the middle of a box, if any */
    surroundings setting;
    size_t rows;          /* 0 if it is a single run */
    const size_t *widths; /* of those */
} candidate;

static inline size_t count_rows(const candidate *it, size_t narrowest, size_t widest) {
    size_t count = 0;
    for (size_t row = 0; row < it->rows; row++) {
        count += it->widths[row] >= narrowest && it->widths[row] <= widest;
    }
    return count;
}

static inline size_t count_marks(const candidate *it, char mark) {
    size_t count = 0;
    for (size_t i = 0; i < it->count; i++) {
        count += it->cells[i].mark == mark;
    }
    return count;
}

/* ---- run.c: a run is cells and separators with nothing else between them ---- */

/* A token that outlives its line, since a run in brackets may cover several. */
typedef struct {
    raw_cell whole; /* as one cell; a separator's mark says which it is */
    size_t first;   /* of its `characters` */
    size_t offset;  /* in its line */
    size_t size;
    bool is_separator;
} run_token;

/* What a run starts right after. */
typedef enum {
    AFTER_LINE_START,
    AFTER_BRACKET,
    AFTER_TEXT
} run_start;

typedef struct {
    memory_pool *memory;
    run_start start;
    uint64_t first_line; /* of its tokens; 0 if it has none */
    bool is_continued;   /* from an earlier line */
    LIST(run_token) tokens;
    LIST(raw_cell) characters;
    LIST(raw_cell) cells; /* room for a candidate's, which last until the next is read */
} cell_run;

void sudokuval_extend_run(cell_run *run, const folded_line *line, token next);
candidate sudokuval_read_run(cell_run *run, bool precedes_text);
void sudokuval_restart_run(cell_run *run, run_start start);

/* Takes each character for a cell: in a long token all, and otherwise all but spaces and bars. */
candidate sudokuval_read_characters(cell_run *run, const folded_line *line, token text);

/* ---- measure.c ---- */

board_likeness sudokuval_measure(const candidate *it);

/* The side of another size of Sudoku that has this shape, or else 0. */
size_t sudokuval_other_size(const candidate *it);

/* ---- candidate.c: appends a board or damage, and returns it ---- */

finding *sudokuval_add_candidate(findings *found, const candidate *it);

/* ---- game.c: OpenSudoku's "version: N", a line end, and then some fields for each cell ---- */

/* The version that the line ends in, or else 0. */
unsigned sudokuval_game_version(span line);

/* Reads the game that starts the line, and returns its size; or 0 if there is none. */
size_t sudokuval_read_game(findings *found, const folded_line *line, unsigned version);
