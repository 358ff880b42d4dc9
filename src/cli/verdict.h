/* A checked board, and what text and JSON reports both say about it. */
#pragma once

#include <stdio.h>

#include "base/block.h"
#include "base/cells.h"

/* Where a grid stands in its file: as the board or the solution of a reader's current record, or,
 * once the reader has moved on, at `places`. */
typedef struct {
    const char *name;
    const sudokuval_reader *reader;
    const sudokuval_record *record;
    bool in_solution;
    const sudokuval_place *places; /* of each cell; NULL to ask the reader */
} origin;

typedef struct {
    int cell;
    int digit;
} cell_digit;

typedef struct {
    const char *name; /* of the input */
    uint64_t line;    /* where the record starts in it */
    const sudokuval_board *board;
    const sudokuval_board *solution; /* NULL unless it is a pair */
    origin board_origin;
    origin solution_origin;
    const sudokuval_problem *problems;
    size_t problem_count;
    const sudokuval_board *solved; /* for --print=solved, if it is no pair */

    /* What --explain adds: */
    const sudokuval_suspect *suspects; /* NULL unless they were looked for */
    size_t suspect_count;
    uint64_t solution_count; /* 0 unless they were counted */
    bool count_is_exact;
    cell_digit missing_given;   /* its digit is 0 unless one was found */
    const cell_digit *mistakes; /* in the solution, with the right digits; NULL unless marked */
    size_t mistake_count;
} verdict;

typedef struct {
    char text[8];
} cell_name;

/* NULL unless it is a pair. */
static inline const sudokuval_board *solution_of(const sudokuval_record *record) {
    return record->kind == SUDOKUVAL_PAIR ? &record->solution : NULL;
}

/* With no problems yet. */
static inline verdict verdict_of(const char *name, const sudokuval_reader *reader,
                                 const sudokuval_record *record) {
    return (verdict){.name = name,
                     .line = record->place.line,
                     .board = &record->board,
                     .solution = solution_of(record),
                     .board_origin = {name, reader, record, .in_solution = false},
                     .solution_origin = {name, reader, record, .in_solution = true}};
}

extern const char *const unit_names[3];

cell_name name_cell(int cell);

/* A puzzle that the reader has left behind has no places for its cells, and gives its start. */
sudokuval_place locate(const origin *source, int cell);

/* The same, for when the reader has moved on. It uses `places`, which this fills. */
origin lasting_origin(origin source, sudokuval_place places[SUDOKUVAL_CELLS]);

/* Of the grid that the problem is in. */
const origin *origin_of(const verdict *checked, const sudokuval_problem *problem);

sudokuval_place locate_problem(const verdict *checked, const sudokuval_problem *problem);

/* Stores the cells that a problem is about, and returns how many. */
size_t cells_of(const sudokuval_problem *problem, int cells[2]);

/* Puts a problem into words, which quote nothing from the input. */
void describe(FILE *out, const verdict *checked, const sudokuval_problem *problem);

/* Whether the suspects are just the two cells of the conflict. */
bool suspects_repeat_conflict(const verdict *checked);
