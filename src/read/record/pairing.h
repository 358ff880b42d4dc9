#ifndef SUDOKUVAL_RECORD_PAIRING_H
#define SUDOKUVAL_RECORD_PAIRING_H

#include "read/record/pairs.h"
#include "read/record/unpaired.h"

enum {
    HELD_LIMIT = 6 /* two whole boards, and a few among other text */
};

/* What one group holds back. */
typedef struct {
    size_t count;
    size_t whole; /* of all that it has been given */
    size_t given;
    bool value_is_whole;    /* the current value has been a whole board */
    bool crowded;           /* it has had too many for any to pair */
    sudokuval_place third;  /* of its whole boards */
    snippet first_name;     /* that had a board */
    snippet empty_solution; /* the name of one that had none */
    sudokuval_place empty_place;
    candidate *boards[HELD_LIMIT];
} held_boards;

typedef struct {
    group_stack *stack;
    output *out;
    size_t in_use;       /* of the pool */
    size_t touched;      /* the rest of it is unset */
    uint64_t judgements; /* how often the values of cells had a say */
    unpaired_state unpaired;
    held_boards held[GROUP_LIMIT + 1];
    candidate pool[BOARD_POOL];
} pairing_state;

void sudokuval_begin_pairing(pairing_state *state, group_stack *stack, output *out);

/* For the group that has just opened. */
void sudokuval_open_pairing(pairing_state *state);

/* Gives a board to the group at `depth`. `label_before` counts if it is among text. */
void sudokuval_offer_board(pairing_state *state, size_t depth, const found_board *board,
                           bool stands_alone, span label_before);

/* The board that the current value of the innermost group has given, if it is held and the only
 * one. */
candidate *sudokuval_board_of_value(pairing_state *state);

/* Makes such a board whole. */
void sudokuval_promote(pairing_state *state, candidate *board);

/* For the end of that value. */
void sudokuval_end_pairing_value(pairing_state *state, sudokuval_place place);

/* Forgets what the innermost group holds, since damage stands for it. */
void sudokuval_drop_held(pairing_state *state);

/* Gives what the innermost group holds, as a pair or one by one. */
void sudokuval_close_pairing(pairing_state *state);

#endif
