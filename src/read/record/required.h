#ifndef SUDOKUVAL_RECORD_REQUIRED_H
#define SUDOKUVAL_RECORD_REQUIRED_H

#include "read/record/pairing.h"

enum {
    KEY_LIMIT = 16
};

/* The keys that have held a board, and on which line. */
typedef struct {
    size_t count;
    uint64_t hashes[KEY_LIMIT];
    uint64_t lines[KEY_LIMIT];
    uint64_t fragment_hash; /* the last other key to hold part of a board */
    sudokuval_place fragment;
} board_keys;

/* Likewise the columns of a bound table, and those of the row that is being read. */
typedef struct {
    size_t count;
    size_t columns[2];
} column_pair;

typedef struct {
    uint64_t table;
    column_pair required;
    sudokuval_place first_row; /* that had those */
    uint64_t mixed;            /* a bit for each column that has had a board among text */
    column_pair whole;
    size_t missing; /* the first required column, from 1, that lacks its board; or 0 */
} board_columns;

typedef struct {
    board_keys keys;
    board_columns columns;
    sudokuval_place fragments[DEPTH_LIMIT + 2]; /* by depth: one that no board has come beside */
} required_state;

void sudokuval_begin_required(required_state *state);

uint64_t sudokuval_mix_required(const required_state *state, uint64_t hash);

/* These four are for the innermost group, which is in no piece. */

void sudokuval_open_required(required_state *state, const group_stack *stack, uint64_t table);

/* Takes part of a board in brackets. Returns whether it is damage at once. */
bool sudokuval_take_fragment(required_state *state, pairing_state *pairing, sudokuval_place place);

/* For the end of a named value. Returns whether anything other than a board would do there. */
bool sudokuval_check_value(required_state *state, pairing_state *pairing, const event *end);

/* Before a board, and before the group closes. */
void sudokuval_check_group(required_state *state, pairing_state *pairing, const event *next);

#endif
