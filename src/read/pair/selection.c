#include "read/pair/selection.h"

#include "read/pair/ties.h"

/* ---- Names ---- */

uint8_t sudokuval_selection_of(const field_selection *names, span name) {
    for (size_t number = names->count; number > 0; number--) {
        if (same_name(name, span_of(names->names[number - 1]))) {
            return (uint8_t)number;
        }
    }
    return 0;
}

static bool has_field(const findings *found, size_t from, size_t selection) {
    FOR_EACH_FINDING (it, found, from) {
        if (it->field.selection == selection) {
            return true;
        }
    }
    return false;
}

const char *sudokuval_absent_name(const findings *found, size_t from,
                                  const field_selection *names) {
    for (size_t i = 0; i < names->count; i++) {
        if (!has_field(found, from, i + 1)) {
            return names->names[i];
        }
    }
    return NULL;
}

fault_number sudokuval_report_absent(findings *found, selected_record record, const char *name) {
    return sudokuval_fault(found, TROUBLE_MISSING_BOARD, record.place, "there is no '%s' here%s%s",
                           name, *record.keys ? ", only " : "", record.keys);
}

void sudokuval_require_records(findings *found, size_t from, const field_selection *names,
                               const char *keys) {
    FOR_EACH_FINDING (it, found, from) {
        if (is_empty_field(it)) {
            const selected_record lacking = {from, it->place, keys};
            it->pair.fault = sudokuval_report_absent(found, lacking, names->names[0]);
        }
    }
}

void sudokuval_omit_selected(findings *found, size_t from, uint8_t selection) {
    /* Those before one that was omitted have been omitted too. */
    for (size_t end = found->list.count; end > from; end--) {
        finding *it = &found->list.at[end - 1];
        if (it->field.selection != selection) {
            continue;
        }
        if (it->pair.is_omitted) {
            return;
        }
        it->pair.is_omitted = true;
    }
}

/* ---- The board of a field ---- */

/* Of equals, the last counts. */
typedef enum {
    RANK_NO_BOARD,
    RANK_UNLIKELY,
    RANK_REPEATED, /* a reply may end with its puzzle or a template, and neither is its answer */
    RANK_FINAL
} board_rank;

bool sudokuval_is_template(const finding *it) {
    for (size_t row = 0; row < 9; row++) {
        if (memcmp(it->board.cells + 9 * row, "123456789", 9) != 0) {
            return it->filled == 0;
        }
    }
    return true;
}

static board_rank rank_of(const finding *it, const finding *puzzle) {
    if (is_damage(it)) {
        const bool is_cut_grid = it->filled >= FEWEST_GIVENS && it->setting != AMONG_WORDS;
        return is_certain(it) || sudokuval_is_part(it) || is_cut_grid ? RANK_FINAL : RANK_UNLIKELY;
    }
    if (!is_board(it)) {
        return RANK_NO_BOARD;
    }
    const bool is_copy = puzzle && memcmp(&it->board, &puzzle->board, sizeof it->board) == 0;
    return is_copy || sudokuval_is_template(it) ? RANK_REPEATED : RANK_FINAL;
}

/* Goes through the findings of one selected field. */
typedef struct {
    finding *next;
    const finding *end;
    uint8_t selection;
    bool by_element;
} field_cursor;

/* Moves to the next finding that may stand for the field. Returns false if there is none. */
static bool has_more(field_cursor *at) {
    for (; at->next < at->end; at->next++) {
        const finding *it = at->next;
        if (it->field.selection == at->selection && (gets_verdict(it) || is_empty_field(it))) {
            return true;
        }
    }
    return false;
}

/* Returns the board of the field, or of its next element, and omits the others. Or else NULL. */
static finding *choose_board(field_cursor *at, const finding *puzzle) {
    finding *best = NULL;
    for (; has_more(at); at->next++) {
        finding *it = at->next;
        if (!best) {
            best = it;
        } else if (at->by_element && it->field.element != best->field.element) {
            break;
        } else if (rank_of(it, puzzle) >= rank_of(best, puzzle)) {
            best->pair.is_omitted = true;
            best = it;
        } else {
            it->pair.is_omitted = true;
        }
    }
    return best;
}

