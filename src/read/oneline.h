#ifndef SUDOKUVAL_ONELINE_H
#define SUDOKUVAL_ONELINE_H

#include "read/entry.h"
#include "read/line.h"

enum {
    LONGEST_PLAIN_FIELD = 40, /* a longer field may be a board */
    PIECES_OF_A_BOARD = 72    /* so may this many cells in short fields */
};

/* The fields of a line that are boards, or were meant as boards. */
typedef struct {
    size_t count;
    span fields[3]; /* the first three */
} line_boards;

/* Over 40 characters and nine tenths of them cells, or a spreadsheet's number. */
bool sudokuval_is_board_field(span field);

line_boards sudokuval_find_boards(span text);

/* Makes such a field the entry's board or solution, or faults the entry. */
void sudokuval_judge_field(entry *into, bool as_solution, const line *from, span field);

/* Gives the line's board, its pair or its damage. */
void sudokuval_emit_boards(sudokuval_reader *reader, const line *from, const line_boards *boards,
                           bool solution_first);

#endif
