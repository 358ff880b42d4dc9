#include "read/scan/examine.h"

#include "read/scan/measure.h"
#include "read/scan/numeric.h"
#include "read/scan/outline.h"

/* ---- Faults of shape ---- */

static fault_number find_fault_in_rows(findings *found, const candidate *it) {
    for (size_t row = 0; row < it->rows; row++) {
        if (it->widths[row] == 9) {
            continue;
        }
        const char *hint = "";
        if (count_rows(it, 0, 8) > 1) {
            hint = "; write '.' for each empty cell";
        } else if (count_rows(it, ROW_WITH_MARGIN, ROW_WITH_MARGIN) == it->rows) {
            hint = "; row labels must count up";
        }
        const size_t first =
            smaller(9 * row, it->count - 1); /* the last row may be just its label */
        return sudokuval_fault(found, TROUBLE_CELL_COUNT, it->cells[first].place,
                               "row %zu has %zu cells, expected 9%s", row + 1, it->widths[row],
                               hint);
    }
    if (it->rows == 9) {
        return NO_FAULT;
    }

    const char *hint = "";
    if (it->rows == 10) {
        hint = "; column labels need row labels too";
    } else if (marks_in(it, '-') > 0) {
        hint = "; nine packed dashes are a rule";
    }
    return sudokuval_fault(found, TROUBLE_ROW_COUNT, it->cells[0].place,
                           "grid has %zu rows, expected 9%s", it->rows, hint);
}

static fault_number find_fault_in_run(findings *found, const candidate *it) {
    if (it->count == SUDOKUVAL_CELLS) {
        return NO_FAULT;
    }
    if (it->count == (size_t)9 * SUDOKUVAL_CELLS) {
        return sudokuval_fault(found, TROUBLE_PENCIL_MARKS, it->cells[0].place,
                               "729 characters are pencil marks; write only the decided digits");
    }

    const bool is_number = is_one_token(it) && it->count < SUDOKUVAL_CELLS &&
                           is_filled(it->cells[0].mark) && marks_in(it, '0') > 0;
    const char *hint = is_number ? "; a spreadsheet may have dropped its leading zeros" : "";
    return sudokuval_fault(found, TROUBLE_CELL_COUNT, it->cells[0].place,
                           "board has %zu cells, expected 81%s", it->count, hint);
}

static fault_number find_fault_in_shape(findings *found, const candidate *it) {
    const size_t side = other_size(it);
    if (side > 0) {
        return sudokuval_fault(found, TROUBLE_BOARD_SIZE, it->cells[0].place,
                               "this may be a %zux%zu board; only 9x9 is read", side, side);
    }
    if (it->rows > 0) {
        return find_fault_in_rows(found, it);
    }
    return find_fault_in_run(found, it);
}

/* ---- Faults among 81 cells ---- */

static fault_number report_bad_cell(findings *found, const candidate *it, size_t index) {
    const raw_cell *cell = &it->cells[index];
    const bool are_notes = cell->mark == MARK_PENCIL && marks_in(it, MARK_PENCIL) > 1;
    const char *cause = cell->mark == MARK_BAD ? "," : ", a bad value or pencil marks;";
    return sudokuval_fault(found, are_notes ? TROUBLE_PENCIL_MARKS : TROUBLE_BAD_CELL, cell->place,
                           "r%zuc%zu is '%.7s'%s expected 1 to 9, or an empty mark such as . or 0",
                           index / 9 + 1, index % 9 + 1, cell->shown, cause);
}

static fault_number report_odd_mark(findings *found, const candidate *it, const raw_cell *odd,
                                    const raw_cell *usual) {
    const size_t index = (size_t)(odd - it->cells);
    const bool has_both = marks_in(it, MARK_NULL) > 0 && marks_in(it, '0') > 0;
    const char *hint = has_both ? "; beside null, digits may count from 0" : "";
    return sudokuval_fault(found, TROUBLE_MIXED_MARKS, odd->place,
                           "r%zuc%zu is '%.7s', but this board marks empty cells with '%.7s'%s",
                           index / 9 + 1, index % 9 + 1, odd->shown, usual->shown, hint);
}

static bool may_mix(char mark, char other) {
    return mark == other || (is_one_of(mark, ".0") && is_one_of(other, ".0"));
}

static fault_number find_fault_in_marks(findings *found, const candidate *it) {
    const raw_cell *first_empty = NULL;
    for (size_t i = 0; i < SUDOKUVAL_CELLS; i++) {
        const raw_cell *cell = &it->cells[i];
        if (is_filled(cell->mark)) {
            continue;
        }
        if (cell->mark == MARK_BAD || cell->mark == MARK_NUMBER || cell->mark == MARK_PENCIL) {
            return report_bad_cell(found, it, i);
        }

        if (!first_empty) {
            first_empty = cell;
        } else if (!may_mix(cell->mark, first_empty->mark)) {
            if (marks_in(it, first_empty->mark) < marks_in(it, cell->mark)) {
                return report_odd_mark(found, it, first_empty, cell);
            }
            return report_odd_mark(found, it, cell, first_empty);
        }
    }
    return NO_FAULT;
}

static fault_number find_fault(findings *found, const candidate *it, const finding *measured) {
    const fault_number of_shape = find_fault_in_shape(found, it);
    if (of_shape) {
        return of_shape;
    }
    if (it->out_of_step) {
        return sudokuval_fault(found, TROUBLE_UNEVEN_ROWS, it->out_of_step->place,
                               "the groups of cells differ in size, so some may be out of place");
    }

    const bool may_be_boxes =
        it->setting == ALONE && it->group != GROUP_CELL && !is_complete(measured);
    const bool is_list = !it->is_regular && !may_be_boxes;
    if (measured->likeness == LIKE_TEXT && (is_list || sudokuval_are_numbers(it))) {
        return sudokuval_fault(found, TROUBLE_BAD_CELL, it->cells[0].place,
                               "these are numbers, and not cells");
    }
    return find_fault_in_marks(found, it);
}

/* ---- The finding ---- */

static void store_places(findings *found, finding *board, const candidate *it) {
    sudokuval_place places[SUDOKUVAL_CELLS];
    for (size_t i = 0; i < SUDOKUVAL_CELLS; i++) {
        places[i] = it->cells[i].place;
    }
    sudokuval_set_places(found, board, places);
}

finding *sudokuval_add_candidate(findings *found, const candidate *it) {
    const sudokuval_place start = it->cells[0].place;
    const sudokuval_place end = it->cells[it->count - 1].place;
    finding *added = sudokuval_add_finding(found, FOUND_CELLS, start);
    added->likeness = sudokuval_measure(it);
    added->setting = it->setting;
    added->is_grid = end.line != start.line;

    for (size_t i = 0; i < it->count && i < SUDOKUVAL_CELLS; i++) {
        const char mark = it->cells[i].mark;
        added->board.cells[i] = (char)(is_filled(mark) ? mark : '.');
    }
    added->filled = (uint8_t)count_filled(&added->board);

    added->fault = find_fault(found, it, added);
    const bool is_packed = !added->is_grid && end.column == start.column + SUDOKUVAL_CELLS - 1;
    if (!added->fault && !is_packed) {
        store_places(found, added, it);
    }
    return added;
}
