#include "cli/explain.h"

#include <inttypes.h>

#include "cli/text.h"

enum {
    COUNT_LIMIT = 100000, /* of solutions, which takes a few milliseconds */
    FULL_NOTES = 3,       /* further suspects share a line, so that twenty still make a few */
    UNITS = 27            /* the rows, then the columns, then the boxes */
};

explanation explain(const verdict *checked, sudokuval_options rules) {
    static sudokuval_suspect suspects[SUDOKUVAL_CELLS];
    const sudokuval_problem *first = &checked->problems[0];
    explanation found = {.kind = EXPLAINS_NOTHING, .suspects = suspects};
    if (first->code == SUDOKUVAL_MANY_SOLUTIONS) {
        const uint64_t count = sudokuval_solve(checked->board, rules, COUNT_LIMIT + 1, NULL);
        found.kind = EXPLAINS_COUNT;
        found.has_more_solutions = count > COUNT_LIMIT;
        found.solutions = found.has_more_solutions ? COUNT_LIMIT : count;
    } else if (!first->in_solution && first->code != SUDOKUVAL_EMPTY_CELL &&
               first->code != SUDOKUVAL_REDUNDANT_GIVEN) {
        found.kind = EXPLAINS_SUSPECTS;
        found.suspect_count =
            sudokuval_find_suspects(checked->board, rules, suspects, SUDOKUVAL_CELLS);
        found.repeats_finding = first->code != SUDOKUVAL_NO_SOLUTION && found.suspect_count == 2;
    }
    return found;
}

bool adds_nothing(const explanation *found) {
    return found->repeats_finding && !found->suspects[0].digit && !found->suspects[1].digit;
}

/* Returns the stream for its words. */
static FILE *start_note(const style *look, const verdict *checked, int cell) {
    const origin *source = &checked->origins[0];
    return start_message(look, source->name, locate(source, cell), TONE_NOTE);
}

static int cell_of_unit(int unit, int index) {
    const int box = unit % 9;
    const int cells[] = {9 * (unit % 9) + index, 9 * index + unit % 9,
                         box / 3 * 27 + box % 3 * 3 + index / 3 * 9 + index % 3};
    return cells[unit / 9];
}

/* Whether the cell has this digit, or is empty and can take it without a conflict. */
static bool can_hold(const sudokuval_board *board, int cell, int digit) {
    if (board->cells[cell] != '.') {
        return board->cells[cell] == '0' + digit;
    }
    sudokuval_board tried = *board;
    tried.cells[cell] = (char)('0' + digit);
    return sudokuval_check(&tried, NULL, 0, NULL, 0) == 0;
}

/* Names a cell with no digit left, or else a digit with no place in a unit, if there is one. */
static void put_dead_end(const style *look, const verdict *checked) {
    static const char *const unit_names[] = {"row", "column", "box"};
    unsigned digits[SUDOKUVAL_CELLS] = {0}; /* bit N for the digit N */
    for (int cell = 0; cell < SUDOKUVAL_CELLS; cell++) {
        for (int digit = 1; digit <= 9; digit++) {
            digits[cell] |= (unsigned)can_hold(checked->board, cell, digit) << digit;
        }
        if (digits[cell] == 0) {
            fprintf(start_note(look, checked, cell),
                    "%s has no digit left: its row, column and box hold all nine\n",
                    name_cell(cell).text);
            return;
        }
    }
    for (int unit = 0; unit < UNITS; unit++) {
        unsigned placeable = 0;
        for (int i = 0; i < 9; i++) {
            placeable |= digits[cell_of_unit(unit, i)];
        }
        for (int digit = 1; digit <= 9; digit++) {
            if (!(placeable >> digit & 1)) {
                fprintf(start_note(look, checked, cell_of_unit(unit, 0)),
                        "%d has no place left in %s %d\n", digit, unit_names[unit / 9],
                        unit % 9 + 1);
                return;
            }
        }
    }
}

/* One note for the suspects that have a digit or that have none, after the first `skipped`. */
static void put_others(const style *look, const verdict *checked, const explanation *found,
                       bool with_digit, size_t skipped) {
    size_t seen = 0;
    for (size_t i = 0; i < found->suspect_count; i++) {
        const sudokuval_suspect *suspect = &found->suspects[i];
        if ((suspect->digit != 0) != with_digit || seen++ < skipped) {
            continue;
        }
        if (seen == skipped + 1) {
            start_note(look, checked, suspect->cell);
        }
        fprintf(look->stream, "%s%s", seen > skipped + 1 ? ", " : "",
                name_cell(suspect->cell).text);
        if (with_digit) {
            fprintf(look->stream, " (%d)", suspect->digit);
        }
    }
    if (seen > skipped) {
        fprintf(look->stream, " may %sbe the mistake%s\n", seen > skipped + 1 ? "each " : "",
                with_digit ? " too" : "; without it there are several solutions");
    }
}

static void put_suspects(const style *look, const verdict *checked, const explanation *found) {
    size_t notes = 0;
    for (size_t i = 0; i < found->suspect_count && notes < FULL_NOTES; i++) {
        const sudokuval_suspect *suspect = &found->suspects[i];
        if (suspect->digit) {
            fprintf(start_note(look, checked, suspect->cell),
                    "%s may be the mistake: with %d in place of %c, there is one solution\n",
                    name_cell(suspect->cell).text, suspect->digit,
                    checked->board->cells[suspect->cell]);
            notes++;
        }
    }
    put_others(look, checked, found, true, FULL_NOTES);
    put_others(look, checked, found, false, 0);
    if (found->suspect_count == 0) {
        fputs("no one cell is to blame: at least two are wrong\n", start_note(look, checked, 0));
    }
}

void put_notes(const style *look, const verdict *checked, const explanation *found) {
    if (found->kind == EXPLAINS_COUNT) {
        fprintf(start_note(look, checked, 0), "there are %s%" PRIu64 " solutions\n",
                found->has_more_solutions ? "more than " : "", found->solutions);
    } else if (found->kind == EXPLAINS_SUSPECTS) {
        if (checked->problems[0].code == SUDOKUVAL_NO_SOLUTION) {
            put_dead_end(look, checked);
        }
        put_suspects(look, checked, found);
    }
}
