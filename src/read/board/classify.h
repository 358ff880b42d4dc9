/* What a line is that has no packed board and is not in brackets. These keep no state. */
#ifndef SUDOKUVAL_BOARD_CLASSIFY_H
#define SUDOKUVAL_BOARD_CLASSIFY_H

#include "read/board/wrapping.h"

typedef enum {
    TEXT_WORDS,
    TEXT_CODE,     /* punctuation or a statement, which nobody wrote as a remark */
    TEXT_WITH_ROW, /* words, and a field of nine cells */
    TEXT_NUMBER,   /* a count or a date */
    TEXT_STUB,     /* may be what is left of a board */
    TEXT_BRACKETS, /* data in brackets that held no board */
    TEXT_ROW       /* of a table, likewise */
} text_kind;

/* A line that is no board and no row. */
typedef struct {
    text_kind kind;
    sudokuval_place place;
    extent bytes;
    size_t width; /* in cells, if it were a row */
    size_t size;  /* how many cells of a board it counts for */
    bool has_words;
    snippet start;
} text_line;

typedef enum {
    LINE_ROW,
    LINE_BOARD, /* or a pair, or damage of that size, in separate cells */
    LINE_TEXT
} line_kind;

typedef struct {
    line_kind kind;
    grid_row row;    /* of a LINE_ROW */
    text_line text;  /* of a LINE_TEXT */
    inner_row inner; /* another reading of either */
    bool is_labels;  /* it may head the columns of a grid */
} classified_line;

/* What the lines above leave to be expected. */
typedef struct {
    bool in_grid;           /* a grid has begun and lacks rows */
    bool in_series;         /* so have rows that are wrapped */
    uint64_t header_widths; /* a bit for each number of columns that a waiting header has */
} line_context;

/* A line of separate cells, as it was split. */
typedef struct {
    cell_list cells;
    spacing used;
} split_line;

/* A code fence, or a spreadsheet's sep=; */
bool sudokuval_is_directive(span text);

/* Only characters that rules and frames are drawn with, and not a row. */
bool sudokuval_is_rule(const line *text);

/* The cells of a line that stand in rows, separate or packed. */
size_t sudokuval_cells_in_rows(span text);

text_line sudokuval_text_line(const line *text, text_kind kind, extent bytes);

void sudokuval_classify(const line *text, extent bytes, line_context context, split_line *split,
                        classified_line *result);

/* Makes the `index`th board of a LINE_BOARD, of which a pair has two. */
void sudokuval_judge_line(found_board *into, const line *text, const split_line *split,
                          size_t index);

#endif
