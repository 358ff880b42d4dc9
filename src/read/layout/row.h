#ifndef SUDOKUVAL_LAYOUT_ROW_H
#define SUDOKUVAL_LAYOUT_ROW_H

#include "read/layout/events.h"
#include "read/layout/shape.h"

/* What all rows of a table share. */
typedef struct {
    uint64_t number; /* of the table, from 1 */
    classes separator;
    span names;     /* the header's bytes, if it has one */
    size_t unnamed; /* columns before the first name */
    size_t width;
    cell_columns cells;
} table_columns;

/* A row whose fields are being handed on. */
typedef struct {
    bool active;
    bool is_loose;
    bool too_long; /* so this may be only its first line */
    splitter fields;
    splitter names;
    size_t column;
    extent bytes;
    const char *end;
    text_line as_text;
    span short_fields; /* those since the last long one, which may hold a board between them */
    sudokuval_place short_place;
} row_state;

/* The row is the source's next `size` bytes, and `bytes` with its line end. */
void sudokuval_begin_row(row_state *row, const table_columns *columns, source *in, size_t size,
                         extent bytes, group_kind kind, events *out);

/* While the row is `active`, hands on its next field. `scratch` has room for LINE_LIMIT bytes. */
void sudokuval_continue_row(row_state *row, const table_columns *columns, source *in, char *scratch,
                            events *out);

#endif
