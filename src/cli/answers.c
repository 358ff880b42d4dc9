#include "cli/answers.h"

#include <inttypes.h>

#include "cli/board.h"
#include "cli/puzzles.h"

/* A copy of the current puzzle. It is the answer only if no other follows. */
typedef struct {
    bool is_held;
    sudokuval_record record;
    verdict claim;
    sudokuval_place places[SUDOKUVAL_CELLS];
} puzzle_copy;

/* The answers of all inputs are one series, so the first two fields last across inputs. The others
 * are of the current input, and end_answers() resets them. */
static struct {
    uint64_t count;    /* damaged and missing ones included */
    bool follows_text; /* since the last board */

    bool input_has_boards;
    uint64_t text_lines; /* that its reader had passed over, when last asked */
    puzzle_copy copy;
} answers;

/* ---- Whose a board is ---- */

static const sudokuval_board *answer_in(const sudokuval_record *record) {
    return record->kind == SUDOKUVAL_PAIR ? &record->solution : &record->board;
}

static bool is_same(const sudokuval_board *one, const sudokuval_board *other) {
    return memcmp(one, other, sizeof *one) == 0;
}

/* Whether the record has this puzzle, or a complete grid with all its givens. A grid may keep a few
 * by chance, so the puzzle must have `fewest_givens`. */
static bool belongs_to(const sudokuval_record *record, const puzzle *asked, int fewest_givens) {
    if (asked->record.kind == SUDOKUVAL_DAMAGED) {
        return false;
    }
    const sudokuval_board *givens = &asked->record.board;
    const sudokuval_board *answer = answer_in(record);
    return is_same(&record->board, givens) ||
           (keeps_givens(givens->cells, answer->cells) && count_filled(answer) == SUDOKUVAL_CELLS &&
            count_filled(givens) >= fewest_givens);
}

/* The first later puzzle that the record belongs to, unless it belongs to the current one. */
static const puzzle *find_later_puzzle(report *to, const sudokuval_record *record) {
    const puzzle *current = peek_puzzle(to, 0);
    if (!current || record->kind == SUDOKUVAL_DAMAGED || belongs_to(record, current, 0)) {
        return NULL;
    }
    for (size_t ahead = 1; ahead <= LOOK_AHEAD; ahead++) {
        const puzzle *later = peek_puzzle(to, ahead);
        if (!later || belongs_to(record, later, FEWEST_GIVENS)) {
            return later;
        }
    }
    return NULL;
}

/* Of the current puzzle. If that is the only one, just the first board of an input can be. */
static bool is_copy(report *to, const sudokuval_record *record) {
    const puzzle *current = peek_puzzle(to, 0);
    if (!current && !answers.input_has_boards) {
        current = only_puzzle();
    }
    return current && record->kind == SUDOKUVAL_BOARD &&
           is_same(&record->board, &current->record.board);
}

/* ---- Giving the current puzzle its verdict ---- */

/* For one more answer. The puzzle lasts until the next is looked at; NULL if none is left. */
static const puzzle *take_puzzle(report *to) {
    answers.count++;
    const puzzle *current = peek_puzzle(to, 0);
    if (!current) {
        return only_puzzle();
    }
    pass_puzzle();
    return current;
}

/* Returns whether it was damaged. */
static bool report_if_damaged(report *to, const puzzle *asked) {
    const bool is_damaged = asked->record.kind == SUDOKUVAL_DAMAGED;
    if (is_damaged) {
        report_trouble(to, asked->source.name, asked->record);
    }
    return is_damaged;
}

/* The puzzle becomes the board. The claim's solution answers it, or else the claim's board does. */
static verdict as_answer_to(const puzzle *asked, const verdict *claim) {
    const bool is_pair = claim->solution != NULL;
    return (verdict){.name = claim->name,
                     .line = claim->line,
                     .board = &asked->record.board,
                     .solution = is_pair ? claim->solution : claim->board,
                     .board_origin = asked->source,
                     .solution_origin = is_pair ? claim->solution_origin : claim->board_origin};
}

