#include "read/record.h"

static sudokuval_record record_of_fault(const findings *found, const finding *failed,
                                        sudokuval_kind kind, sudokuval_place place) {
    const fault_number number = fault_of(failed);
    const finding_fault *fault = &found->faults.at[number - 1];
    sudokuval_record record =
        sudokuval_trouble(kind, fault->code, place, "%s", found->texts.at + fault->message);
    record.trouble_place = fault->place;
    return record;
}

void sudokuval_record_of(const findings *found, const finding *it, finding_fate fate,
                         const finding *boards[2], sudokuval_record *record) {
    const finding *board = it + it->pair.to_puzzle;
    if (board != it && is_damage(board)) {
        *record = record_of_fault(found, board, SUDOKUVAL_DAMAGED, board->place);
        return;
    }
    if (fate != FATE_BOARD) {
        const sudokuval_kind kind = fate == FATE_DAMAGE ? SUDOKUVAL_DAMAGED : SUDOKUVAL_ERROR;
        *record = record_of_fault(found, it, kind, board->place);
        return;
    }

    *record = (sudokuval_record){.kind = SUDOKUVAL_BOARD};
    record->place = board->place;
    record->board = board->board;
    boards[0] = board;
    if (board != it) {
        record->kind = SUDOKUVAL_PAIR;
        record->solution = it->board;
        boards[1] = it;
    }
}

bool sudokuval_record_of_text(const finding *it, sudokuval_options options, bool follows_result,
                              const recent_lines *recent, sudokuval_record *record) {
    const bool is_title = sudokuval_judge(it).fate == FATE_TITLE;
    if (options & SUDOKUVAL_STRICT) {
        const bool is_answer = (options & SUDOKUVAL_ANSWERS) && !is_title;
        *record = sudokuval_trouble(is_answer ? SUDOKUVAL_DAMAGED : SUDOKUVAL_ERROR,
                                    TROUBLE_STRAY_TEXT, it->place, "this line is not a board%s",
                                    sudokuval_excerpt_of(recent, it->place.line).text);
        return true;
    }

    if (is_title || !follows_result) {
        return false;
    }
    *record = sudokuval_trouble(SUDOKUVAL_WARNING, TROUBLE_STRAY_TEXT, it->place,
                                "passed over text that is not a board%s",
                                sudokuval_excerpt_of(recent, it->place.line).text);
    return true;
}

/* ---- An input with no board ---- */

/* Cells that keep the rules come nearer than any that do not, and then more digits than fewer. */
static unsigned nearness_of(const finding *it, const finding_fault *fault) {
    if (it->likeness > LIKE_TEXT) {
        return SUDOKUVAL_CELLS + it->filled;
    }
    const bool has_shape = fault->code == TROUBLE_BOARD_SIZE ||
                           fault->code == TROUBLE_PENCIL_MARKS || fault->code == TROUBLE_BAD_CELL ||
                           fault->code == TROUBLE_MIXED_MARKS;
    return has_shape && !it->is_set_off ? it->filled : 0;
}

void sudokuval_note_misses(nearest_miss *nearest, const findings *found, size_t from) {
    FOR_EACH_FINDING (it, found, from) {
        if (it->kind != FOUND_CELLS || !it->fault) {
            continue;
        }
        const finding_fault *fault = &found->faults.at[it->fault - 1];
        const unsigned nearness = nearness_of(it, fault);
        if (nearness > nearest->nearness) {
            nearest->nearness = nearness;
            nearest->record = sudokuval_trouble(SUDOKUVAL_ERROR, TROUBLE_NO_BOARD, WHOLE_INPUT,
                                                "found no 9x9 board; this comes nearest: %s",
                                                found->texts.at + fault->message);
            nearest->record.trouble_place = fault->place;
        }
    }
}
