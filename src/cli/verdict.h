/* A checked board, and what text and JSON reports both say about it. */
#ifndef CLI_VERDICT_H
#define CLI_VERDICT_H

#include "cli/input.h"

/* Where a grid came from: the board or the solution of the record last read from an input. */
typedef struct {
    const input *from;
    bool in_solution;
} origin;

typedef enum {
    EXPLAINS_NOTHING,
    EXPLAINS_SUSPECTS,
    EXPLAINS_COUNT
} explanation_kind;

enum {
    COUNT_LIMIT = 100000 /* of solutions, which takes a few milliseconds */
};

typedef struct {
    explanation_kind kind;
    uint64_t solutions;   /* over COUNT_LIMIT if there are more than that */
    bool repeats_finding; /* the suspects are just the two cells of the conflict */
    size_t suspect_count;
    sudokuval_suspect suspects[SUDOKUVAL_CELLS];
} explanation;

typedef struct {
    const char *name; /* of the input */
    uint64_t line;    /* where the record starts in it */
    const sudokuval_board *board;
    const sudokuval_board *solution; /* NULL unless it is a pair */
    origin origins[2];               /* of those two; needed only if there are problems */
    const sudokuval_problem *problems;
    size_t problem_count;
    const sudokuval_board *solved; /* for --print=solved, if it is no pair */
    const explanation *explained;  /* NULL unless it was asked for */
} verdict;

typedef struct {
    char text[8];
} cell_name;

/* A problem as it is reported. */
typedef struct {
    const char *file;
    sudokuval_place place;
    int cells[2];
    int cell_count;
    char message[96];
} finding;

cell_name name_cell(int cell);

int count_filled(const sudokuval_board *board);

finding describe(const verdict *checked, const sudokuval_problem *problem);

#endif
