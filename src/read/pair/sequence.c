#include "read/pair/pair.h"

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
    const bool is_full = filled == SUDOKUVAL_CELLS;
    if (!is_full && !is_named) {
        const bool is_step =
            keeps_all && !to->is_answered && (role != ROLE_PUZZLE || filled == to->givens);
        return filled == 0 || is_step ? UNRELATED : NEW_PUZZLE;
    }
    if (is_full && keeps_all) {
        return ANSWER;
    }
    if (is_named && (to->givens == 0 || to->do_solutions_lead)) {
        return EARLY_ANSWER;
    }
    if (!is_full || keeps_most_givens(count_shared_digits(puzzle, cells), to->givens)) {
        return WRONG_ANSWER;
    }
    const relation if_named = to->are_others_waiting ? ANSWER : WRONG_ANSWER;
    return is_named ? if_named : UNRELATED;
}

/* Whether all are proper puzzles, and the last two are new ones, so that no earlier one matters. A
 * step would share all the givens of its puzzle with the board before it. */
static bool end_in_new_puzzles(const char *const *boards, const uint8_t *filled, size_t count) {
    uint8_t others = count < 3;
    for (size_t i = 0; i < count; i++) {
        others |= filled[i] < FEWEST_GIVENS || filled[i] == SUDOKUVAL_CELLS;
    }
    return !others && count_shared_digits(boards[count - 1], boards[count - 2]) < FEWEST_GIVENS &&
           count_shared_digits(boards[count - 2], boards[count - 3]) < FEWEST_GIVENS;
}

size_t sudokuval_follow_boards(board_sequence *sequence, const char *const *boards,
                               const uint8_t *filled, size_t count, name_role role,
                               size_t *last_puzzle) {
    const char *puzzle = sequence->puzzle.cells;
    const bool skips = role < ROLE_OUTPUT && sequence->givens >= FEWEST_GIVENS &&
                       sequence->early_count == 0 && end_in_new_puzzles(boards, filled, count);
    size_t i = skips ? count - 2 : 0;
    sequence->givens = skips ? 0 : sequence->givens;
    for (; i < count && sequence->early_count == 0; i++) {
        const relation is = relation_of(sequence, puzzle, boards[i], filled[i], role);
        if (is == NEW_PUZZLE) {
            const bool waits = sequence->givens > 0 && !sequence->is_answered;
            sequence->are_others_waiting = waits && (sequence->is_named || role != ROLE_PUZZLE);
            sequence->givens = filled[i];
            sequence->is_named = role == ROLE_PUZZLE;
            sequence->is_answered = false;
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
static void report_as_pair(board_sequence *sequence, findings *found, size_t solution) {
    finding *puzzle = sudokuval_add_finding(found, FOUND_CELLS, sequence->place);
    copy_cells(puzzle->board.cells, sequence->puzzle.cells);
    puzzle->pair.is_recalled = true;
    if (!found->memory->is_short) {
        link_pair(puzzle, &found->list.at[solution]);
    }
}

/* A puzzle with a conflict has failed already, and nothing solves it. */
static bool is_puzzle_sound(const board_sequence *sequence) {
    return sudokuval_check(&sequence->puzzle, NULL, 0, NULL, 0) == 0;
}

/* Checks the early solution against the last puzzle, and reports it again if it fails. */
static void check_early(board_sequence *sequence, findings *found) {
    const finding *early = &sequence->early;
    const bool keeps_all = keeps_givens(sequence->puzzle.cells, early->board.cells);
    if (!(keeps_all && is_complete(early)) && is_puzzle_sound(sequence)) {
        finding *again = sudokuval_add_finding(found, FOUND_CELLS, early->place);
        again->board = early->board;
        sudokuval_set_places(found, again, sequence->early_places);
        report_as_pair(sequence, found, found->list.count - 1);
    }
    sequence->is_answered = sequence->do_solutions_lead = true;
}

static void end_sequence(board_sequence *sequence, findings *found) {
    if (sequence->early_count > 0 && sequence->do_solutions_lead) {
        check_early(sequence, found); /* no puzzle of its own has come */
    }
    sequence->givens = sequence->early_count = 0;
    sequence->do_solutions_lead = false;
}

static void follow_board(board_sequence *sequence, findings *found, size_t index) {
    const finding *it = &found->list.at[index];
    const char *cells = it->board.cells;
    const relation is =
        relation_of(sequence, sequence->puzzle.cells, cells, it->filled, role_of(it));
    const unsigned early_count = sequence->early_count;
    sequence->early_count = 0;
    sudokuval_follow_boards(sequence, &cells, &it->filled, 1, role_of(it), &(size_t){0});
    sequence->early_count = is == NEW_PUZZLE ? 0 : early_count + (is == EARLY_ANSWER);
    sequence->is_answered |= is == WRONG_ANSWER;
    if (is == WRONG_ANSWER && is_puzzle_sound(sequence)) {
        report_as_pair(sequence, found, index);
    } else if (is == EARLY_ANSWER) {
        sequence->early = *it;
        for (size_t i = 0; i < SUDOKUVAL_CELLS; i++) {
            sequence->early_places[i] = sudokuval_locate_cell(found, it, i);
        }
    } else if (is == NEW_PUZZLE) {
        const unsigned kept = count_shared_digits(cells, sequence->early.board.cells);
        const bool is_own = sequence->do_solutions_lead || keeps_most_givens(kept, it->filled) ||
                            (sequence->is_named && role_of(&sequence->early) == ROLE_SOLUTION);
        sequence->place = it->place;
        sequence->do_solutions_lead = early_count == 1 && is_own;
        if (sequence->do_solutions_lead) {
            check_early(sequence, found);
        }
    }
}

void sudokuval_follow_findings(board_sequence *sequence, findings *found, bool is_at_end) {
    const size_t count = found->list.count;
    for (size_t i = 0; i < found->ready; i++) {
        if (is_in_running_text(&found->list.at[i])) {
            follow_board(sequence, found, i);
        } else if (gets_verdict(&found->list.at[i])) {
            end_sequence(sequence, found);
        }
    }
    if (is_at_end) {
        end_sequence(sequence, found);
    }
    found->ready = found->list.count > count ? found->list.count : found->ready;
}
