#include "read/pair/sequence.h"

/* ---- What a board is to those before it ---- */

typedef enum {
    IS_UNRELATED,
    IS_PROGRESS, /* it only adds digits to the newest puzzle */
    IS_PUZZLE,
    IS_ANSWER,
    IS_EARLY,   /* an answer whose puzzle may yet come */
    IS_UNPAIRED /* an answer that fits none of several */
} relation_kind;

typedef struct {
    relation_kind kind;
    size_t puzzle; /* of an answer: its index in the queue */
    bool is_named; /* an answer is tied by its name */
} relation;

static named_board newest_of(const board_sequence *sequence) {
    return puzzle_at(&sequence->queue, sequence->queue.count - 1);
}

static bool is_next_step(const board_sequence *sequence, named_board it) {
    const named_board before = {sequence->before.cells, sequence->before_filled, ROLE_NONE};
    return sequence->queue.count > 0 && is_step(newest_of(sequence), before, it);
}

/* As where a benchmark prints `Solved in 3 ms`, and goes on with the same puzzle. */
static bool starts_again(const board_sequence *sequence, named_board it) {
    return sequence->queue.is_answered && it.filled == newest_of(sequence).filled &&
           keeps_givens(newest_of(sequence).cells, it.cells);
}

static bool has_answers_name(const board_sequence *sequence, named_board it) {
    if (it.role == ROLE_BELOW_ANSWER) {
        return sequence->title_holds && it.filled >= NEARLY_COMPLETE;
    }
    if (it.role == ROLE_JUST_ANSWER) {
        return sequence->queue.count == 0 || !sequence->is_newest_an_answer;
    }
    return is_named_answer(it) && !is_next_step(sequence, it) && !starts_again(sequence, it);
}

/* For a board that is named as an answer, and fits no puzzle. */
static bool is_puzzle_of_its_own(const board_sequence *sequence, named_board it) {
    if (sequence->queue.count == 0) {
        return it.filled < NEARLY_COMPLETE;
    }
    const bool leaves_no_doubt = it.role == ROLE_JUST_ANSWER && does_any_wait(&sequence->queue);
    return is_another_puzzle(newest_of(sequence), it) && !leaves_no_doubt;
}

static relation_kind tie_unfinished(const board_sequence *sequence, named_board it) {
    if (it.filled == 0) {
        return IS_UNRELATED;
    }
    if (!does_any_wait(&sequence->queue)) {
        return IS_PUZZLE;
    }
    const named_board newest = newest_of(sequence);
    const bool is_named_anew = it.role == ROLE_PUZZLE && it.filled > newest.filled;
    const bool adds_digits = newest.filled > 0 && keeps_givens(newest.cells, it.cells);
    return adds_digits && !is_named_anew ? IS_PROGRESS : IS_PUZZLE;
}

static relation tie_by_name(board_sequence *sequence, named_board it) {
    puzzle_queue *queue = &sequence->queue;
    relation answer = {IS_ANSWER, .is_named = true};
    if (sudokuval_find_queued(queue, it, &answer.puzzle) && !sequence->do_answers_lead) {
        return answer;
    }

    if (is_puzzle_of_its_own(sequence, it)) {
        return (relation){tie_unfinished(sequence, it), 0, false};
    }
    if (queue->count == 0 || sequence->do_answers_lead) {
        const bool repeats = queue->count > 0 && it.filled == SUDOKUVAL_CELLS &&
                             givens_kept(newest_of(sequence), it) == KEEPS_ALL;
        answer.kind = repeats ? IS_UNRELATED : IS_EARLY;
    } else if (do_several_wait(queue)) {
        answer.kind = IS_UNPAIRED;
    }
    return answer;
}

static bool is_tied_by_cells(const board_sequence *sequence, named_board it) {
    const kept_givens least = does_just_one_wait(&sequence->queue) ? KEEPS_MOST : KEEPS_NINE_TENTHS;
    return givens_kept(newest_of(sequence), it) >= least;
}

static bool is_tied_by_turn(const board_sequence *sequence) {
    return sequence->take_turns && does_just_one_wait(&sequence->queue);
}

