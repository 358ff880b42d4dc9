/* The reader's state, and what its layouts share. */
#ifndef SUDOKUVAL_READER_H
#define SUDOKUVAL_READER_H

#include "read/brackets.h"
#include "read/grid.h"
#include "read/markup.h"
#include "read/table.h"
#include "read/text.h"

typedef enum {
    IN_LINES,
    IN_BRACKETS,
    IN_MARKUP,
    FINISHED
} reader_mode;

enum {
    /* The most that one step can give: the waiting text, then a grid's rows or the boards that
     * open objects hold back, and a few of its own. */
    QUEUE_SIZE = TEXT_LIMIT + GRID_WINDOW + 2 * (DEPTH_LIMIT + 1) + 4
};

struct sudokuval_reader {
    bool strict;
    reader_mode mode;
    uint64_t boards;    /* given so far, damaged ones included */
    size_t line_boards; /* how many boards the last line held as fields */
    size_t queued;
    size_t delivered;
    table_state table;
    markup_state markup;

    /* These end in large arrays, which stay untouched until they are needed. */
    text_state text;
    grid_state grid;
    bracket_state brackets;
    entry queue[QUEUE_SIZE];
    source input;
    char folded[LINE_LIMIT];
};

/* Adds an entry to the queue, for the caller to fill. Text that waits above it must have been
 * settled. */
entry *sudokuval_enqueue(sudokuval_reader *reader, sudokuval_kind kind);

/* Settles the waiting text as what stands above a board, then adds an entry. */
entry *sudokuval_emit(sudokuval_reader *reader, sudokuval_kind kind);

/* The same for an entry that is already filled. */
entry *sudokuval_emit_entry(sudokuval_reader *reader, const entry *filled);

/* Ends the input early, and adds an error for the caller to explain why. */
entry *sudokuval_give_up(sudokuval_reader *reader);

#endif
