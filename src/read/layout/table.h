#ifndef SUDOKUVAL_LAYOUT_TABLE_H
#define SUDOKUVAL_LAYOUT_TABLE_H

#include "read/layout/headers.h"
#include "read/layout/row.h"

typedef enum {
    TABLE_NONE,
    TABLE_LOOSE, /* lines that fit it are its rows, and others are read as ever */
    TABLE_BOUND  /* it runs to the end of the input */
} table_kind;

typedef struct {
    table_kind kind;
    bool awaits_first_row;
    table_columns columns;
    row_shape last; /* outside a table, that of the last line with a board */
    size_t wanted_count;
    span wanted[2]; /* names that make a line the header */
    row_state row;
    header_list headers;
    char header[HISTORY_LIMIT];
} table_state;

/* The source's next line, which it has not taken. */
typedef struct {
    size_t size;
    classes present;
} line_ahead;

/* What a line has to do with tables. */
typedef enum {
    STARTS_NO_TABLE,
    STARTS_AS_HEADER,
    STARTS_AS_ROW
} table_start;

typedef struct {
    table_start start;
    table_kind kind;
    row_shape shape;
    cell_columns cells;
} table_plan;

void sudokuval_begin_tables(table_state *table);

/* Whether no row or header waits. If so, mixes what bears on later lines into `state`. */
bool sudokuval_table_rests(const table_state *table, uint64_t *state);

/* Takes the line if it belongs to the open table. These three may move the window. */
bool sudokuval_take_row(table_state *table, source *in, line_ahead next, events *out);

/* Whether a table may start with the line. Lines that wait must be flushed before it does. */
table_plan sudokuval_plan_table(table_state *table, source *in, line_ahead next);

/* Returns whether it has, leaving the source at its first row. */
bool sudokuval_open_table(table_state *table, source *in, const table_plan *plan, events *out);

/* In a document, a code fence ends a table. */
void sudokuval_loosen_table(table_state *table);

#endif