static relation relation_of(board_sequence *sequence, named_board it) {
    if (has_answers_name(sequence, it)) {
        return tie_by_name(sequence, it);
    }
    if (it.filled < SUDOKUVAL_CELLS) {
        return (relation){tie_unfinished(sequence, it), 0, false};
    }
    const size_t count = sequence->queue.count;
    if (count > 0 && (is_tied_by_cells(sequence, it) || is_tied_by_turn(sequence))) {
        return (relation){IS_ANSWER, count - 1, false};
    }
    return (relation){IS_UNRELATED, 0, false};
}

static bool solves(named_board it, named_board puzzle) {
    return it.filled == SUDOKUVAL_CELLS && keeps_givens(puzzle.cells, it.cells);
}

/* ---- Moving on ---- */

static void note_progress(board_sequence *sequence, named_board it) {
    memcpy(sequence->before.cells, it.cells, SUDOKUVAL_CELLS);
    sequence->before_filled = it.filled;
}

static void note_answer(board_sequence *sequence, named_board it, relation is) {
    puzzle_queue *queue = &sequence->queue;
    const named_board puzzle = puzzle_at(queue, is.puzzle);
    if (!sequence->take_turns && sequence->follows_newest && is.puzzle + 1 == queue->count) {
        sequence->take_turns = puzzle.filled >= FEWEST_GIVENS && solves(it, puzzle);
    }
    sudokuval_mark_answered(queue, is.puzzle);
}

static void move_on(board_sequence *sequence, named_board it, sudokuval_place place, relation is) {
    switch (is.kind) {
    case IS_PUZZLE:
        sudokuval_queue_puzzle(&sequence->queue, it, place, sequence->found->memory);
        note_progress(sequence, it);
        sequence->is_newest_an_answer = it.role == ROLE_JUST_ANSWER;
        sequence->follows_newest = true;
        sequence->title_holds = false;
        sequence->early_count = EARLY_NONE;
        return;
    case IS_PROGRESS:
        note_progress(sequence, it);
        return;
    case IS_ANSWER:
        note_answer(sequence, it, is);
        break;
    case IS_EARLY:
        sequence->early_count = sequence->early_count == EARLY_NONE ? EARLY_ONE : EARLY_SEVERAL;
        break;
    case IS_UNRELATED:
    case IS_UNPAIRED:
        break;
    }
    sequence->follows_newest = false;
    sequence->title_holds = is.is_named && does_any_wait(&sequence->queue);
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
    sequence->early = *it;
    for (size_t i = 0; i < SUDOKUVAL_CELLS; i++) {
        sequence->early_places[i] = sudokuval_locate_cell(sequence->found, it, i);
    }
}

/* Checks it against the newest puzzle, and reports it again if it fails. */
static void check_early(board_sequence *sequence) {
    findings *found = sequence->found;
    const size_t newest = sequence->queue.count - 1;
    if (is_wrong_answer(sequence, as_named(&sequence->early), newest)) {
        finding *again = sudokuval_add_finding(found, FOUND_CELLS, sequence->early.place);
        again->board = sequence->early.board;
        sudokuval_set_places(found, again, sequence->early_places);
        report_as_pair(sequence, found->list.count - 1, newest);
    }
    sudokuval_mark_answered(&sequence->queue, newest);
}

static bool is_answered_early(const board_sequence *sequence, named_board puzzle) {
    if (sequence->early_count != EARLY_ONE) {
        return false;
    }
    const named_board early = as_named(&sequence->early);
    return sequence->do_answers_lead ||
           (puzzle.filled >= FEWEST_GIVENS && givens_kept(puzzle, early) >= KEEPS_NINE_TENTHS) ||
           (puzzle.role == ROLE_PUZZLE && early.role == ROLE_JUST_ANSWER);
}

/* At a pair, which leaves no puzzle waiting, or at the input's end. */
static void come_to_rest(board_sequence *sequence) {
    if (sequence->do_answers_lead && sequence->early_count != EARLY_NONE) {
        check_early(sequence); /* no puzzle of its own has come */
    }
    sudokuval_clear_queue(&sequence->queue);
    sequence->early_count = EARLY_NONE;
    sequence->do_answers_lead = false;
    sequence->title_holds = false;
}

/* ---- Findings ---- */

