#ifndef SUDOKUVAL_TABLE_H
#define SUDOKUVAL_TABLE_H

#include "read/oneline.h"

enum {
    SEPARATOR_KINDS = 3 /* comma, semicolon, tab */
};

/* A line of text as it would be if it turned out to be a header, under each kind of separator. */
typedef struct {
    uint64_t hash;
    size_t widths[SEPARATOR_KINDS];      /* 0 where it cannot be a header */
    uint64_t solutions[SEPARATOR_KINDS]; /* a bit for each column that is called the solution */
} heading;

/* Where a line holds its boards. Columns count from 0. */
typedef struct {
    char separator; /* '\0' if it has no columns */
    size_t width;
    size_t boards;
    size_t columns[2];
    sudokuval_place place;
} table_shape;

typedef struct {
    bool open;
    bool solution_first;
    table_shape shape; /* of the table, or before one opens, of the last line with a board */
    uint64_t header_hash;
    uint64_t solutions;
} table_state;

bool sudokuval_is_called_solution(span name);

heading sudokuval_heading(const line *text);

/* Whether a waiting line of text could be the header of a table with this many columns. */
bool sudokuval_header_waits(const sudokuval_reader *reader, size_t width);

/* Reads a line that holds boards as fields, outside a table. It may open one. */
void sudokuval_read_fields(sudokuval_reader *reader, const line *from, const line_boards *boards);

/* Does to the state what reading such a line would, for one that is known to open no table. */
void sudokuval_pass_fields(sudokuval_reader *reader, const line *from);

/* Reads a line of the open table. */
void sudokuval_read_table_row(sudokuval_reader *reader, const line *row);

#endif
