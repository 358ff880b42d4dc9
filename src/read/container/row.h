/* One row of a table: fields parted by commas, semicolons, tabs or bars, under named columns. */
#pragma once

#include "read/container/field.h"
#include "read/pair/missing.h"

typedef struct {
    field_name name;
    size_t width;       /* in fields: 81 if it has one for each cell */
    size_t number_size; /* of a name that is a number; otherwise 0 */
    bool has_gap;       /* some row has had no board in it */
} table_column;

typedef struct {
    workspace *work;
    field_reader *fields;
    char separator;    /* 0 outside a table */
    size_t width;      /* in fields */
    size_t last_width; /* likewise, of the last row */
    size_t odd_names;  /* that might also be data or code: 2024, k=1, or a first one with a # */
    size_t gap_count;  /* of columns that have one */
    uint32_t header_hash;
    size_t header_size;
    bool has_row_names;   /* as R writes them, with no name in the header */
    bool has_failed;      /* in some row, or most likely has */
    uint64_t lines_tried; /* none up to this one is a header */
    record_series series; /* of its rows */
    LIST(table_column) columns;
    LIST(extent) row; /* the fields of the last that was split, which any look at a line may do */
} table_reader;

/* Splits the row at `offset` into `row`, and returns its end. */
size_t sudokuval_split_row(table_reader *table, size_t offset, bool may_span_lines);

/* Appends the findings of the row that has been split. */
void sudokuval_scan_row(table_reader *table);

/* Blank, only separators, or a rule. */
static inline bool is_filler(span line) {
    return is_only(line, ",;|\t \"-+:=#");
}

/* Whether the line is filler or a comment, which "#name,BOARD" and "#N/A,#N/A" are not. */
bool sudokuval_is_idle_line(table_reader *table, extent at);