/* As damage, since it stands for a board. */
static void report_surplus(report *to, const verdict *claim) {
    report_trouble(to, claim->name,
                   sudokuval_trouble(
                       SUDOKUVAL_DAMAGED, TROUBLE_COUNT_MISMATCH, claim->board_origin.record->place,
                       "more solutions than puzzles: this is solution %" PRIu64
                       ", and the puzzles end after %" PRIu64 "; the solver added a board",
                       answers.count, count_puzzles()));
}

/* Against the next puzzle. Returns whether it passed. */
static bool check_claim(report *to, const verdict *claim) {
    const puzzle *asked = take_puzzle(to);
    if (!asked) {
        report_surplus(to, claim);
        return false;
    }
    if (report_if_damaged(to, asked)) {
        return false;
    }

    verdict checked = as_answer_to(asked, claim);
    return check_board(to, &checked);
}

static void report_damaged_answer(report *to, const char *name, const sudokuval_record *record) {
    const puzzle *asked = take_puzzle(to);
    if (asked) {
        report_if_damaged(to, asked);
    }
    report_trouble(to, name, *record);
}

/* For each puzzle before `later`, whose board stands at `place`. */
static void report_missing(report *to, const char *name, sudokuval_place place,
                           const puzzle *later) {
    while (peek_puzzle(to, 0) != later) {
        const puzzle *asked = take_puzzle(to);
        if (!report_if_damaged(to, asked)) {
            report_trouble(to, name,
                           sudokuval_trouble(SUDOKUVAL_DAMAGED, TROUBLE_MISSING_BOARD, place,
                                             "puzzle %" PRIu64 " has no answer: this board "
                                             "belongs to puzzle %" PRIu64,
                                             asked->number, later->number));
        }
    }
}

/* ---- The order of boards and text ---- */

static void hold_copy(const input *in, const sudokuval_record *record) {
    puzzle_copy *copy = &answers.copy;
    copy->is_held = true;
    copy->record = *record;
    copy->claim = verdict_of(in->name, in->reader, &copy->record);
    copy->claim.board_origin = lasting_origin(copy->claim.board_origin, copy->places);
}

static void check_copy(report *to) {
    answers.copy.is_held = false;
    check_claim(to, &answers.copy.claim);
}

static void note_text(const input *in) {
    const uint64_t lines = sudokuval_lines_passed_over(in->reader);
    if (lines > answers.text_lines) {
        answers.follows_text = true;
    }
    answers.text_lines = lines;
}

/* Moves on to the puzzle that the record belongs to, as far as a copy or text accounts for it. */
static void catch_up(report *to, const input *in, const sudokuval_record *record) {
    const puzzle *later = find_later_puzzle(to, record);
    if (later && answers.copy.is_held) {
        check_copy(to);
    }
    if (later && answers.follows_text) {
        report_missing(to, in->name, record->place, later);
    }
}

bool check_answer(report *to, const input *in, const sudokuval_record *record) {
    note_text(in);
    if (answers.copy.is_held || answers.follows_text) {
        catch_up(to, in, record);
    }

    const bool is_first_copy = !answers.copy.is_held && is_copy(to, record);
    answers.copy.is_held = false; /* one that is still held was an echo, since this board follows */
    answers.follows_text = false;
    answers.input_has_boards = true;

    if (is_first_copy) {
        hold_copy(in, record);
        return sudokuval_check(&record->board, NULL, SUDOKUVAL_COMPLETE, NULL, 0) == 0;
    }
    if (record->kind == SUDOKUVAL_DAMAGED) {
        report_damaged_answer(to, in->name, record);
        return false;
    }
    const verdict claim = verdict_of(in->name, in->reader, record);
    return check_claim(to, &claim);
}

void end_answers(report *to, const input *in) {
    if (answers.copy.is_held) {
        check_copy(to);
    }
    note_text(in);

    answers.text_lines = 0;
    answers.input_has_boards = false;
}

void report_unanswered(report *to, const char *name) {
    close_puzzles(to);
    if (count_puzzles() > answers.count) {
        const char *cause = "stopped early or skipped a puzzle, which mismatches all after it";
        REPORT_ERROR(to, name, TROUBLE_COUNT_MISMATCH, WHOLE_INPUT,
                     "fewer solutions than puzzles: %" PRIu64 " for %" PRIu64 "; the solver %s",
                     answers.count, count_puzzles(), answers.count == 0 ? "printed none" : cause);
    }
}
