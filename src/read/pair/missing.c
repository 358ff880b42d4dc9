#include "read/pair/missing.h"

#include "read/pair/ties.h"

/* ---- Records with fields ---- */

void sudokuval_report_unanswered(findings *found, finding *puzzle) {
    puzzle->pair.fault = sudokuval_fault(
        found, TROUBLE_MISSING_BOARD, puzzle->place,
        "no solution goes with this; to allow that, use --fields=%s", name_of(found, puzzle));
}

/* A field counts also if its answer was omitted, as a copy of another's. */
static uint64_t count_fields_with_answers(const findings *found, size_t from) {
    uint64_t count = 0;
    uint32_t last_name = 0;
    FOR_EACH_FINDING (it, found, from) {
        const bool is_copy = it->pair.is_omitted && is_readable(it) && is_complete(it);
        const bool is_answer = (it->pair.to_puzzle != 0 || is_copy) && !it->pair.is_example;
        if (is_answer && it->field.hash != last_name) {
            last_name = it->field.hash;
            count++;
        }
    }
    return count;
}

/* The board to blame for a missing answer. NULL if there is none, or the record fails anyway. */
static finding *find_first_board(const findings *found, size_t from, bool must_be_named) {
    finding *first = NULL;
    FOR_EACH_FINDING (it, found, from) {
        if (is_damage(it)) {
            return NULL;
        }
        const bool has_name =
            it->field.role == ROLE_PUZZLE || (it->field.is_required && !is_complete(it));
        const bool may_be_puzzle = is_board(it) && it->pair.to_puzzle == 0 && !it->pair.is_example;
        if (!first && may_be_puzzle && (has_name || !must_be_named)) {
            first = it;
        }
    }
    return first;
}

void sudokuval_expect_answers(record_series *series, findings *found, size_t from,
                              bool named_boards) {
    finding *board = find_first_board(found, from, named_boards);
    if (!board) {
        return;
    }
    const uint64_t answers = count_fields_with_answers(found, from);
    if (series->first_line == 0) {
        *series = (record_series){board->place.line, answers};
    }

    if (answers < series->answers) {
        sudokuval_report_unanswered(found, board);
    } else if (answers > series->answers) {
        series->answers = answers;
        sudokuval_add_trouble(
            found, FOUND_ERROR, TROUBLE_MISSING_BOARD, (sudokuval_place){series->first_line, 1},
            "the records from here on lack a solution that line %llu has; choose with --fields",
            (unsigned long long)board->place.line);
    }
}

/* ---- Lines of pairs ---- */

static row_shape shape_of_row(const row_shape *above, span line, const finding *last) {
    row_shape row = {0};
    if (last && is_unpaired(last)) {
        row.boards = 1;
    } else if (last && is_whole(last) && last->setting != AMONG_WORDS) {
        row.boards = 2;
    }
    if (above->boards == 2 || (last && line.size > SUDOKUVAL_CELLS)) {
        row.separators = count_of(line, ",;\t");
    }
    return row;
}

/* BOARD:0, as solvers write when there is not just one solution. */
static bool ends_in_count(span line) {
    return is_digit(last_of(line)) && is_one_of(char_before(line, line.size - 1), ": ");
}

bool sudokuval_expect_pair(row_shape *above, findings *found, span line, sudokuval_place place,
                           finding *last) {
    const row_shape row = shape_of_row(above, line, last);
    const bool is_alike = row.separators > 0 && row.separators == above->separators;
    const bool lacks_both = !last && is_alike;
    const bool lacks_one = last && row.boards == 1 && (is_alike || !ends_in_count(line));
    if (above->boards == 2 && (lacks_both || lacks_one)) {
        if (lacks_both) {
            last = sudokuval_add_finding(found, FOUND_LOSS, place);
        } else if (is_damage(last)) {
            return false;
        }
        last->pair.fault =
            sudokuval_fault(found, TROUBLE_MISSING_BOARD, place,
                            "this line lacks a board of a pair; add a header to use --fields");
        return true;
    }

    if (above->boards == 1 && row.boards == 2 && is_alike) {
        sudokuval_add_trouble(found, FOUND_ERROR, TROUBLE_MISSING_BOARD,
                              (sudokuval_place){place.line - 1, 1},
                              "this line lacks a board of a pair, as the next has two");
    }
    *above = row;
    return false;
}

/* ---- Lists that are too long ---- */

void sudokuval_report_long_lists(findings *found, sudokuval_place place) {
    sudokuval_add_trouble(found, FOUND_ERROR, TROUBLE_UNPAIRED, place,
                          "these lists are too long to pair; write a record for each puzzle");
}

void sudokuval_let_go(let_go_lists *lists, findings *found, sudokuval_place place) {
    const bool had_both = lists->has_puzzles && lists->has_answers;
    FOR_EACH_FINDING (it, found, 0) {
        if (it->field.hash == lists->name || !is_unpaired(it)) {
            continue;
        }
        lists->name = it->field.hash;
        if (is_complete(it) || is_named_answer(as_named(it))) {
            lists->has_answers = true;
        } else {
            lists->has_puzzles = true;
        }
    }
    if (!had_both && lists->has_puzzles && lists->has_answers) {
        sudokuval_report_long_lists(found, place);
    }
}