static void follow_board(board_sequence *sequence, size_t index) {
    finding *it = &sequence->found->list.at[index];
    const sudokuval_board cells = it->board; /* the list may move */
    const sudokuval_place place = it->place;
    const named_board board = {cells.cells, it->filled, role_of(it)};
    const relation is = relation_of(sequence, board);
    const bool is_answered = is.kind == IS_PUZZLE && is_answered_early(sequence, board);

    it->pair.is_tied = is.kind == IS_ANSWER;
    if (is.kind == IS_ANSWER && is_wrong_answer(sequence, board, is.puzzle)) {
        report_as_pair(sequence, index, is.puzzle);

    } else if (is.kind == IS_UNPAIRED) {
        report_unpaired(sequence, it);
    } else if (is.kind == IS_EARLY && sequence->early_count == EARLY_NONE) {
        remember_early(sequence, it);
    }

    move_on(sequence, board, place, is);
    if (is.kind == IS_PUZZLE) {
        sequence->do_answers_lead = is_answered && sequence->queue.count > 0;
        if (sequence->do_answers_lead) {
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
           newest_of(sequence).filled >= FEWEST_GIVENS && is_tied_by_cells(sequence, as_named(it));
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

/* ---- For the short cut ---- */

/* Whether all have from `fewest` to `most` filled cells. A kernel: it has no branch. */
static bool are_all_filled(const uint8_t *filled, size_t count, uint8_t fewest, uint8_t most) {
    uint8_t are_others = 0;
    for (size_t i = 0; i < count; i++) {
        are_others |= filled[i] < fewest || filled[i] > most;
    }
    return !are_others;
}

/* Where puzzles are let go, only the last matters. It is a new one, and no progress on another,
 * if it shares too few digits with the board before it. */
static bool end_in_new_puzzle(const board_sequence *sequence, const char *const *boards,
                              const uint8_t *filled, size_t count) {
    const named_board newest = newest_of(sequence);
    return count > 1 && are_all_filled(filled, count, FEWEST_GIVENS, SUDOKUVAL_CELLS - 1) &&
           newest.filled >= FEWEST_GIVENS && !keeps_givens(newest.cells, boards[count - 1]) &&
           count_shared_digits(boards[count - 1], boards[count - 2]) < FEWEST_GIVENS;
}

/* Where puzzles and their solutions take turns, only the last puzzle matters. */
static size_t count_solved_in_turn(const char *const *boards, const uint8_t *filled, size_t count) {
    size_t puzzle = 0;
    while (puzzle + 2 < count && filled[puzzle + 1] == SUDOKUVAL_CELLS &&
           filled[puzzle + 2] < SUDOKUVAL_CELLS &&
           keeps_givens(boards[puzzle], boards[puzzle + 1])) {
        puzzle += 2;
    }
    return puzzle;
}

size_t sudokuval_count_idle(const board_sequence *sequence, const char *const *boards,
                            const uint8_t *filled, size_t count, name_role role) {
    if (sequence->is_off) {
        return count;
    }
    if (sequence->queue.count == 0 &&
        (!has_answer_word(role) || sequence->early_count == EARLY_SEVERAL)) {
        return are_all_filled(filled, count, SUDOKUVAL_CELLS, SUDOKUVAL_CELLS) ? count : 0;
    }
    if (has_answer_word(role) || sequence->title_holds || sequence->early_count != EARLY_NONE ||
        sequence->do_answers_lead) {
        return 0;
    }
    if (sequence->take_turns && !does_any_wait(&sequence->queue) && filled[0] < SUDOKUVAL_CELLS) {
        return count_solved_in_turn(boards, filled, count);
    }
    if (sequence->queue.has_let_go && end_in_new_puzzle(sequence, boards, filled, count)) {
        return count - 1;
    }
    return 0;
}

bool sudokuval_follow_if_plain(board_sequence *sequence, named_board it, sudokuval_place place) {
    if (sequence->do_answers_lead || sequence->early_count == EARLY_ONE) {
        return false;
    }
    const size_t long_searches = sequence->queue.long_searches;
    const relation is = relation_of(sequence, it);
    const bool is_wrong =
        is.kind == IS_ANSWER && !solves(it, puzzle_at(&sequence->queue, is.puzzle));
    const bool is_first_early = is.kind == IS_EARLY && sequence->early_count == EARLY_NONE;
    if (is_wrong || is_first_early || is.kind == IS_UNPAIRED) {
        sequence->queue.long_searches = long_searches;
        return false;
    }
    move_on(sequence, it, place, is);
    return true;
}
