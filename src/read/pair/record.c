#include "read/pair/record.h"

#include "read/pair/copies.h"
#include "read/pair/missing.h"
#include "read/pair/puzzles.h"

static size_t collect(const record *all, bool (*wanted)(const finding *), group *into) {
    into->count = 0;
    for (finding *it = all->first; it < all->end; it++) {
        if (wanted(it)) {
            into->at[into->count++] = it;
        }
    }
    return into->count;
}

static bool has_any(const record *all, bool (*wanted)(const finding *)) {
    for (const finding *it = all->first; it < all->end; it++) {
        if (wanted(it)) {
            return true;
        }
    }
    return false;
}

static bool has_conflict(const finding *it) {
    return is_board(it) && sudokuval_check(&it->board, NULL, 0, NULL, 0) > 0;
}

/* A damaged pair is reported as its damage alone. Among loose boards, as in a notebook, that must
 * not hide a conflict. */
static void tie(const record *all, finding *puzzle, finding *answer) {
    const bool are_loose = all->kind == RECORD_GROUP && puzzle->field.role != ROLE_PUZZLE;
    const bool hides_conflict =
        (is_damage(puzzle) && has_conflict(answer)) || (is_damage(answer) && has_conflict(puzzle));
    if (!are_loose || !hides_conflict) {
        link_pair(puzzle, answer);
    }
}

/* ---- Record ---- */

static bool is_whole_board(const finding *it) {
    return is_unpaired(it) && is_whole(it);
}

static bool is_waiting_puzzle(const finding *it) {
    return sudokuval_rank_as_puzzle(it) > RANK_UNREADABLE && !is_complete(it);
}

/* As under the header `Easy,Medium,Hard`. */
static bool are_separate_puzzles(const record *all, const group *boards) {
    for (size_t i = 0; i < boards->count; i++) {
        const named_board it = as_named(boards->at[i]);
        if (is_damage(boards->at[i]) || has_answer_word(it.role) ||
            (i > 0 && !is_another_puzzle(as_named(*boards->at), it))) {
            return false;
        }
    }
    return all->kind == RECORD_TABLE_ROW;
}

/* A title above a row may name either of its boards, so it cannot put the fuller one first. */
static bool is_answer_first(const finding *first, const finding *second) {
    return has_answer_word(role_of(first)) && role_of(first) > role_of(second) &&
           (is_in_field(first) || first->filled >= second->filled);
}

static void refuse_row(const record *all, const group *boards) {
    boards->at[0]->pair.fault = sudokuval_fault(
        all->found, TROUBLE_TOO_MANY_BOARDS, boards->at[2]->place,
        "there are %zu boards here; name the columns, and choose with --fields", boards->count);
    for (size_t i = 1; i < boards->count; i++) {
        boards->at[i]->pair.is_omitted = true;
    }
}

static bool is_open_named_answer(const finding *it) {
    return has_name_of_answer(it) && (is_unpaired(it) || is_empty_field(it));
}

static void tie_row(const record *all) {
    group row = {all->puzzles.at, 0}; /* their room is still free */
    if (collect(all, is_whole_board, &row) < 2 || are_separate_puzzles(all, &row)) {
        return;
    }
    if (row.count > 2) {
        if (!has_any(all, is_open_named_answer)) {
            refuse_row(all, &row);
        }
        return;
    }

    const bool is_reversed = is_answer_first(row.at[0], row.at[1]);
    finding *puzzle = row.at[is_reversed ? 1 : 0];
    finding *answer = row.at[is_reversed ? 0 : 1];
    /* Two answers are no pair, if their puzzle stands beside them among words. */
    if (!has_name_of_answer(puzzle) || !has_any(all, is_waiting_puzzle)) {
        tie(all, puzzle, answer);
    }
}

static bool answers_its_only_neighbour(const finding *puzzle, const finding *it) {
    const bool is_field_of_answer = is_in_field(puzzle) && has_name_of_answer(puzzle);
    if (role_of(it) == ROLE_PUZZLE || is_field_of_answer || it->filled == puzzle->filled) {
        return false;
    }
    if (is_complete(it)) {
        return true;
    }

    const named_board start = as_named(puzzle);
    const named_board attempt = as_named(it);
    return is_board(it) && it->filled >= NEARLY_COMPLETE &&
           fits_by_cells(start, attempt, KEEPS_MOST) && !is_step(start, start, attempt);
}

