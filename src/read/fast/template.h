/* A template is the bytes of a record, with holes for its cells and for the values that may vary.
 * From the same state, the parser would read any record that fits it as it read that one. */
#pragma once

#include "kernel/gather.h"
#include "read/container/workspace.h"

enum {
    LONGEST_SAMPLE = 8192,
    MOST_SEGMENTS = MOST_FREE_VALUES + 1
};

/* A record that the parser has just read, with any titles and blank lines above it. */
typedef struct {
    span text;
    sudokuval_place place;
    size_t unit_start; /* the offset of its last unit */
    const workspace *work;
    char separator;               /* of its table, if any */
    const finding *const *boards; /* the board, and its solution or NULL */
} record_sample;

typedef enum {
    HOLE_NONE,     /* the record ends */
    HOLE_NUMBER,   /* up to a block of digits and dots */
    HOLE_SERIAL,   /* a few digits after a word or a # */
    HOLE_TITLE,    /* a number on a line of its own, too short for a row */
    HOLE_SENTENCE, /* a line that the scanner takes for one, and so for no name and no cells */
    HOLE_ID,       /* up to a block of hexadecimal digits, or a hash */
    HOLE_WORDS,    /* letters, digits, dots, dashes and spaces that can hold no board */
    HOLE_JSON,     /* a string or a scalar */
    HOLE_FIELD     /* of a table */
} hole_kind;

typedef struct {
    block bytes;
    block mask; /* all ones where they must match */
    size_t offset;
} literal_block;

/* Bytes of a fixed size, and then a hole of any. */
typedef struct {
    size_t size;
    const literal_block *literals_end;
    hole_kind hole;
    bool is_expected; /* as in a free_value */
} template_segment;

typedef struct {
    size_t segment;
    size_t offset; /* of its first cell, in that segment */
    bool is_packed;
    char mark; /* for empty cells; a dot stands for 0 as well */
    gather_step steps[SUDOKUVAL_CELLS];
} board_plan;

typedef struct {
    template_segment segments[MOST_SEGMENTS];
    size_t segment_count;
    literal_block literals[LONGEST_SAMPLE / BLOCK_SIZE + MOST_SEGMENTS];
    board_plan plans[2];
    size_t board_count;
    size_t longest; /* that a record may be, in bytes, but for hashes and prose */
    char separator;
    size_t row_start;      /* in a table, the offset of the row, below any blank lines */
    uint64_t lines;        /* that a record ends */
    uint64_t column;       /* at which it starts and ends, if it ends any */
    sudokuval_place place; /* of the first cell, counted from line 0; column 0 if it varies */
    name_role role;        /* of the first board */
} record_template;
