/* Writes boards in each layout and encoding, and notes where each cell went. */
#ifndef TESTS_WRITER_H
#define TESTS_WRITER_H

#include "support/feed.h"

/* In the patterns, @ is a cell. */
typedef struct {
    const char *head; /* once in a file */
    const char *before;
    const char *row;
    const char *between_rows;
    const char *after;
    const char *tail; /* once in a file */
    const char *empty;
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
    FILE_BOARDS = 3
};

typedef struct {
    const layout *form;
    encoding coding;
    const char *line_end;
    sudokuval_board boards[FILE_BOARDS];
    int damaged_cell;   /* counted through all boards */
    const char *damage; /* the cells that stand in its place, or NULL */

    /* Set by write_file(): */
    sudokuval_place places[FILE_BOARDS][SUDOKUVAL_CELLS];
    sudokuval_place next;
    size_t size;
    char bytes[1 << 14];
} sample_file;

feed write_file(sample_file *file);

#endif
