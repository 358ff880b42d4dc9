#ifndef SUDOKUVAL_RECORD_UNPAIRED_H
#define SUDOKUVAL_RECORD_UNPAIRED_H

#include "read/record/groups.h"
#include "read/record/output.h"

/* What a board is that stands outside any pair. */
typedef enum {
    LONE_INCOMPLETE,
    LONE_COMPLETE,
    LONE_UNDER_OTHER_NAME,
    LONE_UNDER_SOLUTION,
    BOARD_ROLES
} board_role;

enum {
    PATH_LIMIT = 4
};

/* The innermost names that a board stands under, outermost first. */
typedef struct {
    size_t count;
    snippet names[PATH_LIMIT];
} name_path;

/* A complete board outside any pair. */
typedef struct {
    uint64_t number; /* the count of boards when it was noted, or 0 */
    sudokuval_place place;
    sudokuval_board board;
    name_path path;
} lone_answer;

typedef struct {
    bool warned;
    unsigned seen;          /* a bit for each board_role, in the record that is being read */
    const char *first_step; /* before --fields can check that record, or NULL */
    sudokuval_place doubt;  /* of a board that calls for the warning, or line 0 */
    lone_answer answers[2]; /* the last, and the last before it that differs */
    name_path paths[BOARD_ROLES];
} unpaired_state;

/* For a board that leaves the group at `depth` unpaired. `own` is its name there, or NULL. */
void sudokuval_note_lone_board(unpaired_state *state, const group_stack *stack, size_t depth,
                               const found_board *board, const name *own, output *out);

/* For the pair of the innermost group, after the boards beside it. */
void sudokuval_note_pair(unpaired_state *state, const group_stack *stack, const name *puzzle,
                         const found_board *solution, output *out);

/* Gives a warning that has waited in vain for names to advise. */
void sudokuval_end_unpaired_record(unpaired_state *state, output *out);

/* For a key or a column that is called the solution and has no board, beside one that has. */
void sudokuval_note_empty_solution(unpaired_state *state, const snippet *puzzle,
                                   const snippet *solution, sudokuval_place place, output *out);

#endif
