#ifndef SUDOKUVAL_RECORD_UNPAIRED_H
#define SUDOKUVAL_RECORD_UNPAIRED_H

#include "read/record/groups.h"
#include "read/record/output.h"

/* A board that stands outside any pair. */
typedef enum {
    LONE_INCOMPLETE,
    LONE_COMPLETE,
    LONE_UNDER_OTHER_NAME,
    LONE_UNDER_SOLUTION,
    LONE_KINDS
} lone_kind;

enum {
    PATH_LIMIT = 4
};

/* The innermost names that a board stands under, outermost first. */
typedef struct {
    size_t count;
    snippet names[PATH_LIMIT];
} name_path;

typedef struct {
    bool warned;
    unsigned seen;          /* a bit for each lone_kind, in the record that is being read */
    const char *first_step; /* before --fields can check that record, or NULL */
    name_path paths[LONE_KINDS];
} unpaired_state;

/* For a board that leaves the group at `depth` unpaired. `own` is its name there, or NULL. */
void sudokuval_note_lone_board(unpaired_state *state, const group_stack *stack, size_t depth,
                               const found_board *board, const name *own, output *out);

/* For a key or a column that is called the solution and has no board, beside one that has. */
void sudokuval_note_empty_solution(unpaired_state *state, const snippet *puzzle,
                                   const snippet *solution, sudokuval_place place, output *out);

#endif
