/* Follows the boards that their records leave unpaired, as in running text. Each is reported as it
 * comes: a right answer as a board of its own, and a wrong one as a pair with its puzzle. */
#pragma once

#include "read/pair/queue.h"

/* Named answers that have come before any puzzle of theirs. */
typedef enum {
    EARLY_NONE,
    EARLY_ONE,
    EARLY_SEVERAL
} early_answers;

typedef struct {
    findings *found;
    bool is_off; /* boards are tied outright, by --solves or --fields */
    puzzle_queue queue;
    sudokuval_board before; /* the newest puzzle, or the last board that only added digits to it */
    unsigned before_filled;
    bool follows_newest;      /* no other board has come since */
    bool is_newest_an_answer; /* by its name, as in a column of replies that are puzzles */
    bool take_turns;          /* a puzzle has been followed by its solution */
    bool title_holds;         /* that of the last answer, while puzzles wait */

    /* Some programs write each solution above its puzzle. */
    bool do_answers_lead;
    early_answers early_count; /* since the last puzzle */
    finding early;             /* the first of them */
    sudokuval_place early_places[SUDOKUVAL_CELLS];
} board_sequence;

/* Follows the findings that are ready. It appends the puzzles of wrong answers, which are ready. */
void sudokuval_follow_findings(board_sequence *sequence, bool is_at_end);

/* ---- For the short cut, whose boards have no conflict ---- */

/* Whether pairs would leave it as it is. */
static inline bool is_at_rest(const board_sequence *sequence) {
    return sequence->queue.count == 0 && sequence->early_count == EARLY_NONE;
}

/* How many of the first boards need not be followed, provided that the next is. None is empty. */
size_t sudokuval_count_idle(const board_sequence *sequence, const char *const *boards,
                            const uint8_t *filled, size_t count, name_role role);

/* Returns false, and does nothing, unless the board is reported just as it is. */
bool sudokuval_follow_if_plain(board_sequence *sequence, named_board it, sudokuval_place place);
