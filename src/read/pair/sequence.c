#include "read/pair/sequence.h"

/* What a board is to the puzzle before it. */
typedef enum {
    UNRELATED, /* or a step on the way */
    NEW_PUZZLE,
    ANSWER, /* a right one, or one to another puzzle */
    WRONG_ANSWER,
    EARLY_ANSWER
} relation;

ALWAYS_INLINE relation relation_of(const board_sequence *to, const char *puzzle, const char *cells,
                                   unsigned filled, name_role role) {
    const bool keeps_all = keeps_givens(puzzle, cells) && to->givens > 0;
    const bool is_named = claims_to_solve(role, filled);
    if (filled < SUDOKUVAL_CELLS && !is_named) {
        const bool is_step =
            keeps_all && !to->is_answered && (role != ROLE_PUZZLE || filled == to->givens);
        return filled == 0 || is_step ? UNRELATED : NEW_PUZZLE;
    }
    if (filled == SUDOKUVAL_CELLS && keeps_all) {
        return ANSWER;
    }
    if (is_named && (to->givens == 0 || to->do_solutions_lead)) {
        return EARLY_ANSWER;
    }
    if (filled == SUDOKUVAL_CELLS &&
        keeps_most_givens(count_shared_digits(puzzle, cells), to->givens)) {
        return WRONG_ANSWER;
    }
    if (!is_named) {
        return UNRELATED;
    }
    return to->are_others_waiting ? ANSWER : WRONG_ANSWER;
}

ALWAYS_INLINE void start_puzzle(board_sequence *sequence, unsigned givens, name_role role) {
    const bool is_named = role == ROLE_PUZZLE;
    sequence->are_others_waiting =
        sequence->givens > 0 && !sequence->is_answered && (sequence->is_named || !is_named);
    sequence->givens = givens;
    sequence->is_named = is_named;
    sequence->is_answered = false;
}

size_t sudokuval_follow_boards(board_sequence *sequence, const char *const *boards,
                               const uint8_t *filled, size_t count, name_role role,
                               size_t *last_puzzle) {
    const char *puzzle = sequence->puzzle.cells;
    size_t i = 0;
    for (; i < count && sequence->early_count == 0; i++) {
        const relation is = relation_of(sequence, puzzle, boards[i], filled[i], role);
        if (is == NEW_PUZZLE) {
            start_puzzle(sequence, filled[i], role);
            puzzle = boards[i];
            *last_puzzle = i;
        } else if (is == ANSWER) {
            sequence->is_answered = true;
        } else if (is != UNRELATED) {
            break;
        }
    }
    memmove(sequence->puzzle.cells, puzzle, SUDOKUVAL_CELLS);
    return i;
}

/* Makes the finding with this index the solution of a copy of the last puzzle. */
static void report_as_pair(const board_sequence *sequence, findings *found, size_t solution) {
    if (sudokuval_check(&sequence->puzzle, NULL, 0, NULL, 0) > 0) {
        return; /* the puzzle has failed already, and nothing solves it */
    }
    finding *puzzle = sudokuval_add_finding(found, FOUND_BOARD, sequence->place);
    if (puzzle) {
        copy_cells(puzzle->board.cells, sequence->puzzle.cells);
        puzzle->is_recalled = true;
        link_pair(puzzle, &found->list.at[solution]);
    }
}

/* Checks the early solution against the last puzzle. */
static void check_early(board_sequence *sequence, findings *found) {
    const unsigned kept = count_shared_digits(sequence->puzzle.cells, sequence->early.board.cells);
    if ((kept < sequence->givens || sequence->early.filled < SUDOKUVAL_CELLS) &&
        sudokuval_check(&sequence->puzzle, NULL, 0, NULL, 0) == 0) {
        finding *again = sudokuval_add_finding(found, FOUND_BOARD, sequence->early.place);
        if (again) {
            again->board = sequence->early.board;
            sudokuval_set_places(found, again, sequence->early_places);
            report_as_pair(sequence, found, found->list.count - 1);
        }
    }
    sequence->is_answered = sequence->do_solutions_lead = true;
}

void sudokuval_end_sequence(board_sequence *sequence, findings *found) {
    if (sequence->early_count > 0 && sequence->do_solutions_lead) {
        check_early(sequence, found); /* no puzzle of its own has come */
    }
    sequence->givens = sequence->early_count = 0;
    sequence->do_solutions_lead = false;
}

static void follow_puzzle(board_sequence *sequence, findings *found, const finding *puzzle) {
    start_puzzle(sequence, puzzle->filled, puzzle->role);
    sequence->puzzle = puzzle->board;
    sequence->place = puzzle->place;
    const finding *early = &sequence->early;
    const unsigned kept = count_shared_digits(puzzle->board.cells, early->board.cells);
    const bool do_names_match =
        sequence->do_solutions_lead || (sequence->is_named && early->role == ROLE_SOLUTION);
    if (sequence->early_count == 1 && (do_names_match || keeps_most_givens(kept, puzzle->filled))) {
        check_early(sequence, found);
    } else {
        sequence->do_solutions_lead = false;
    }
    sequence->early_count = 0;
}

static void follow_board(board_sequence *sequence, findings *found, size_t index) {
    const finding *it = &found->list.at[index];
    switch (relation_of(sequence, sequence->puzzle.cells, it->board.cells, it->filled, it->role)) {
    case NEW_PUZZLE:
        follow_puzzle(sequence, found, it);
        break;
    case WRONG_ANSWER:
        report_as_pair(sequence, found, index);
        /* fall through */
    case ANSWER:
        sequence->is_answered = true;
        break;
    case EARLY_ANSWER:
        sequence->early_count++;
        sequence->early = *it;
        for (size_t i = 0; i < SUDOKUVAL_CELLS; i++) {
            sequence->early_places[i] = sudokuval_locate_cell(found, it, i);
        }
        break;
    case UNRELATED:
        break;
    }
}

void sudokuval_follow_findings(board_sequence *sequence, findings *found, size_t from) {
    for (size_t i = from, end = found->ready; i < end; i++) {
        const finding *it = &found->list.at[i];
        if (is_in_running_text(it)) {
            follow_board(sequence, found, i);
        } else if (gets_verdict(it)) {
            sudokuval_end_sequence(sequence, found);
        }
    }
}
