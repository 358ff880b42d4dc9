#include "read/scan/candidate.h"

static void check_run(findings *found, finding *to, const candidate *it) {
    if (it->count == (size_t)9 * SUDOKUVAL_CELLS) {
        sudokuval_set_error(found, to, TROUBLE_PENCIL_MARKS, to->place,
                            "729 characters are pencil marks; write only the decided digits");
    } else if (it->count != SUDOKUVAL_CELLS) {
        const bool is_number = it->group == it->count && it->count < SUDOKUVAL_CELLS &&
                               is_filled(it->cells[0].mark) && count_marks(it, '0') > 0;
        sudokuval_set_error(found, to, TROUBLE_CELL_COUNT, to->place,
                            "board has %zu cells, expected 81%s", it->count,
                            is_number ? "; a spreadsheet may have dropped its leading zeros" : "");
    }
}

static void check_rows(findings *found, finding *to, const candidate *it) {
    size_t row = 0;
    while (row < it->rows && it->widths[row] == 9) {
        row++;
    }
    if (row < it->rows) {
        const size_t width = it->widths[row];
        const char *hint = count_rows(it, 10, 10) == it->rows ? "; row labels must count up" : "";
        sudokuval_set_error(found, to, TROUBLE_CELL_COUNT, it->cells[9 * row].place,
                            "row %zu has %zu cell%s, expected 9%s", row + 1, width,
                            width == 1 ? "" : "s",
                            count_rows(it, 0, 8) > 1 ? "; write '.' for each empty cell" : hint);
    } else if (it->rows != 9) {
        const char *hint = it->rows == 10 ? "; column labels need row labels too" : "";
        sudokuval_set_error(
            found, to, TROUBLE_ROW_COUNT, to->place, "grid has %zu row%s, expected 9%s", it->rows,
            it->rows == 1 ? "" : "s",
            it->rows < 9 && count_marks(it, '-') > 0
                ? "; a line of packed dashes is a rule, so space those of an empty row"
                : hint);
    }
}

static bool is_same_mark(char a, char b) {
    return a == b || (is_one_of(a, ".0") && is_one_of(b, ".0"));
}

static void check_cells(findings *found, finding *to, const candidate *it) {
    const raw_cell *empty = NULL;
    const raw_cell *odd = NULL;
    for (const raw_cell *next = it->cells; next < it->cells + SUDOKUVAL_CELLS; next++) {
        const ptrdiff_t index = next - it->cells;
        if (next->mark == MARK_BAD || next->mark == MARK_NUMBER || next->mark == MARK_PENCIL) {
            const bool are_notes = next->mark == MARK_PENCIL && count_marks(it, MARK_PENCIL) > 1;
            sudokuval_set_error(
                found, to, are_notes ? TROUBLE_PENCIL_MARKS : TROUBLE_BAD_CELL, next->place,
                "r%dc%d is '%.7s'%s expected 1 to 9, or an empty mark such as . or 0",
                (int)index / 9 + 1, (int)index % 9 + 1, next->shown,
                next->mark == MARK_BAD ? "," : ", a bad value or pencil marks;");
            return;
        }
        if (!is_filled(next->mark)) {
            empty = empty ? empty : next;
            odd = odd || is_same_mark(next->mark, empty->mark) ? odd : next;
        }
    }
    if (it->out_of_step) {
        sudokuval_set_error(
            found, to, TROUBLE_UNEVEN_ROWS, it->out_of_step->place,
            "the groups of cells differ in size, so some cells may be out of place");
    } else if (odd) {
        const bool is_first_rarer = count_marks(it, empty->mark) < count_marks(it, odd->mark);
        const raw_cell *rarer = is_first_rarer ? empty : odd;
        const int index = (int)(rarer - it->cells);
        sudokuval_set_error(found, to, TROUBLE_MIXED_MARKS, rarer->place,
                            "r%dc%d is '%.7s', but this board marks empty cells with '%.7s'%s",
                            index / 9 + 1, index % 9 + 1, rarer->shown,
                            (is_first_rarer ? odd : empty)->shown,
                            count_marks(it, MARK_NULL) > 0 && count_marks(it, '0') > 0
                                ? "; beside null, digits may count from 0"
                                : "");
    }
}

static void store_board(findings *found, finding *board, const candidate *it) {
    sudokuval_place places[SUDOKUVAL_CELLS];
    for (size_t i = 0; i < SUDOKUVAL_CELLS; i++) {
        board->board.cells[i] = (char)(is_filled(it->cells[i].mark) ? it->cells[i].mark : '.');
        places[i] = it->cells[i].place;
    }
    const sudokuval_place last = places[SUDOKUVAL_CELLS - 1];
    if (last.line != board->place.line || last.column != board->place.column + 80) {
        sudokuval_set_places(found, board, places);
    }
}

finding *sudokuval_add_candidate(findings *found, const candidate *it) {
    finding *added = sudokuval_add_finding(found, FOUND_BOARD, it->cells[0].place);
    if (!added) {
        return NULL;
    }
    added->likeness = sudokuval_measure(it);
    added->setting = it->setting;
    added->is_grid = it->cells[0].place.line != it->cells[it->count - 1].place.line;
    for (size_t i = 0; i < it->count && added->filled < SUDOKUVAL_CELLS; i++) {
        added->filled += is_filled(it->cells[i].mark);
    }
    if (sudokuval_other_size(it) > 0) {
        sudokuval_set_error(found, added, TROUBLE_BOARD_SIZE, added->place,
                            "this may be a %zux%zu board; only 9x9 is read",
                            sudokuval_other_size(it), sudokuval_other_size(it));
    } else {
        (it->widths ? check_rows : check_run)(found, added, it);
    }
    if (added->kind == FOUND_BOARD) {
        check_cells(found, added, it);
    }
    /* Moves, or numbers of three digits, may happen to make 81. */
    if (added->kind == FOUND_BOARD && added->likeness == LIKE_TEXT && !it->is_regular &&
        (it->setting != ALONE || it->group == 1)) {
        sudokuval_set_error(found, added, TROUBLE_BAD_CELL, added->place,
                            "these are numbers, and not cells");
    }
    if (added->kind == FOUND_BOARD) {
        store_board(found, added, it);
    }
    return added;
}
