#include "read/pair/queue.h"

/* A search that succeeds shortens the queue by as much as it has passed, but one that fails does
 * not. After some of those, searches are kept short, so that time is linear. */
static const size_t MOST_LONG_SEARCHES = 256;
static const size_t SHORT_SEARCH = 64;

void sudokuval_clear_queue(puzzle_queue *queue) {
    queue->first = 0;
    queue->count = 0;
    queue->is_answered = false;
    queue->has_let_go = false;
}

/* Returns false if memory is short. */
static bool make_room(puzzle_queue *queue, memory_pool *memory) {
    if (queue->is_answered) {
        sudokuval_clear_queue(queue);
    }
    if (queue->has_let_go || queue->count == MOST_WAITING) {
        queue->has_let_go = true; /* the newest gives up its place */
        return true;
    }

    const size_t end = queue->first + queue->count;
    if (end == queue->ring.count && end < MOST_WAITING) {
        if (!RESERVE(queue->ring, 1, memory)) {
            return false;
        }
        queue->ring.count++;
    }
    queue->count++;
    return true;
}

void sudokuval_queue_puzzle(puzzle_queue *queue, named_board puzzle, sudokuval_place place,
                            memory_pool *memory) {
    if (make_room(queue, memory)) {
        queued_puzzle *newest = queued_at(queue, queue->count - 1);
        newest->place = place;
        newest->givens = (uint8_t)puzzle.filled;
        copy_cells(newest->board.cells, puzzle.cells);
    }
}

static bool fits(const puzzle_queue *queue, size_t index, named_board answer) {
    const bool is_oldest = index == 0 && !(queue->has_let_go && queue->count == 1);
    return givens_kept(puzzle_at(queue, index), answer) >=
           (is_oldest ? KEEPS_MOST : KEEPS_NINE_TENTHS);
}

bool sudokuval_find_queued(puzzle_queue *queue, named_board answer, size_t *index) {
    if (queue->count == 0) {
        return false;
    }
    size_t older = queue->count - 1;
    if (queue->long_searches >= MOST_LONG_SEARCHES) {
        older = smaller(older, SHORT_SEARCH);
    }

    for (*index = 0; *index < older; ++*index) {
        if (fits(queue, *index, answer)) {
            return true;
        }
    }
    *index = queue->count - 1;
    if (fits(queue, *index, answer)) {
        return true;
    }
    if (older > SHORT_SEARCH) {
        queue->long_searches++;
    }
    return false;
}

void sudokuval_mark_answered(puzzle_queue *queue, size_t index) {
    const bool is_newest = index + 1 == queue->count;
    const size_t dropped = is_newest ? index : index + 1;
    queue->first = (queue->first + dropped) % MOST_WAITING;
    queue->count -= dropped;
    queue->is_answered = is_newest;
}
