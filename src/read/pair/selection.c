#include "read/pair/selection.h"

#include "read/pair/record.h"

/* How good a field's finding is as its board. Of equals, the last counts. */
typedef enum {
    RANK_NONE,
    RANK_NO_BOARD,
    RANK_UNLIKELY,
    RANK_REPEATED, /* a reply may end with its puzzle or a template, and neither is its answer */
    RANK_FINAL
} board_rank;

/* The findings of one selected field that are yet to be looked at. */
typedef struct {
    size_t next;
    size_t end;
    uint8_t selection;
} field_cursor;

static board_rank rank_of(const finding *it, const finding *puzzle) {
    if (it->kind == FOUND_DAMAGE) {
        const bool is_cut_grid = it->likeness == LIKE_PART && it->setting != AMONG_WORDS;
        return is_certain(it) || is_cut_grid ? RANK_FINAL : RANK_UNLIKELY;
    }
    if (it->kind != FOUND_BOARD) {
        return it->kind == FOUND_NO_BOARD ? RANK_NO_BOARD : RANK_NONE;
    }
    const bool is_copy = puzzle && memcmp(&it->board, &puzzle->board, sizeof it->board) == 0;
    return is_copy || (!is_certain(it) && it->filled < NEARLY_COMPLETE) ? RANK_REPEATED
                                                                        : RANK_FINAL;
}

/* Returns the index of the board of the field, or of its next element, and drops the others. */
static size_t choose_board(findings *found, field_cursor *field, size_t puzzle, bool by_element) {
    finding *all = found->list.at;
    size_t best = SIZE_MAX;
    board_rank best_rank = RANK_NO_BOARD;
    for (; field->next < field->end; field->next++) {
        finding *it = &all[field->next];
        if (it->selection != field->selection) {
            continue;
        }
        if (by_element && best != SIZE_MAX && it->element != all[best].element) {
            break;
        }
        const board_rank rank = rank_of(it, puzzle != SIZE_MAX ? &all[puzzle] : NULL);
        const size_t dropped = rank >= best_rank ? best : field->next;
        if (rank >= best_rank) {
            best = field->next;
            best_rank = rank;
        }
        if (dropped != SIZE_MAX) {
            all[dropped].kind = FOUND_NOTHING;
        }
    }
    return best;
}

/* Returns the index of a finding that gets a verdict, unless memory is short. */
static size_t require_board(findings *found, size_t index, const char *name,
                            sudokuval_place place) {
    if (index == SIZE_MAX) {
        ADD_ERROR(found, FOUND_DAMAGE, TROUBLE_MISSING_BOARD, place, "there is no '%s' here", name);
        return found->list.count - 1;
    }
    finding *it = &found->list.at[index];
    if (it->kind == FOUND_NO_BOARD) {
        sudokuval_set_error(found, it, TROUBLE_MISSING_BOARD, it->place, "'%s' holds no board",
                            name);
    }
    return index;
}

/* Whether the puzzle's field is a list of puzzles, beside a list of answers or as a column. */
static bool are_lists(const findings *found, size_t from) {
    size_t puzzles = 0;
    bool has_answers = false;
    for (const finding *it = found->list.at + from; it < found->list.at + found->list.count; it++) {
        if (it->element == 0) {
            return false;
        }
        puzzles += it->selection == 1 && it->element > 1 && gets_verdict(it);
        has_answers |= it->selection == 2 || it->is_in_column;
    }
    return puzzles > 0 && has_answers;
}

void sudokuval_pair_selected(findings *found, size_t from, const field_selection *selection,
                             sudokuval_place place) {
    const bool by_element = are_lists(found, from);
    field_cursor puzzles = {from, found->list.count, 1};
    field_cursor answers = {from, found->list.count, 2};
    do {
        size_t puzzle = choose_board(found, &puzzles, SIZE_MAX, by_element);
        size_t answer = choose_board(found, &answers, puzzle, by_element);
        puzzle = require_board(found, puzzle, selection->names[0], place);
        if (selection->count == 2) {
            answer = require_board(found, answer, selection->names[1], place);
            if (!*found->failed) {
                link_pair(&found->list.at[puzzle], &found->list.at[answer]);
            }
        }
    } while (puzzles.next < puzzles.end || answers.next < answers.end);
}
