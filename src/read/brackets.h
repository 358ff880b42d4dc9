#ifndef SUDOKUVAL_BRACKETS_H
#define SUDOKUVAL_BRACKETS_H

#include "read/members.h"

enum {
    DEPTH_LIMIT = 64
};

/* An open bracket. Arrays and objects are not told apart: a value has a key or it has none. */
typedef struct {
    char opener;
    bool is_call;             /* such as array( */
    bool stands_for_argument; /* a call does, up to its first comma */
    bool after_value;         /* one has come since the last comma */
    bool has_gaps;            /* two commas have had nothing between them */
    bool has_boards;          /* at any depth */
    bool has_key;
    member_key key;
    sudokuval_place fragment; /* one that no board has come beside yet; line 0 if none */
    element_list elements;
    held_boards held;
} bracket_frame;

typedef struct {
    size_t depth;
    board_keys keys;
    sudokuval_place start; /* of the line that opened the brackets */

    bracket_frame frames[DEPTH_LIMIT + 1]; /* frames[0] is the line, outside all brackets */
    bracket_token token;
    bracket_value value;
} bracket_state;

/* If the line, which has not been taken, opens brackets, switches the reader to them. */
bool sudokuval_enter_brackets(sudokuval_reader *reader, const line *next);

/* Reads one token. After the line on which the brackets close, switches back to lines. */
void sudokuval_read_brackets(sudokuval_reader *reader);

#endif
