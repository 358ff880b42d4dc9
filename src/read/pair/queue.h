/* The puzzles that wait for their answers, oldest first. A puzzle waits until it, or one after it,
 * is answered. If there are too many, those between the oldest and the newest are let go. */
#pragma once

#include "read/pair/ties.h"

enum {
    MOST_WAITING = 10240 /* a MiB of them */
};

typedef struct {
    sudokuval_place place;
    sudokuval_board board;
    uint8_t givens;
} queued_puzzle;

typedef struct {
    LIST(queued_puzzle) ring; /* it grows to MOST_WAITING, and then wraps round */
    size_t first;
    size_t count;
    bool is_answered;     /* none waits, and the only one is the last that was answered */
    bool has_let_go;      /* any answer may be to one of those, until the queue starts afresh */
    size_t long_searches; /* that have failed */
} puzzle_queue;

static inline queued_puzzle *queued_at(const puzzle_queue *queue, size_t index) {
    return &queue->ring.at[(queue->first + index) % MOST_WAITING];
}

static inline named_board puzzle_at(const puzzle_queue *queue, size_t index) {
    const queued_puzzle *it = queued_at(queue, index);
    return (named_board){it->board.cells, it->givens, ROLE_PUZZLE};
}

static inline bool does_any_wait(const puzzle_queue *queue) {
    return queue->count > 0 && !queue->is_answered;
}

static inline bool do_several_wait(const puzzle_queue *queue) {
    return queue->count > 1 || queue->has_let_go;
}

static inline bool does_just_one_wait(const puzzle_queue *queue) {
    return does_any_wait(queue) && !do_several_wait(queue);
}

void sudokuval_queue_puzzle(puzzle_queue *queue, named_board puzzle, sudokuval_place place,
                            memory_pool *memory);

/* Stores the index of the oldest if the answer keeps most of its givens, or else of a later one of
 * which it keeps nine tenths. Returns false if it fits none. */
bool sudokuval_find_queued(puzzle_queue *queue, named_board answer, size_t *index);

/* That one and all before it wait no longer. */
void sudokuval_mark_answered(puzzle_queue *queue, size_t index);

void sudokuval_clear_queue(puzzle_queue *queue);
