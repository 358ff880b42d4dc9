/* Plants a board with conflicts far apart: in any layout, inside any containers, after one edit.
 * No edit mends all its conflicts or opens a comment, so a file that has it must never pass. */
#ifndef TESTS_PLANT_H
#define TESTS_PLANT_H

#include "support/boards.h"
#include "support/feed.h"

enum {
    PLANT_LIMIT = 1 << 16
};

typedef struct {
    size_t size;
    char bytes[PLANT_LIMIT];
} plant;

sudokuval_board spoiled_board(rng *random);

/* The puzzle with another digit for one given, and still no conflict. */
sudokuval_board with_changed_given(rng *random, const sudokuval_board *puzzle);

/* A sound grid that does not solve the puzzle. */
sudokuval_board other_solution(rng *random, const sudokuval_board *puzzle);

/* Writes a spoiled board inside that many containers, and makes `edits` edits, 0 or 1. */
void make_plant(rng *random, int containers_around, int edits, plant *made);

/* Puts what is there inside one more container. */
void wrap(rng *random, plant *made);

/* Whether the command would exit with 0. */
bool passes(feed input);

#endif
