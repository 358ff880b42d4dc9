/* What is ready for the caller. */
#ifndef SUDOKUVAL_RECORD_QUEUE_H
#define SUDOKUVAL_RECORD_QUEUE_H

#include "read/board/board.h"
#include "read/layout/headers.h"

typedef struct {
    bool is_copy; /* bytes of the input, rather than a record */
    sudokuval_kind kind;
    sudokuval_part part;
    extent bytes;
    found_board board; /* or the trouble; of a copy, just the place */
    found_board solution;
} entry;

enum {
    WITHHELD_LIMIT = 64,
    BOARD_POOL = 32, /* boards that all open groups together may hold back */
    /* One event may give the waiting text, each line with its copy, or what was held back. */
    QUEUE_SIZE = 2 * TEXT_LIMIT + WITHHELD_LIMIT + BOARD_POOL + 16
};

typedef struct {
    size_t delivered;
    size_t ready; /* any after these are withheld, and may yet be taken back */
    size_t count;
    bool withholds;
    entry entries[QUEUE_SIZE];
} queue;

/* Returns an entry with its board begun at `place`, for the caller to fill. */
entry *sudokuval_enqueue(queue *entries, sudokuval_kind kind, sudokuval_place place);

void sudokuval_release_withheld(queue *entries);

/* The next entry, which must be ready. It stays as it is until the queue is cleared. */
const entry *sudokuval_dequeue(queue *entries);

/* Starts afresh if all has been delivered. */
void sudokuval_clear_queue(queue *entries);

void sudokuval_make_record(const entry *from, sudokuval_record *record);

#endif
