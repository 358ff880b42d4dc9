#include "read/pair/value.h"

static bool fits_name(const finding *it, name_role role) {
    if (has_answer_word(role)) {
        return it->filled >= NEARLY_COMPLETE;
    }
    return !is_complete(it);
}

finding *sudokuval_find_main_board(const findings *found, size_t from, name_role role) {
    finding *last = NULL;
    finding *last_fitting = NULL;
    FOR_EACH_FINDING (it, found, from) {
        const bool has_digits = is_readable(it) && it->filled > 0;
        if (!(has_digits || is_certain(it)) || it->field.role == ROLE_REMARK) {
            continue;
        }
        last = it;
        if (fits_name(it, role)) {
            last_fitting = it;
        }
    }
    return last_fitting ? last_fitting : last;
}

void sudokuval_name_main_board(findings *found, size_t from, name_role role) {
    if (!names_answer_outright(role)) {
        return;
    }
    finding *board = sudokuval_find_main_board(found, from, role);
    if (board && board->field.role == ROLE_OUTPUT) {
        board->field.role = role;
    }
}

bool sudokuval_has_puzzle_field(const findings *found, size_t from) {
    FOR_EACH_FINDING (it, found, from) {
        if (it->field.role == ROLE_PUZZLE) {
            return true;
        }
    }
    return false;
}

void sudokuval_omit_empty_fields(findings *found, size_t from) {
    FOR_EACH_FINDING (it, found, from) {
        if (is_empty_field(it)) {
            it->pair.is_omitted = true;
        }
    }
}
