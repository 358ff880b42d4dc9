/* Writes boards and pairs in each layout and encoding, and notes where each cell went. */
#ifndef TESTS_WRITER_H
#define TESTS_WRITER_H

#include "support/feed.h"

/* In `row`, @ is a cell and ^ is the row's label. */
typedef struct {
    const char *head; /* once in a file */
    const char *before;
    const char *row;
    const char *between_rows;
    const char *after;
    const char *tail; /* once in a file */
    const char *empty;
    char first_label;
    const char *between_boards; /* of a pair, or NULL */
    bool solution_first;
} layout;

extern const layout layouts[];
extern const size_t layout_count;

typedef enum {
    UTF8,
    UTF8_WITH_MARK,
    UTF16_LE,
    UTF16_BE,
    ENCODING_COUNT
} encoding;

enum {
    FILE_RECORDS = 3
};

typedef struct {
    const layout *form;
    encoding coding;
    const char *line_end;
    int records;
    sudokuval_board boards[FILE_RECORDS][2]; /* a puzzle and its solution */
    int damaged_record;
    int damaged_cell;   /* of its puzzle */
    const char *damage; /* the cells that stand in its place, or NULL */

    /* Set by write_file(): */
    sudokuval_place places[FILE_RECORDS][2][SUDOKUVAL_CELLS];
    size_t starts[FILE_RECORDS]; /* the offset of each record's first cell, */
    size_t ends[FILE_RECORDS];   /* and the one after its last */
    sudokuval_place next;
    size_t size;
    char bytes[1 << 15];
} sample_file;

feed write_file(sample_file *file);

#endif