/* ---- Lists ---- */

/* Whether the puzzle's field is a list of puzzles, beside a list of answers or as a column. */
static bool are_lists(const findings *found, size_t from) {
    bool has_puzzles = false;
    bool has_answers = false;
    FOR_EACH_FINDING (it, found, from) {
        const field_facts *field = &it->field;
        if (field->element == 0) {
            return false;
        }
        has_puzzles = has_puzzles ||
                      (field->selection == PUZZLE_FIELD && field->element > 1 && gets_verdict(it));
        has_answers = has_answers || field->selection == ANSWER_FIELD || field->is_in_column;
    }
    return has_puzzles && has_answers;
}

/* Whether the field is a list of which several elements hold a board, other than the puzzle. */
static bool are_samples(field_cursor at, const finding *puzzle) {
    uint32_t first = 0;
    for (; has_more(&at); at.next++) {
        const uint32_t element = at.next->field.element;
        if (element == 0 || rank_of(at.next, puzzle) != RANK_FINAL) {
            continue;
        }
        if (first > 0 && element != first) {
            return true;
        }
        first = element;
    }
    return false;
}

/* ---- A record ---- */

typedef struct {
    findings *found;
    selected_record record;
    const field_selection *names;
} selected_fields;

/* Returns the next board of the field, which is damage if it has none. */
static finding *take_board(const selected_fields *all, field_cursor *at, const finding *puzzle) {
    const char *name = all->names->names[at->selection - 1];
    finding *it = choose_board(at, puzzle);
    if (!it) {
        it = sudokuval_add_finding(all->found, FOUND_LOSS, all->record.place);
        it->fault = sudokuval_report_absent(all->found, all->record, name);
    } else if (is_empty_field(it)) {
        it->pair.fault = sudokuval_fault(all->found, TROUBLE_MISSING_BOARD, it->place,
                                         "'%s' holds no board", name);
    }
    return it;
}

/* Room for a loss beside each element of the longer list, so that no finding moves. */
static bool reserve_losses(findings *found, size_t from) {
    uint32_t elements[] = {0, [PUZZLE_FIELD] = 0, [ANSWER_FIELD] = 0};
    size_t counts[] = {0, [PUZZLE_FIELD] = 0, [ANSWER_FIELD] = 0};
    FOR_EACH_FINDING (it, found, from) {
        const bool may_count = gets_verdict(it) || is_empty_field(it);
        if (may_count && it->field.element != elements[it->field.selection]) {
            elements[it->field.selection] = it->field.element;
            counts[it->field.selection]++;
        }
    }
    const size_t unmatched = larger(counts[PUZZLE_FIELD], counts[ANSWER_FIELD]) -
                             smaller(counts[PUZZLE_FIELD], counts[ANSWER_FIELD]);
    return RESERVE(found->list, unmatched + 2, found->memory);
}

void sudokuval_pair_selected(findings *found, selected_record record,
                             const field_selection *names) {
    if (!reserve_losses(found, record.from)) {
        return;
    }
    const selected_fields all = {found, record, names};
    finding *first = found->list.at + record.from;
    const finding *end = found->list.at + found->list.count;
    const bool has_lists = are_lists(found, record.from);
    field_cursor puzzles = {first, end, PUZZLE_FIELD, has_lists};
    field_cursor answers = {first, end, ANSWER_FIELD, has_lists};

    puzzles.by_element = has_lists || (names->count == 1 && are_samples(puzzles, NULL));
    finding *puzzle = take_board(&all, &puzzles, NULL);
    answers.by_element = has_lists || are_samples(answers, puzzle);
    for (;;) {
        if (names->count == 2) {
            link_pair(puzzle, take_board(&all, &answers, puzzle));
        }
        if (!has_more(&puzzles) && !has_more(&answers)) {
            return;
        }
        if (puzzles.by_element) {
            puzzle = take_board(&all, &puzzles, NULL);
        }
    }
}
