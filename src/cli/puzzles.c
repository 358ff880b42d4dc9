#include "cli/puzzles.h"

#include "cli/input.h"

enum {
    RING_SIZE = 1 + LOOK_AHEAD
};

static input in;
static puzzle ring[RING_SIZE];
static uint64_t read_count; /* damaged ones included */
static uint64_t passed_count;

/* As with answers, the reader is to tie no board in running text to another. */
bool open_puzzles(report *to) {
    return open_input(&in, to, to->chosen->puzzles, to->chosen->rules | SUDOKUVAL_ANSWERS);
}

/* The reader knows the places of its current record only. */
static void save_places(puzzle *newest) {
    if (!newest->source.places) {
        newest->source = lasting_origin(newest->source, newest->places);
    }
}

/* Errors and warnings are reported on the way. */
static bool read_puzzle(report *to) {
    if (read_count > passed_count || read_count == 1) { /* it waits, or may be the only one */
        save_places(&ring[(read_count - 1) % RING_SIZE]);
    }

    puzzle *next = &ring[read_count % RING_SIZE];
    sudokuval_record *record = &next->record;
    while (read_record(&in, record)) {
        if (record->kind == SUDOKUVAL_DAMAGED &&
            sudokuval_trouble_of(record) == TROUBLE_STRAY_TEXT) {
            record->kind = SUDOKUVAL_ERROR; /* text can stand for an answer, but not for a puzzle */
        }
        if (takes_a_place(record)) {
            next->number = ++read_count;
            next->source = (origin){in.name, in.reader, .record = record};
            return true;
        }
        report_trouble(to, in.name, *record);
    }
    return false;
}

const puzzle *peek_puzzle(report *to, size_t ahead) {
    while (read_count <= passed_count + ahead) {
        if (!read_puzzle(to)) {
            return NULL;
        }
    }
    return &ring[(passed_count + ahead) % RING_SIZE];
}

void pass_puzzle(void) {
    passed_count++;
}

const puzzle *only_puzzle(void) {
    return read_count == 1 ? &ring[0] : NULL;
}

uint64_t count_puzzles(void) {
    return read_count;
}

void close_puzzles(report *to) {
    while (peek_puzzle(to, 0)) {
        pass_puzzle();
    }
    close_input(&in);
}
