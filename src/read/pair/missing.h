/* Answers that other records have, and that one lacks. */
#pragma once

#include "read/finding/judge.h"

/* The rows of a table, the lines of JSON Lines, or the objects of a list. It has no padding. */
typedef struct {
    uint64_t first_line; /* of the first record with a board; 0 before that */
    uint64_t answers;    /* the most fields with an answer that any has had */
} record_series;

/* A field that holds an answer in one record of a series must in all, whatever their order. Among
 * the objects of a list, which may be a notebook's cells, only `named_boards` make a record. */
void sudokuval_expect_answers(record_series *series, findings *found, size_t from,
                              bool named_boards);

void sudokuval_report_unanswered(findings *found, finding *puzzle);

/* Lines of pairs are a table without a header, so each is held to the one above. */
typedef struct {
    size_t boards;     /* 1, 2 for a pair, or 0 if it is no such line */
    size_t separators; /* commas, semicolons and tabs */
} row_shape;

/* Returns whether the line lacks a board. `last` is the last that it has as a row, or NULL. */
bool sudokuval_expect_pair(row_shape *above, findings *found, span line, sudokuval_place place,
                           finding *last);

/* The lists of a JSON object that were too long to hold. Each is known by its first board. */
typedef struct {
    uint32_t name; /* the hash of the last list's */
    bool has_puzzles;
    bool has_answers;
} let_go_lists;

/* For all findings. Letting go does no harm, until there are both puzzles and answers. */
void sudokuval_let_go(let_go_lists *lists, findings *found, sudokuval_place place);

void sudokuval_report_long_lists(findings *found, sudokuval_place place);
