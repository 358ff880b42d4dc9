/* A board as it was found: its cells, each with its place, or what is wrong with it. */
#ifndef SUDOKUVAL_BOARD_BOARD_H
#define SUDOKUVAL_BOARD_BOARD_H

#include <inttypes.h>
#include <stdio.h>

#include "sudokuval.h"

enum {
    MESSAGE_SIZE = sizeof((sudokuval_record){0}).message
};

typedef struct {
    sudokuval_place place; /* where it starts */
    const char *trouble;   /* NULL if it is sound */
    size_t size;           /* how many cells of a board there are, if it is damaged */
    size_t short_rows;     /* of a grid that has too few */
    bool whole;            /* it is all of its field or string */
    bool packed;           /* the cells run on from `place`, and `places` is unset */
    sudokuval_board board;
    sudokuval_place trouble_place;
    char message[MESSAGE_SIZE];
    sudokuval_place places[SUDOKUVAL_CELLS];
} found_board;

static inline void begin_board(found_board *found, sudokuval_place place) {
    found->place = place;
    found->trouble = NULL;
    found->size = SUDOKUVAL_CELLS;
    found->short_rows = 0;
    found->whole = true;
    found->packed = false;
}

static inline sudokuval_place place_of_cell(const found_board *found, int cell) {
    if (found->packed) {
        return (sudokuval_place){found->place.line, found->place.column + (uint64_t)cell};
    }
    return found->places[cell];
}

bool sudokuval_is_complete(const found_board *found);

/* Copies only the parts that are set. */
void sudokuval_copy_board(found_board *to, const found_board *from);

/* MinGW would check formats against a printf() that this does not use. */
#ifdef __MINGW32__
#define FORMAT_STYLE __MINGW_PRINTF_FORMAT
#else
#define FORMAT_STYLE printf
#endif

/* Says what is wrong. Only the first fault is kept. */
__attribute__((format(FORMAT_STYLE, 4, 5))) void sudokuval_fault(found_board *faulty,
                                                                 sudokuval_place place,
                                                                 const char *trouble,
                                                                 const char *format, ...);

#endif
