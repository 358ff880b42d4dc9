#include "read/record.h"

static sudokuval_record record_of_fault(const findings *found, const finding *failed,
                                        sudokuval_kind kind, sudokuval_place place) {
    const fault_number number = failed->pair.fault ? failed->pair.fault : failed->fault;
    const finding_fault *fault = &found->faults.at[number - 1];
    sudokuval_record record =
        sudokuval_trouble(kind, fault->code, place, "%s", found->texts.at + fault->message);
    record.trouble_place = fault->place;
    return record;
}

sudokuval_record sudokuval_record_of(const findings *found, const finding *it,
                                     const finding *boards[2]) {
    const finding *board = it + it->pair.to_puzzle;
    if (is_damage(board)) {
        return record_of_fault(found, board, SUDOKUVAL_DAMAGED, board->place);
    }
    if (!is_board(it)) {
        const sudokuval_kind kind = is_damage(it) ? SUDOKUVAL_DAMAGED : SUDOKUVAL_ERROR;
        return record_of_fault(found, it, kind, board->place);
    }

    boards[0] = board;
    if (board == it) {
        return (sudokuval_record){SUDOKUVAL_BOARD, board->place, .board = board->board};
    }
    boards[1] = it;
    return (sudokuval_record){SUDOKUVAL_PAIR, board->place, board->board, .solution = it->board};
}

bool sudokuval_record_of_text(const finding *it, sudokuval_options options, bool follows_result,
                              sudokuval_record *record) {
    const bool is_title = sudokuval_judge(it).fate == FATE_TITLE;
    if (options & SUDOKUVAL_STRICT) {
        const bool is_answer = (options & SUDOKUVAL_ANSWERS) && !is_title;
        *record = sudokuval_trouble(is_answer ? SUDOKUVAL_DAMAGED : SUDOKUVAL_ERROR,
                                    TROUBLE_STRAY_TEXT, it->place, "this line is not a board");
        return true;
    }

    if (is_title || !follows_result) {
        return false;
    }
    *record = sudokuval_trouble(SUDOKUVAL_WARNING, TROUBLE_STRAY_TEXT, it->place,
                                "passed over text that is not a board");
    return true;
}
