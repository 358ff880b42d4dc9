#include "read/pair/sequence.h"

/* ---- Moving on ---- */

static void note_progress(board_sequence *sequence, named_board it) {
    memcpy(sequence->newest.progress.cells, it.cells, SUDOKUVAL_CELLS);
    sequence->newest.filled = it.filled;
}

static void note_answer(board_sequence *sequence, named_board it, relation is) {
    puzzle_queue *queue = &sequence->queue;
    const named_board puzzle = puzzle_at(queue, is.puzzle);
    if (!sequence->take_turns && sequence->newest.is_last && is.puzzle + 1 == queue->count) {
        sequence->take_turns = puzzle.filled >= FEWEST_GIVENS && solves(it, puzzle);
    }
    sudokuval_mark_answered(queue, is.puzzle);
}

static void move_on(board_sequence *sequence, named_board it, sudokuval_place place, relation is) {
    switch (is.kind) {
    case IS_PUZZLE:
        sudokuval_queue_puzzle(&sequence->queue, it, place, sequence->found->memory);
        note_progress(sequence, it);
        sequence->newest.has_name_of_answer = it.role == ROLE_JUST_ANSWER;
        sequence->newest.is_last = true;
        sequence->title_holds = false;
        sequence->early.count = EARLY_NONE;
        return;
    case IS_PROGRESS:
        note_progress(sequence, it);
        return;
    case IS_ANSWER:
        note_answer(sequence, it, is);
        break;
    case IS_EARLY:
        sequence->early.count = sequence->early.count == EARLY_NONE ? EARLY_ONE : EARLY_SEVERAL;
        break;
    case IS_UNRELATED:
    case IS_UNPAIRED:
        break;
    }
    sequence->newest.is_last = false;
    sequence->title_holds =
        is.is_named && (does_any_wait(&sequence->queue) || sequence->queue.has_let_go);
}

/* ---- Reporting ---- */

/* A puzzle that is damaged or has a conflict has failed already, and does not fail again. */
static bool is_wrong_answer(const board_sequence *sequence, named_board it, size_t index) {
    const queued_puzzle *puzzle = queued_at(&sequence->queue, index);
    return !solves(it, puzzle_at(&sequence->queue, index)) && puzzle->givens > 0 &&
           sudokuval_check(&puzzle->board, NULL, 0, NULL, 0) == 0;
}

/* Both are indices: of the finding in the list, and of the puzzle in the queue. */
static void report_as_pair(const board_sequence *sequence, size_t answer, size_t puzzle) {
    findings *found = sequence->found;
    const queued_puzzle *queued = queued_at(&sequence->queue, puzzle);
    finding *recalled = sudokuval_add_finding(found, FOUND_CELLS, queued->place);
    recalled->board = queued->board;
    recalled->pair.is_recalled = true;
    if (!found->memory->is_short) {
        link_pair(recalled, &found->list.at[answer]);
    }
    found->ready = found->list.count; /* so that both leave the list together */
}

static void report_unpaired(const board_sequence *sequence, finding *answer) {
    const char *cause = "fits none of the puzzles that wait for a solution";
    if (sequence->queue.has_let_go) {
        cause = "may solve a puzzle that is too far above it";
    }
    answer->pair.fault = sudokuval_fault(sequence->found, TROUBLE_UNPAIRED, answer->place,
                                         "this %s; match them with --solves", cause);
}

/* ---- Answers above their puzzles ---- */

static void remember_early(board_sequence *sequence, const finding *it) {
    sequence->early.first = *it;
    for (size_t i = 0; i < SUDOKUVAL_CELLS; i++) {
        sequence->early.places[i] = sudokuval_locate_cell(sequence->found, it, i);
    }
}

/* Checks it against the newest puzzle, and reports it again if it fails. */
static void check_early(board_sequence *sequence) {
    findings *found = sequence->found;
    const size_t newest = sequence->queue.count - 1;
    if (is_wrong_answer(sequence, as_named(&sequence->early.first), newest)) {
        finding *again = sudokuval_add_finding(found, FOUND_CELLS, sequence->early.first.place);
        again->board = sequence->early.first.board;
        sudokuval_set_places(found, again, sequence->early.places);
        report_as_pair(sequence, found->list.count - 1, newest);
    }
    sudokuval_mark_answered(&sequence->queue, newest);
}

