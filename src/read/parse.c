/* One board or pair from memory, through the reader's public functions. */
#include "base/block.h"
#include "base/trouble.h"
#include "read/input/span.h"

static ptrdiff_t read_text(void *context, char *buffer, size_t size) {
    span *rest = context;
    const size_t taken = smaller(size, rest->size);
    memcpy(buffer, rest->at, taken);
    *rest = span_from(*rest, taken);
    return (ptrdiff_t)taken;
}

/* In running text, the reader gives a puzzle as a board. A wrong answer then comes as a pair with
 * that puzzle, and a right one as a board of its own. */
static bool answers(const sudokuval_record *next, const sudokuval_board *puzzle) {
    if (next->kind == SUDOKUVAL_PAIR) {
        return memcmp(&next->board, puzzle, sizeof *puzzle) == 0;
    }
    const int givens = count_filled(puzzle);
    return givens > 0 && givens < SUDOKUVAL_CELLS &&
           count_filled(&next->board) == SUDOKUVAL_CELLS &&
           keeps_givens(puzzle->cells, next->board.cells);
}

/* Joins a further board or pair to the one in `record`, or refuses it. */
static void add_second(sudokuval_record *record, const sudokuval_record *next) {
    if (record->kind == SUDOKUVAL_BOARD && answers(next, &record->board)) {
        record->kind = SUDOKUVAL_PAIR;
        record->solution = next->kind == SUDOKUVAL_PAIR ? next->solution : next->board;
    } else {
        *record = sudokuval_trouble(SUDOKUVAL_ERROR, TROUBLE_TOO_MANY_BOARDS, next->place,
                                    "this is a second board; expected only one");
    }
}

bool sudokuval_parse(const char *text, size_t size, sudokuval_record *record) {
    span rest = {size > 0 ? text : "", size}; /* empty text may be NULL */
    sudokuval_reader *reader = sudokuval_reader_new(read_text, &rest, 0);
    if (!reader) {
        *record = sudokuval_trouble(SUDOKUVAL_ERROR, TROUBLE_READ_FAILED, WHOLE_INPUT, "no memory");
        return false;
    }

    *record = (sudokuval_record){0};
    for (sudokuval_record next; !record->trouble && sudokuval_read(reader, &next);) {
        if (record->kind && !next.trouble) {
            add_second(record, &next);
        } else if (next.kind != SUDOKUVAL_WARNING) {
            *record = next;
        }
    }
    sudokuval_reader_free(reader);
    return !record->trouble;
}
