#include "read/finding/judge.h"

bool sudokuval_is_part(const finding *it) {
    const bool is_quoted = it->setting == AMONG_WORDS && it->field.ends_in_word;
    return it->likeness == LIKE_PART && !is_quoted;
}

/* Whether other values under its name are boards. */
static bool is_among_its_kind(const finding *it) {
    return it->company == COMPANY_SIBLING && it->field.is_whole;
}

/* ---- Cells that are unlike Sudoku ---- */

/* They have a fault too, so they are damage only if much points to a board. */
static fate_reason judge_unreadable(const finding *it) {
    const name_role role = role_of(it);
    if (it->filled >= NEARLY_COMPLETE && has_answer_word(role)) {
        return REASON_NAMED; /* 80 ones as an `output` */
    }
    if (is_among_its_kind(it) && it->filled > 0) {
        return REASON_AMONG_ITS_KIND; /* a cut one in a list of boards */
    }
    if (!sudokuval_is_part(it)) {
        return REASON_UNLIKE_SUDOKU;
    }

    /* Three rows of a board, say: */
    if (is_in_field(it)) {
        return it->field.is_whole && is_any_name(role) ? REASON_NAMED : REASON_UNLIKE_SUDOKU;
    }
    if (role == ROLE_PUZZLE || has_answer_word(role)) {
        return REASON_NAMED;
    }
    return it->setting == ALONE ? REASON_SET_APART : REASON_UNLIKE_SUDOKU;
}

/* They are 81 cells, so they are a board unless they are buried in something else. */
static fate_reason judge_in_running_text(const finding *it) {
    if (is_any_name(it->label)) {
        return REASON_NAMED;
    }
    if (it->setting != AMONG_WORDS) {
        return REASON_SET_APART;
    }
    if (it->filled == 0) { /* among words, packed empty cells are a line of dots */
        return has_packed_cells(it) ? REASON_UNLIKE_SUDOKU : REASON_SET_APART;
    }
    if (it->is_set_off || is_complete(it)) {
        return REASON_SET_APART;
    }
    return REASON_UNLIKE_SUDOKU; /* an id in a link */
}

/* Likewise, but a record may hold other data of that size beside its board. */
static fate_reason judge_in_field(const finding *it) {
    const name_role role = role_of(it);
    if (it->company == COMPANY_NONE) {
        return REASON_ALL_OF_ITS_RECORD;
    }
    if (is_among_its_kind(it)) {
        return REASON_AMONG_ITS_KIND;
    }
    if (it->field.is_whole && is_complete(it)) {
        return REASON_SET_APART; /* a wrong solution under any name */
    }
    if (it->field.is_whole && it->company == COMPANY_PUZZLE && !has_answer_word(role)) {
        return REASON_MASK_OF_PUZZLE; /* ones and zeros as its `givens` */
    }
    if (is_any_name(role) && (it->field.is_whole || it->filled > 0)) {
        return REASON_NAMED;
    }
    return REASON_UNLIKE_SUDOKU;
}

/* ---- Any finding ---- */

static fate_reason judge_cells(const finding *it) {
    if (it->likeness == LIKE_BOARD) {
        return REASON_LIKE_SUDOKU;
    }
    if (it->spot != SPOT_NONE) {
        return REASON_IN_BOARDS_SPOT;
    }
    if (it->field.is_required) {
        return REASON_REQUIRED_FIELD;
    }
    if (it->likeness == LIKE_PART && it->field.is_wrapped) {
        return REASON_WRAPPED_PART;
    }

    if (it->pair.is_tied) {
        return REASON_TIED;
    }
    if (it->company == COMPANY_UNKNOWN) {
        return REASON_RECORD_NOT_ENDED;
    }
    if (role_of(it) == ROLE_REMARK) {
        return REASON_NAMED_AS_REMARK;
    }
    if (it->fault) {
        return judge_unreadable(it);
    }
    if (is_in_field(it)) {
        return judge_in_field(it);
    }
    return judge_in_running_text(it);
}

/* Text is worth a warning only if it has a line to itself, and leads to no board. */
static finding_fate fate_of_text(const finding *it) {
    if (is_in_field(it) || it->is_beside_board || it->heads == HEADS_BRACKETS) {
        return FATE_NOTHING;
    }
    return it->heads == HEADS_GRID ? FATE_TITLE : FATE_TEXT;
}

judgement sudokuval_judge(const finding *it) {
    const bool has_fault = fault_of(it) != NO_FAULT;
    if (it->pair.is_omitted) {
        return (judgement){FATE_NOTHING, REASON_OMITTED};
    }

    switch (it->kind) {
    case FOUND_CELLS: {
        const fate_reason reason = judge_cells(it);
        if (is_reason_for_text(reason)) {
            return (judgement){fate_of_text(it), reason};
        }
        return (judgement){has_fault ? FATE_DAMAGE : FATE_BOARD, reason};
    }
    case FOUND_WORDS:
        return (judgement){fate_of_text(it), REASON_WORDS};
    case FOUND_EMPTY_FIELD:
        if (has_fault) {
            return (judgement){FATE_DAMAGE, REASON_TROUBLE};
        }
        return (judgement){FATE_NOTHING, REASON_EMPTY_FIELD};
    case FOUND_LOSS:
        return (judgement){FATE_DAMAGE, REASON_TROUBLE};
    case FOUND_ERROR:
        break;
    }
    return (judgement){FATE_ERROR, REASON_TROUBLE};
}

/* ---- Lists of findings ---- */

static record_company company_of(const finding *it, const finding *certain) {
    if (!certain) {
        return COMPANY_NONE;
    }
    if (it->field.hash == certain->field.hash) {
        return COMPANY_SIBLING;
    }
    return role_of(certain) == ROLE_PUZZLE ? COMPANY_PUZZLE : COMPANY_BOARD;
}

void sudokuval_note_company(findings *found, size_t from) {
    const finding *certain = NULL;
    FOR_EACH_FINDING (it, found, from) {
        if (is_certain(it)) {
            certain = it;
            break;
        }
    }

    FOR_EACH_FINDING (it, found, from) {
        if (it->likeness != LIKE_BOARD && is_unpaired(it)) { /* a board needs no company */
            it->company = company_of(it, certain);
        }
    }
}

finding *sudokuval_last_verdict(const findings *found, size_t from) {
    for (size_t end = found->list.count; end > from; end--) {
        if (gets_verdict(&found->list.at[end - 1])) {
            return &found->list.at[end - 1];
        }
    }
    return NULL;
}
