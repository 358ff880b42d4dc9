#include "read/pair/pair.h"

/* How good a field's finding is as its board. Of equals, the last counts. */
typedef enum {
    RANK_NO_BOARD,
    RANK_UNLIKELY,
    RANK_REPEATED, /* a reply may end with its puzzle or a template, and neither is its answer */
    RANK_FINAL
} board_rank;

static board_rank rank_of(const finding *it, const finding *puzzle) {
    if (is_damage(it)) {
        const bool is_cut_grid = it->filled >= FEWEST_GIVENS && it->setting != AMONG_WORDS;
        return is_certain(it) || sudokuval_is_part(it) || is_cut_grid ? RANK_FINAL : RANK_UNLIKELY;
    }
    const bool is_copy = puzzle && memcmp(&it->board, &puzzle->board, sizeof it->board) == 0;
    const board_rank if_board = is_copy || it->filled == 0 ? RANK_REPEATED : RANK_FINAL;
    return is_board(it) ? if_board : RANK_NO_BOARD;
}

/* Returns the board of a field, or of its next element, and drops the others. `next` moves on. */
static finding *choose_board(finding **next, const finding *end, uint8_t selection,
                             const finding *puzzle, bool by_element) {
    finding *best = NULL;
    for (; *next < end; ++*next) {
        finding *it = *next;
        if (it->field.selection != selection || !(gets_verdict(it) || is_empty_field(it))) {
            continue;
        }
        if (by_element && best && it->field.element != best->field.element) {
            break;
        }
        const bool is_better = !best || rank_of(it, puzzle) >= rank_of(best, puzzle);
        if (best) {
            (is_better ? best : it)->pair.is_omitted = true;
        }
        best = is_better ? it : best;
    }
    return best;
}

/* Whether the puzzle's field is a list of puzzles, beside a list of answers or as a column. */
static bool are_lists(const findings *found, size_t from) {
    bool has_puzzles = false;
    bool has_answers = false;
    bool are_elements = true;
    FOR_EACH_FINDING (it, found, from) {
        are_elements &= it->field.element > 0;
        has_puzzles |= it->field.selection == 1 && it->field.element > 1 && gets_verdict(it);
        has_answers |= it->field.selection == 2 || it->field.is_in_column;
    }
    return are_elements && has_puzzles && has_answers;
}

void sudokuval_pair_selected(findings *found, size_t from, const field_selection *names,
                             sudokuval_place place) {
    /* With room for all that may be missing, no finding moves. */
    if (!RESERVE(found->list, found->list.count - from + 2, found->memory)) {
        return;
    }
    const bool by_element = are_lists(found, from);
    const finding *end = found->list.at + found->list.count;
    finding *next[2] = {found->list.at + from, found->list.at + from};
    do {
        finding *boards[2] = {NULL, NULL};
        for (uint8_t i = 0; i < 2 && i < names->count; i++) {
            finding *it = choose_board(&next[i], end, i + 1, boards[0], by_element);
            if (!it) {
                sudokuval_add_trouble(found, FOUND_LOSS, TROUBLE_MISSING_BOARD, place,
                                      "there is no '%s' here", names->names[i]);
            } else if (is_empty_field(it)) {
                it->pair.fault = sudokuval_fault(found, TROUBLE_MISSING_BOARD, it->place,
                                                 "'%s' holds no board", names->names[i]);
            }
            boards[i] = it ? it : &found->list.at[found->list.count - 1];
        }
        if (boards[1]) {
            link_pair(boards[0], boards[1]);
        }
    } while (next[0] < end || (names->count == 2 && next[1] < end));
}

uint8_t sudokuval_selection_of(const field_selection *names, span name) {
    for (size_t number = names->count; number > 0; number--) {
        if (same_name(name, span_of(names->folded[number - 1]))) {
            return (uint8_t)number;
        }
    }
    return 0;
}