static bool is_answered_early(const board_sequence *sequence, named_board puzzle) {
    if (sequence->early.count != EARLY_ONE) {
        return false;
    }
    const named_board early = as_named(&sequence->early.first);
    return sequence->early.is_habit || fits_by_cells(puzzle, early, KEEPS_NINE_TENTHS) ||
           (puzzle.role == ROLE_PUZZLE && early.role == ROLE_JUST_ANSWER);
}

/* At a pair, which leaves no puzzle waiting, or at the input's end. */
static void come_to_rest(board_sequence *sequence) {
    if (sequence->early.is_habit && sequence->early.count != EARLY_NONE) {
        check_early(sequence); /* no puzzle of its own has come */
    }
    sudokuval_clear_queue(&sequence->queue);
    sequence->early.count = EARLY_NONE;
    sequence->early.is_habit = false;
    sequence->title_holds = false;
}

/* ---- Findings ---- */

static void follow_board(board_sequence *sequence, size_t index) {
    finding *it = &sequence->found->list.at[index];
    const sudokuval_board cells = it->board; /* the list may move */
    const sudokuval_place place = it->place;
    const named_board board = {cells.cells, it->filled, role_of(it)};
    const relation is = sudokuval_relation_of(sequence, board);
    const bool is_answered = is.kind == IS_PUZZLE && is_answered_early(sequence, board);

    it->pair.is_tied = is.kind == IS_ANSWER;
    if (is.kind == IS_ANSWER && is_wrong_answer(sequence, board, is.puzzle)) {
        report_as_pair(sequence, index, is.puzzle);

    } else if (is.kind == IS_UNPAIRED) {
        report_unpaired(sequence, it);
    } else if (is.kind == IS_EARLY && sequence->early.count == EARLY_NONE) {
        remember_early(sequence, it);
    }

    move_on(sequence, board, place, is);
    if (is.kind == IS_PUZZLE) {
        sequence->early.is_habit = is_answered && sequence->queue.count > 0;
        if (sequence->early.is_habit) {
            check_early(sequence);
        }
    }
}

/* It may have been a puzzle, so it waits as one that anything solves. */
static void follow_damage(board_sequence *sequence, const finding *it) {
    static const sudokuval_board empty = {{0}};
    if (!has_answer_word(role_of(it)) && it->filled < NEARLY_COMPLETE) {
        move_on(sequence, (named_board){empty.cells, 0, ROLE_NONE}, it->place,
                (relation){IS_PUZZLE, 0, false});
    }
}

/* Complete cells that were taken for text are a board after all if they keep the givens. */
static bool is_answer_unlike_sudoku(const board_sequence *sequence, const finding *it) {
    return is_complete(it) && may_be_tied(it) && sequence->queue.count > 0 &&
           newest_of(sequence).filled >= FEWEST_GIVENS &&
           sudokuval_is_tied_by_cells(sequence, as_named(it));
}

static void follow_finding(board_sequence *sequence, size_t index) {
    const finding *it = &sequence->found->list.at[index];
    if (it->kind == FOUND_WORDS) {
        return;
    }
    if (it->pair.has_solution || it->pair.to_puzzle != 0) {
        come_to_rest(sequence);
    } else if (is_board(it) || is_answer_unlike_sudoku(sequence, it)) {
        follow_board(sequence, index);
    } else if (is_damage(it)) {
        follow_damage(sequence, it);
    }
}

void sudokuval_follow_findings(board_sequence *sequence, bool is_at_end) {
    const size_t ready = sequence->is_off ? 0 : sequence->found->ready;
    for (size_t i = 0; i < ready; i++) {
        follow_finding(sequence, i);
    }
    if (is_at_end) {
        come_to_rest(sequence);
    }
}

bool sudokuval_follow_if_plain(board_sequence *sequence, named_board it, sudokuval_place place) {
    if (sequence->early.is_habit || sequence->early.count == EARLY_ONE) {
        return false;
    }
    const size_t long_searches = sequence->queue.long_searches;
    const relation is = sudokuval_relation_of(sequence, it);
    const bool is_wrong =
        is.kind == IS_ANSWER && !solves(it, puzzle_at(&sequence->queue, is.puzzle));
    const bool is_first_early = is.kind == IS_EARLY && sequence->early.count == EARLY_NONE;
    if (is_wrong || is_first_early || is.kind == IS_UNPAIRED) {
        sequence->queue.long_searches = long_searches;
        return false;
    }
    move_on(sequence, it, place, is);
    return true;
}
