/* One row of a table: fields parted by commas, semicolons, tabs or bars, under named columns. */
#pragma once

#include "read/container/field.h"

typedef struct {
    field_name name;
    size_t width; /* in fields: 81 if it has one for each cell */
} table_column;

typedef struct {
    workspace *work;
    field_reader *fields;
    char separator; /* 0 outside a table */
    size_t width;   /* in fields */
    uint32_t header_hash;
    size_t header_size;
    bool has_row_names;   /* as R writes them, with no name in the header */
    bool has_failed;      /* for certain, in some row */
    uint64_t lines_tried; /* none up to this one is a header */
    LIST(table_column) columns;
    LIST(extent) row; /* the fields of the row that is being read */
} table_reader;

/* Splits the row at `offset` into `row`, and returns its end. */
size_t sudokuval_split_row(table_reader *table, size_t offset, bool may_span_lines);

/* Appends the findings of the row that has been split. */
void sudokuval_scan_row(table_reader *table);

/* Blank, only separators, a rule, or a comment, which "#name,BOARD" is not. */
bool sudokuval_is_idle_line(span line);