static bool find_only_two(const record *all, finding **two) {
    size_t count = 0;
    for (finding *it = all->first; it < all->end; it++) {
        if (!gets_verdict(it)) {
            continue;
        }
        if (count == 2) {
            return false;
        }
        two[count++] = it;
    }
    return count == 2;
}

static void tie_two_boards(record *all) {
    finding *two[2];
    if (!find_only_two(all, two)) {
        return;
    }
    const bool is_reversed = two[0]->filled > two[1]->filled;
    finding *puzzle = two[is_reversed ? 1 : 0];
    finding *fuller = two[is_reversed ? 0 : 1];
    if (is_unpaired(puzzle) && is_unpaired(fuller) && answers_its_only_neighbour(puzzle, fuller)) {
        tie(all, puzzle, fuller);
    }
}

/* ---- Name ---- */

/* The Nth goes with the Nth, among as many or in two lists. Returns NULL if none is its own. */
static finding *find_named_puzzle(const record *all, size_t index) {
    const group *puzzles = &all->puzzles;
    const finding *answer = all->answers.at[index];
    if (puzzles->count == all->answers.count) {
        return puzzles->at[index];
    }
    const size_t number = answer->field.element;
    if (number > 0 && number <= puzzles->count &&
        puzzles->at[number - 1]->field.element == number) {
        return puzzles->at[number - 1];
    }
    if (puzzles->count == 1 || !is_board(answer)) {
        return puzzles->at[0];
    }
    return sudokuval_find_fit(all, index);
}

/* A name of several words may also stand over a step, or over another puzzle. */
static bool is_no_answer_after_all(const record *all, size_t index, const finding *puzzle) {
    const finding *answer = all->answers.at[index];
    const named_board it = as_named(answer);
    if (it.role == ROLE_JUST_ANSWER || !is_board(answer)) {
        return false;
    }
    if (!puzzle) {
        return it.filled < NEARLY_COMPLETE && all->kind == RECORD_GROUP;
    }

    const named_board start = as_named(puzzle);
    return is_step(start, start, it) ||
           (answer > all->first && is_step(start, as_named(answer - 1), it)) ||
           (is_another_puzzle(start, it) && all->kind == RECORD_GROUP);
}

static void tie_named(const record *all, finding *puzzle, finding *answer) {
    findings *found = all->found;
    if (!puzzle) {
        answer->pair.fault = sudokuval_fault(
            found, TROUBLE_UNPAIRED, answer->place,
            "this fits no puzzle beside it; use --fields=PUZZLE,%s", name_of(found, answer));
        return;
    }

    if (is_empty_field(answer)) {
        if (!gets_verdict(puzzle)) {
            return;
        }
        answer->pair.fault =
            sudokuval_fault(found, TROUBLE_MISSING_BOARD, answer->place,
                            "'%s' holds no board; to check just the puzzles, use --fields=%s",
                            name_of(found, answer), name_of(found, puzzle));
    } else if (is_empty_field(puzzle)) {
        answer->pair.fault =
            sudokuval_fault(found, TROUBLE_UNPAIRED, puzzle->place,
                            "'%s' is no board; for just its solution, use --fields=%s",
                            name_of(found, puzzle), name_of(found, answer));
    }
    tie(all, puzzle, answer);
}

/* Beside a list of solutions, each puzzle of a list must have one. */
static void require_answers(const record *all) {
    for (size_t i = 0; i < all->puzzles.count; i++) {
        finding *it = all->puzzles.at[i];
        if (is_unpaired(it) && it->field.element > 0 && role_of(it) == ROLE_PUZZLE) {
            sudokuval_report_unanswered(all->found, it);
        }
    }
}

