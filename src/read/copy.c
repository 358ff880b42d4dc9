#include "read/copy.h"

static const size_t LONGEST_COPY = MIB; /* of a line or row, so that callers need not hold more */

void sudokuval_note_if_uncopied(unit_copier *to, const workspace *work, const finding *board) {
    const bool is_copied = work->unit.part && board->place.line >= work->in.place.line;
    if (!is_copied && to->uncopied.line == 0) {
        to->uncopied = board->place;
    }
}

void sudokuval_copy_unit(unit_copier *to, const workspace *work, span bytes) {
    const bool is_too_long = work->unit.part && bytes.size > LONGEST_COPY;
    const sudokuval_place uncopied = is_too_long ? work->in.place : to->uncopied;
    to->uncopied = WHOLE_INPUT;

    if (uncopied.line > 0) {
        to->copy(to->context, SUDOKUVAL_PART_UNCOPIED, uncopied, bytes.at, 0);
    }
    if (work->unit.part && !is_too_long) {
        to->copy(to->context, work->unit.part, work->in.place, bytes.at, bytes.size);
    }
}
