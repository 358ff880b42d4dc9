/* Decides which findings count, and which is the solution of which. A function with a `from` works
 * on the findings from that index on. */
#pragma once

#include "read/finding/judge.h"

/* Whether a board's name says that it is a solution. */
static inline bool claims_to_solve(name_role role, unsigned filled) {
    return role == ROLE_SOLUTION || (role == ROLE_OUTPUT && filled >= NEARLY_COMPLETE);
}

/* Whether a complete board that keeps so many of a puzzle's givens is meant to solve it. Weak
 * generators write grids that differ by a swap of two digits, and those share seven ninths. */
static inline bool keeps_most_givens(unsigned kept, unsigned givens) {
    return givens >= FEWEST_GIVENS && kept * 10 >= givens * 9;
}

static inline void link_pair(finding *puzzle, finding *solution) {
    puzzle->pair.has_solution = true;
    solution->pair.to_puzzle = (int32_t)(puzzle - solution);
}

/* ---- record.c: a line, a row, or a JSON object or inner array ---- */

/* In a row, two boards that are all of their fields are a pair by their order. */
void sudokuval_pair_record(findings *found, size_t from, size_t to, bool is_row);

/* For a JSON value whose members have been read, and which may be an outermost list. */
void sudokuval_pair_value(findings *found, size_t from, bool is_list);
void sudokuval_end_value(findings *found, size_t from, bool is_list);

/* Each line of JSON Lines must have a solution if one before it had. */
void sudokuval_expect_pair(bool *has_pairs, findings *found, size_t from);

/* As in lines of [puzzle, solution]. */
void sudokuval_name_second(findings *found, size_t from);

typedef struct {
    bool has_puzzles;
    bool has_solutions;
} let_go_boards;

/* What is let go unpaired does no harm, until there are both puzzles and solutions among it. */
void sudokuval_let_go(let_go_boards *all, findings *found, sudokuval_place place);

/* ---- line.c: lines of text with several boards ---- */

typedef struct {
    span text;
    bool is_in_brackets;
    bool has_words;
    bool has_line_ends; /* escaped ones */
} line_facts;

/* Lines of pairs are a table without a header, so each is held to the one above. */
typedef struct {
    size_t boards;     /* 1, 2 for a pair, or 0 if it is no such line */
    size_t separators; /* commas, semicolons and tabs */
} row_shape;

/* Returns whether it is a row, with its boards outside all brackets. */
bool sudokuval_pair_line(findings *found, size_t first, const line_facts *line);

/* `last` is the last finding of a row that gets a verdict, if any. */
bool sudokuval_lacks_board(row_shape *last_row, findings *found, span line, sudokuval_place place,
                           finding *last);

/* ---- selection.c: one verdict for a record, on the last board of each selected field ---- */

typedef struct {
    size_t count;                                       /* 0 if all fields are read */
    char names[2][SUDOKUVAL_LONGEST_NAME + BLOCK_SIZE]; /* the puzzle's, and the answer's */
    char folded[2][SUDOKUVAL_LONGEST_NAME + 1];         /* likewise, as they are compared */
} field_selection;

/* 1 or 2 if a folded name is the first or second; otherwise 0. */
uint8_t sudokuval_selection_of(const field_selection *names, span name);

/* Gives one for each element instead, if the fields are lists. `place` is the record's. */
void sudokuval_pair_selected(findings *found, size_t from, const field_selection *names,
                             sudokuval_place place);

/* ---- sequence.c: in running text each board is reported as it comes. One that claims to solve the
 * puzzle before it is checked against that, and the two become a pair only if it fails. ---- */

typedef struct {
    sudokuval_board puzzle; /* the last one; any character but a digit from 1 to 9 is empty */
    sudokuval_place place;  /* of that puzzle */
    unsigned givens;        /* 0 if there is none */
    bool is_named;          /* as a puzzle */
    bool is_answered;
    bool are_others_waiting; /* for their solutions, so that a name does not say whose it is */

    /* Some programs write each solution above its puzzle. */
    bool do_solutions_lead;
    unsigned early_count; /* of named solutions since the last puzzle */
    finding early;        /* the last of them */
    sudokuval_place early_places[SUDOKUVAL_CELLS];
} board_sequence;

static inline bool is_in_running_text(const finding *it) {
    return is_board(it) && is_unpaired(it) && (!is_in_field(it) || it->field.is_list_item);
}

/* Follows the findings that are ready. May append puzzles for them to pair with. */
void sudokuval_follow_findings(board_sequence *sequence, findings *found, bool is_at_end);

/* Follows boards that have no conflict, as long as they are reported as they are, and returns how
 * many. If one is now the last puzzle, its index is stored, for the caller to set `place`. */
size_t sudokuval_follow_boards(board_sequence *sequence, const char *const *boards,
                               const uint8_t *filled, size_t count, name_role role,
                               size_t *last_puzzle);