static void tie_by_name(record *all) {
    const group *answers = &all->answers;
    if (collect(all, is_open_named_answer, &all->answers) == 0 ||
        sudokuval_collect_puzzles(all, RANK_COMPLETE) == 0) {
        return;
    }

    for (size_t i = 0; i < answers->count; i++) {
        finding *puzzle = find_named_puzzle(all, i);
        if (all->puzzles.count == 1 && i > 0 && is_same_board(answers->at[i], answers->at[0])) {
            answers->at[i]->pair.is_omitted = true; /* a second name for the same answer */
        } else if (!is_no_answer_after_all(all, i, puzzle)) {
            tie_named(all, puzzle, answers->at[i]);
        }
    }
    if (names_answer_outright(role_of(answers->at[0]))) {
        require_answers(all);
    }
}

/* ---- Cells ---- */

static bool is_open_and_complete(const finding *it) {
    return is_complete(it) && may_be_tied(it) && role_of(it) != ROLE_PUZZLE;
}

/* If there are as many of each and one fits its counterpart, all go in order. */
static bool are_in_order(const record *all) {
    for (size_t i = 0; i < all->answers.count && all->answers.count == all->puzzles.count; i++) {
        if (fits_by_cells(as_named(all->puzzles.at[i]), as_named(all->answers.at[i]),
                          KEEPS_NINE_TENTHS)) {
            return true;
        }
    }
    return false;
}

static finding *find_by_cells(const record *all, size_t index) {
    if (all->puzzles.count > 1) {
        return sudokuval_find_fit(all, index);
    }
    finding *only = all->puzzles.at[0];
    return fits_by_cells(as_named(only), as_named(all->answers.at[index]), KEEPS_MOST) ? only
                                                                                       : NULL;
}

static void tie_by_cells(record *all) {
    if (collect(all, is_open_and_complete, &all->answers) == 0 ||
        sudokuval_collect_puzzles(all, RANK_ANSWERED) == 0) {
        return;
    }
    const bool go_in_order = are_in_order(all);
    for (size_t i = 0; i < all->answers.count; i++) {
        finding *puzzle = go_in_order ? all->puzzles.at[i] : find_by_cells(all, i);
        if (puzzle) {
            tie(all, puzzle, all->answers.at[i]);
        }
    }
}

/* ---- Any record ---- */

/* Which is quick to tell of a long list. */
static bool are_only_puzzles(const finding *first, const finding *end) {
    for (const finding *it = first; it < end; it++) {
        if (it->filled >= NEARLY_COMPLETE || has_answer_word(role_of(it)) || !is_whole(it)) {
            return false;
        }
    }
    return true;
}

static void tie_boards(findings *found, size_t from, size_t to, record_kind kind) {
    const size_t count = to - from;
    finding *list = found->list.at;
    if (count < 2 || !RESERVE(found->scratch, 2 * count, found->memory)) {
        return;
    }
    finding **scratch = (void *)found->scratch.at;
    record all = {found, kind, list + from, list + to, {scratch, 0}, {scratch + count, 0}};

    sudokuval_drop_copies(all.first, all.end);
    if (kind != RECORD_GROUP) {
        tie_row(&all);
    }
    tie_two_boards(&all);
    tie_by_name(&all);
    tie_by_cells(&all);
}

static bool are_in_same_value(const finding *a, const finding *b) {
    return a->field.hash == b->field.hash && a->field.element == b->field.element;
}

/* What a prompt has before its puzzle are examples, and a record of their own. */
static void tie_examples(findings *found, size_t from, size_t to) {
    finding *list = found->list.at;
    size_t start = from;
    for (size_t i = from; i < to; i++) {
        const bool is_puzzle = list[i].field.role == ROLE_PUZZLE;
        if (!are_in_same_value(&list[start], &list[i])) {
            start = i;
        }
        if (is_puzzle && !list[i].field.is_whole) {
            tie_boards(found, start, i, RECORD_GROUP);
            for (; start < i; start++) {
                list[start].pair.is_example = true;
            }
        }
        if (is_puzzle) {
            start = i + 1;
        }
    }
}

void sudokuval_pair_record(findings *found, size_t from, size_t to, record_kind kind) {
    if (kind == RECORD_GROUP && are_only_puzzles(found->list.at + from, found->list.at + to)) {
        return;
    }
    tie_examples(found, from, to);
    tie_boards(found, from, to, kind);
}
