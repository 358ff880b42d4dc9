/* Decides whether a finding is a board, damage or text. It looks at the recorded facts alone, so it
 * may be asked at any time. */
#pragma once

#include "read/finding/finding.h"

typedef enum {
    FATE_BOARD,
    FATE_DAMAGE, /* a board that cannot be read: exit 2 */
    FATE_ERROR,  /* other trouble: exit 2 */
    FATE_TEXT,   /* passed over, with a warning */
    FATE_TITLE,  /* passed over in silence, but an error under --strict */
    FATE_NOTHING
} finding_fate;

typedef enum {
    /* Cells are certain, and count wherever they stand, if they are: */
    REASON_LIKE_SUDOKU,
    REASON_IN_BOARDS_SPOT,
    REASON_REQUIRED_FIELD,
    REASON_WRAPPED_PART,

    /* Others count only where a board belongs: */
    REASON_TIED,             /* to a puzzle, as its answer */
    REASON_RECORD_NOT_ENDED, /* so far; --fields keeps it open for good */
    REASON_NAMED,
    REASON_SET_APART,
    REASON_AMONG_ITS_KIND,
    REASON_ALL_OF_ITS_RECORD,

    /* They are text if they are: */
    REASON_UNLIKE_SUDOKU,
    REASON_NAMED_AS_REMARK,
    REASON_MASK_OF_PUZZLE,

    /* Findings that are no cells: */
    REASON_WORDS,
    REASON_EMPTY_FIELD,
    REASON_TROUBLE,

    REASON_OMITTED /* by pairing */
} fate_reason;

typedef struct {
    finding_fate fate;
    fate_reason reason;
} judgement;

static inline bool is_reason_for_certainty(fate_reason reason) {
    return reason == REASON_LIKE_SUDOKU || reason == REASON_IN_BOARDS_SPOT ||
           reason == REASON_REQUIRED_FIELD || reason == REASON_WRAPPED_PART;
}

static inline bool is_reason_for_text(fate_reason reason) {
    return reason == REASON_UNLIKE_SUDOKU || reason == REASON_NAMED_AS_REMARK ||
           reason == REASON_MASK_OF_PUZZLE;
}

static inline bool is_verdict(finding_fate fate) {
    return fate == FATE_BOARD || fate == FATE_DAMAGE;
}

judgement sudokuval_judge(const finding *it);

/* Whether cells that are not certain are a part of a board, and not just quoted from one. */
bool sudokuval_is_part(const finding *it);

/* Notes what the findings from index `from` on have beside them, as their record has ended. */
void sudokuval_note_company(findings *found, size_t from);

/* The last finding from `from` on that gets a verdict, or NULL. */
finding *sudokuval_last_verdict(const findings *found, size_t from);

static inline bool is_board(const finding *it) {
    return sudokuval_judge(it).fate == FATE_BOARD;
}

static inline bool is_damage(const finding *it) {
    return sudokuval_judge(it).fate == FATE_DAMAGE;
}

static inline bool is_text(const finding *it) {
    return sudokuval_judge(it).fate == FATE_TEXT;
}

static inline bool gets_verdict(const finding *it) {
    return it->kind != FOUND_WORDS && is_verdict(sudokuval_judge(it).fate);
}

/* Whether it gets a verdict wherever it stands. */
static inline bool is_certain(const finding *it) {
    const judgement judged = sudokuval_judge(it);
    return is_verdict(judged.fate) &&
           (is_reason_for_certainty(judged.reason) || it->kind != FOUND_CELLS);
}

/* Whether its field may be said to hold a board, though perhaps a damaged one. */
static inline bool fills_field(const finding *it) {
    return is_board(it) || is_certain(it);
}

static inline bool is_unpaired(const finding *it) {
    return !it->pair.has_solution && it->pair.to_puzzle == 0 && gets_verdict(it);
}

/* Whether it is cells that a tie could make an answer, however unlike Sudoku they are. */
static inline bool may_be_tied(const finding *it) {
    const pairing_result *pair = &it->pair;
    return it->kind == FOUND_CELLS && !pair->has_solution && pair->to_puzzle == 0 &&
           !pair->is_omitted && (gets_verdict(it) || (!it->fault && role_of(it) != ROLE_REMARK));
}

/* Whether it is a field with no board that may yet be missed. */
static inline bool is_empty_field(const finding *it) {
    return it->kind == FOUND_EMPTY_FIELD && sudokuval_judge(it).reason == REASON_EMPTY_FIELD;
}
