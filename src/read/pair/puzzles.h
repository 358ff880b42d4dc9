/* Which boards of a record are its puzzles, and which of them an answer fits. */
#pragma once

#include "read/pair/record.h"

/* Some findings of a record, in order. */
typedef struct {
    finding **at;
    size_t count;
} group;

typedef struct {
    findings *found;
    record_kind kind;
    finding *first;
    finding *end;
    group puzzles;
    group answers;
} record;

/* Only those of the highest rank are its puzzles. */
typedef enum {
    RANK_NO_PUZZLE,
    RANK_COMPLETE,
    RANK_UNREADABLE, /* a field that should have held it */
    RANK_ANSWERED,
    RANK_WAITING,
    RANK_NAMED
} puzzle_rank;

puzzle_rank sudokuval_rank_as_puzzle(const finding *it);

/* Stores those of the highest rank in `puzzles`, if that is at least `least`. Returns how many. */
size_t sudokuval_collect_puzzles(record *all, puzzle_rank least);

/* The puzzle of which the answer with this index keeps nine tenths, or NULL. It is sought as far
 * through the puzzles as that is through the answers, which holds for two lists as it does for
 * boards that take turns. */
finding *sudokuval_find_fit(const record *all, size_t index);
