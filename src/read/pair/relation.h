/* What a board is to those before it in the sequence: the ties Name, Cells and Turn. */
#pragma once

#include "read/pair/queue.h"

/* The newest puzzle of the queue, and what has come since. */
typedef struct {
    sudokuval_board progress; /* itself, or the last board that only added digits to it */
    unsigned filled;          /* of that */
    bool is_last;             /* no board but such progress has come since */
    bool has_name_of_answer;  /* as in a column of replies that are puzzles */
} newest_puzzle;

typedef enum {
    EARLY_NONE,
    EARLY_ONE,
    EARLY_SEVERAL
} early_count;

/* Some programs write each solution above its puzzle. */
typedef struct {
    bool is_habit;     /* the newest puzzle had its answer above it */
    early_count count; /* of named answers since then that no puzzle has taken */
    finding first;     /* of those */
    sudokuval_place places[SUDOKUVAL_CELLS];
} early_answers;

typedef struct {
    findings *found;
    bool is_off; /* boards are tied outright, by --solves or --fields */
    puzzle_queue queue;
    newest_puzzle newest;
    early_answers early;
    bool take_turns;  /* a puzzle has been followed by its solution */
    bool title_holds; /* that of the last answer, while puzzles wait */
} board_sequence;

typedef enum {
    IS_UNRELATED,
    IS_PROGRESS, /* it only adds digits to the newest puzzle */
    IS_PUZZLE,
    IS_ANSWER,
    IS_EARLY,   /* an answer whose puzzle may yet come */
    IS_UNPAIRED /* an answer that fits none of several */
} relation_kind;

typedef struct {
    relation_kind kind;
    size_t puzzle; /* of an answer: its index in the queue */
    bool is_named; /* an answer is tied by its name */
} relation;

/* It changes nothing but the queue's count of long searches. */
relation sudokuval_relation_of(board_sequence *sequence, named_board it);

/* For a complete board, if the queue has a puzzle. */
bool sudokuval_is_tied_by_cells(const board_sequence *sequence, named_board it);

static inline named_board newest_of(const board_sequence *sequence) {
    return puzzle_at(&sequence->queue, sequence->queue.count - 1);
}
