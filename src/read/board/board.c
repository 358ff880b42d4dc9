#include "read/board/board.h"

#include <stdarg.h>
#include <string.h>

bool sudokuval_is_complete(const found_board *found) {
    return !memchr(found->board.cells, '.', SUDOKUVAL_CELLS);
}

void sudokuval_copy_board(found_board *to, const found_board *from) {
    memcpy(to, from, offsetof(found_board, message));
    if (from->trouble) {
        memcpy(to->message, from->message, sizeof to->message);
    } else if (!from->packed) {
        memcpy(to->places, from->places, sizeof to->places);
    }
}

void sudokuval_fault(found_board *faulty, sudokuval_place place, const char *trouble,
                     const char *format, ...) {
    if (faulty->trouble) {
        return;
    }
    faulty->trouble = trouble;
    faulty->trouble_place = place;

    va_list arguments;
    va_start(arguments, format);
    vsnprintf(faulty->message, sizeof faulty->message, format, arguments);
    va_end(arguments);
}
