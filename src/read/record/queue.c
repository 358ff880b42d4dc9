#include "read/record/queue.h"

#include <assert.h>

entry *sudokuval_enqueue(queue *entries, sudokuval_kind kind, sudokuval_place place) {
    assert(entries->count < QUEUE_SIZE);
    entry *added = &entries->entries[entries->count++];
    entries->ready = entries->withholds ? entries->ready : entries->count;
    added->is_copy = false;
    added->kind = kind;
    begin_board(&added->board, place);
    return added;
}

void sudokuval_release_withheld(queue *entries) {
    entries->withholds = false;
    entries->ready = entries->count;
}

const entry *sudokuval_dequeue(queue *entries) {
    assert(entries->delivered < entries->ready);
    return &entries->entries[entries->delivered++];
}

void sudokuval_clear_queue(queue *entries) {
    if (entries->delivered == entries->count) {
        entries->delivered = entries->ready = entries->count = 0;
    }
}

void sudokuval_make_record(const entry *from, sudokuval_record *record) {
    const found_board *board = &from->board;
    memset(record, 0, sizeof *record);
    record->kind = from->kind;
    record->place = board->place;
    if (board->trouble) {
        record->trouble = board->trouble;
        record->trouble_place = board->trouble_place;
        memcpy(record->message, board->message, strlen(board->message));
        return;
    }
    record->board = board->board;
    if (from->kind == SUDOKUVAL_PAIR) {
        record->solution = from->solution.board;
    }
}
