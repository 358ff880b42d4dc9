#ifndef SUDOKUVAL_MEMBERS_H
#define SUDOKUVAL_MEMBERS_H

#include "read/values.h"

typedef struct {
    uint64_t hash; /* of its name and depth */
    bool called_solution;
    quote name;
} member_key;

/* The boards of one open object, held back until it is known whether they are a pair. */
typedef struct {
    size_t count; /* of all so far; from the third on, none is held */
    bool called_solution[2];
    entry boards[2];
} held_boards;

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

member_key sudokuval_key(const line *name, size_t depth);

/* Makes a board key of `key`, or the value a damaged board if the key is one and it is not. */
void sudokuval_check_key(sudokuval_reader *reader, const member_key *key, bracket_value *value);

void sudokuval_hold_board(sudokuval_reader *reader, held_boards *held, const member_key *key,
                          const entry *board);

/* Gives what an object held, as a pair or one by one. */
void sudokuval_release_boards(sudokuval_reader *reader, const held_boards *held);

#endif
