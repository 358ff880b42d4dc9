/* The one warning for an input in which a solution may have gone unchecked. A record shows that if,
 * outside any pair, it holds a complete and an incomplete board, or one under a solution's name and
 * one under another. */
#include "read/record/unpaired.h"

static void warn(unpaired_state *state, const char *cause, const snippet *puzzle,
                 const snippet *solution, sudokuval_place place, output *out) {
    const bool has_names = puzzle && solution;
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

/* The fields to name are those at which the two paths part. */
static void warn_if_both(unpaired_state *state, lone_kind puzzle_kind, lone_kind solution_kind,
                         sudokuval_place place, output *out) {
    const unsigned both = 1U << puzzle_kind | 1U << solution_kind;
    if (state->warned || (state->seen & both) != both) {
        return;
    }
    const name_path *puzzle = &state->paths[puzzle_kind];
    const name_path *solution = &state->paths[solution_kind];
    size_t at = 0;
    while (at < puzzle->count && at < solution->count &&
           is_same(&puzzle->names[at], &solution->names[at])) {
        at++;
    }
    warn(state, "this record may hold a puzzle and its solution, but each was checked alone",
         at < puzzle->count ? &puzzle->names[at] : NULL,
         at < solution->count ? &solution->names[at] : NULL, place, out);
}

static void add_to_path(name_path *path, const name *added) {
    if (path->count == PATH_LIMIT) {
        memmove(path->names, path->names + 1, --path->count * sizeof *path->names);
    }
    path->names[path->count++] = sudokuval_snip_bytes(text_of_name(added));
}

static void note(unpaired_state *state, lone_kind kind, const name_path *path) {
    if (!(state->seen & 1U << kind)) {
        state->seen |= 1U << kind;
        state->paths[kind] = *path;
    }
}

void sudokuval_note_lone_board(unpaired_state *state, const group_stack *stack, size_t depth,
                               const found_board *board, const name *own, output *out) {
    if (state->warned || board->trouble) {
        return;
    }
    name_path path;
    path.count = 0;
    bool under_solution = false;
    for (size_t at = 1; at <= depth; at++) {
        const group *open = &stack->groups[at];
        const name *named = at == depth ? own : open->named ? &open->key : NULL;
        if (named && named->size > 0) {
            add_to_path(&path, named);
            under_solution = under_solution || sudokuval_is_solution_name(text_of_name(named));
        }
    }

    /* A field gives only its last board, so columns of boards must become rows first. */
    const lone_kind by_name = under_solution ? LONE_UNDER_SOLUTION : LONE_UNDER_OTHER_NAME;
    const bool repeats = path.count > 0 && (state->seen & 1U << by_name) &&
                         is_same(&state->paths[by_name].names[0], &path.names[0]);
    state->first_step = repeats       ? "write a record for each and "
                        : state->seen ? state->first_step
                                      : NULL;
    if (path.count > 0) {
        note(state, by_name, &path);
    }
    /* All the tags of a file count as one record, and its games may well be in any state. */
    if (stack->groups[1].kind != GROUP_TAG) {
        note(state, sudokuval_is_complete(board) ? LONE_COMPLETE : LONE_INCOMPLETE, &path);
    }
    if (stack->groups[1].kind == GROUP_TAG) {
        state->first_step = "make them attributes of one element and ";
    }
    warn_if_both(state, LONE_UNDER_OTHER_NAME, LONE_UNDER_SOLUTION, board->place, out);
    warn_if_both(state, LONE_INCOMPLETE, LONE_COMPLETE, board->place, out);
}
