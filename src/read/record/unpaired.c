/* The one warning for an input in which a solution may have gone unchecked. A record shows that if,
 * outside any pair, it holds a complete and an incomplete board, or one under a solution's name and
 * one under another; or if, beside a pair, it holds a complete board that is not the pair's. */

#include "read/record/unpaired.h"

static const char checked_alone[] =
    "this record may hold a puzzle and its solution, but each was checked alone";

static void warn(unpaired_state *state, const char *cause, const snippet *puzzle,
                 const snippet *solution, sudokuval_place place, output *out) {
    const bool has_names = solution && puzzle;
    found_board warning;
    begin_board(&warning, place);
    const char *first = has_names ? state->first_step : "give its boards names and ";
    sudokuval_fault(&warning, place, "unpaired", "%s; to check a pair, %suse --fields=%s,%s", cause,
                    first ? first : "", has_names ? sudokuval_quote(puzzle).text : "PUZZLE",
                    has_names ? sudokuval_quote(solution).text : "ANSWER");
    sudokuval_emit_trouble(out, SUDOKUVAL_WARNING, &warning);
    state->warned = true;
}

void sudokuval_note_empty_solution(unpaired_state *state, const snippet *puzzle,
                                   const snippet *solution, sudokuval_place place, output *out) {
    if (!state->warned) {
        state->first_step = NULL;
        warn(state, "the solution here holds no board, so only the puzzle was checked",
             puzzle->size > 0 ? puzzle : NULL, solution, place, out);
    }
}

static bool is_same(const snippet *a, const snippet *b) {
    return a->size == b->size && memcmp(a->bytes, b->bytes, a->size) == 0;
}

/* The fields to name are those at which the two paths part. Returns whether there are any. */
static bool warn_with_names(unpaired_state *state, const char *cause, const name_path *puzzle,
                            const name_path *solution, sudokuval_place place, output *out) {
    for (size_t at = 0; at < puzzle->count && at < solution->count; at++) {
        if (!is_same(&puzzle->names[at], &solution->names[at])) {
            warn(state, cause, &puzzle->names[at], &solution->names[at], place, out);
            return true;
        }
    }
    return false;
}

static void warn_if_both(unpaired_state *state, board_role puzzle, board_role solution,
                         sudokuval_place place, output *out) {
    const unsigned both = 1U << puzzle | 1U << solution;
    if (state->warned || (state->seen & both) != both ||
        warn_with_names(state, checked_alone, &state->paths[puzzle], &state->paths[solution], place,
                        out)) {
        return;
    }
    /* A reply may repeat the puzzle, which then has a better name elsewhere. */
    state->doubt = state->doubt.line ? state->doubt : place;
    state->seen &= ~(1U << puzzle);
}

void sudokuval_end_unpaired_record(unpaired_state *state, output *out) {
    if (state->doubt.line && !state->warned) {
        warn(state, checked_alone, NULL, NULL, state->doubt, out);
    }
    state->seen = 0;
}

static void add_to_path(name_path *path, const name *added) {
    if (path->count == PATH_LIMIT) {
        memmove(path->names, path->names + 1, --path->count * sizeof *path->names);
    }
    path->names[path->count++] = sudokuval_snip_bytes(text_of_name(added));
}

static void note(unpaired_state *state, board_role role, const name_path *path) {
    if (!(state->seen & 1U << role)) {
        state->seen |= 1U << role;
        state->paths[role] = *path;
    }
}

/* Returns whether one of the names is a solution's. */
static bool find_path(const group_stack *stack, size_t depth, const name *own, name_path *path) {
    bool under_solution = false;
    path->count = 0;
    for (size_t at = 1; at <= depth; at++) {
        const group *open = &stack->groups[at];
        const name *named = at == depth ? own : open->named ? &open->key : NULL;
        if (named && named->size > 0) {
            add_to_path(path, named);
            under_solution = under_solution || sudokuval_is_solution_name(text_of_name(named));
        }
    }
    return under_solution;
}

static bool differs(const lone_answer *answer, const found_board *board) {
    return memcmp(&answer->board, &board->board, sizeof answer->board) != 0;
}

static void note_answer(unpaired_state *state, const group_stack *stack, const found_board *board,
                        const name_path *path) {
    if (differs(&state->answers[0], board)) {
        state->answers[1] = state->answers[0];
    }
    state->answers[0] = (lone_answer){stack->boards, board->place, board->board, *path};
}

void sudokuval_note_pair(unpaired_state *state, const group_stack *stack, const name *puzzle,
                         const found_board *solution, output *out) {
    static const char cause[] = "this may be another solution to the puzzle, but was checked alone";
    for (size_t i = 0; i < 2 && !state->warned && !solution->trouble; i++) {
        const lone_answer *answer = &state->answers[i];
        if (answer->number <= stack->groups[stack->depth].boards_before ||
            !differs(answer, solution)) {
            continue;
        }
        name_path path;
        find_path(stack, stack->depth, puzzle, &path);
        state->first_step = NULL;
        if (!warn_with_names(state, cause, &path, &answer->path, answer->place, out)) {
            warn(state, cause, NULL, NULL, answer->place, out);
        }
    }
}

void sudokuval_note_lone_board(unpaired_state *state, const group_stack *stack, size_t depth,
                               const found_board *board, const name *own, output *out) {
    if (state->warned || board->trouble) {
        return;
    }
    name_path path = {0};
    const bool under_solution = find_path(stack, depth, own, &path);

    /* A field gives only its last board, so columns of boards must become rows first. */
    const board_role by_name = under_solution ? LONE_UNDER_SOLUTION : LONE_UNDER_OTHER_NAME;
    const bool repeats = board->whole && path.count > 0 && (state->seen & 1U << by_name) &&
                         is_same(&state->paths[by_name].names[0], &path.names[0]);
    state->first_step = repeats       ? "write a record for each and "
                        : state->seen ? state->first_step
                                      : NULL;
    if (path.count > 0) {
        note(state, by_name, &path);
    }
    const bool is_complete = sudokuval_is_complete(board);
    /* All the tags of a file count as one record, and its games may well be in any state. */
    if (stack->groups[1].kind == GROUP_TAG) {
        state->first_step = "make them attributes of one element and ";
    } else {
        note(state, is_complete ? LONE_COMPLETE : LONE_INCOMPLETE, &path);
    }
    if (is_complete) {
        note_answer(state, stack, board, &path);
    }
    warn_if_both(state, LONE_UNDER_OTHER_NAME, LONE_UNDER_SOLUTION, board->place, out);
    warn_if_both(state, LONE_INCOMPLETE, LONE_COMPLETE, board->place, out);
}
