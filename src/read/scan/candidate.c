#include "read/scan/candidate.h"

static void check_shape(findings *found, finding *to, const candidate *it) {
    size_t row = 0;
    while (row < it->rows && it->widths[row] == 9) {
        row++;
    }
    const size_t side = sudokuval_other_size(it);
    if (side > 0) {
        SET_ERROR(found, to, TROUBLE_BOARD_SIZE, "this may be a %zux%zu board; only 9x9 is read",
                  side, side);
    } else if (row < it->rows) {
        const char *hint = count_rows(it, 10, 10) == it->rows ? "; row labels must count up" : "";
        sudokuval_set_error(found, to, TROUBLE_CELL_COUNT, it->cells[9 * row].place,
                            "row %zu has %zu cells, expected 9%s", row + 1, it->widths[row],
                            count_rows(it, 0, 8) > 1 ? "; write '.' for each empty cell" : hint);
    } else if (it->rows > 0 && it->rows != 9) {
        const char *if_few = count_marks(it, '-') > 0 ? "; nine packed dashes are a rule" : "";
        SET_ERROR(found, to, TROUBLE_ROW_COUNT, "grid has %zu rows, expected 9%s", it->rows,
                  it->rows == 10 ? "; column labels need row labels too" : if_few);
    } else if (it->count == (size_t)9 * SUDOKUVAL_CELLS) {
        SET_ERROR(found, to, TROUBLE_PENCIL_MARKS,
                  "729 characters are pencil marks; write only the decided digits");
    } else if (it->count != SUDOKUVAL_CELLS) {
        const bool is_number = it->group == it->count && it->count < SUDOKUVAL_CELLS &&
                               is_filled(it->cells[0].mark) && count_marks(it, '0') > 0;
        SET_ERROR(found, to, TROUBLE_CELL_COUNT, "board has %zu cells, expected 81%s", it->count,
                  is_number ? "; a spreadsheet may have dropped its leading zeros" : "");
    } else if (it->out_of_step) {
        sudokuval_set_error(found, to, TROUBLE_UNEVEN_ROWS, it->out_of_step->place,
                            "the groups of cells differ in size, so some may be out of place");
    } else if (to->likeness == LIKE_TEXT && !it->is_regular &&
               (it->setting != ALONE || it->group == 1 || is_complete(to))) {
        SET_ERROR(found, to, TROUBLE_BAD_CELL, "these are numbers, and not cells");
    }
}

static void report_mixed(findings *found, finding *to, const candidate *it, const raw_cell *one,
                         const raw_cell *other) {
    const raw_cell *odd = count_marks(it, one->mark) < count_marks(it, other->mark) ? one : other;
    const int i = (int)(odd - it->cells);
    const bool has_both = count_marks(it, MARK_NULL) > 0 && count_marks(it, '0') > 0;
    sudokuval_set_error(found, to, TROUBLE_MIXED_MARKS, odd->place,
                        "r%dc%d is '%.7s', but this board marks empty cells with '%.7s'%s",
                        i / 9 + 1, i % 9 + 1, odd->shown, (odd == one ? other : one)->shown,
                        has_both ? "; beside null, digits may count from 0" : "");
}

static void check_cells(findings *found, finding *to, const candidate *it) {
    const raw_cell *empty = NULL;
    for (int i = 0; i < SUDOKUVAL_CELLS && to->kind == FOUND_BOARD; i++) {
        const raw_cell *cell = &it->cells[i];
        const char mark = cell->mark;
        empty = empty || is_filled(mark) ? empty : cell;
        if (mark == MARK_BAD || mark == MARK_NUMBER || mark == MARK_PENCIL) {
            const bool are_notes = mark == MARK_PENCIL && count_marks(it, MARK_PENCIL) > 1;
            sudokuval_set_error(
                found, to, are_notes ? TROUBLE_PENCIL_MARKS : TROUBLE_BAD_CELL, cell->place,
                "r%dc%d is '%.7s'%s expected 1 to 9, or an empty mark such as . or 0", i / 9 + 1,
                i % 9 + 1, cell->shown, mark == MARK_BAD ? "," : ", a bad value or pencil marks;");
        } else if (!is_filled(mark) && mark != empty->mark &&
                   !is_only((span){(char[]){mark, empty->mark}, 2}, ".0")) {
            report_mixed(found, to, it, empty, cell);
        }
    }
}

finding *sudokuval_add_candidate(findings *found, const candidate *it) {
    const sudokuval_place end = it->cells[it->count - 1].place;
    finding *added = sudokuval_add_finding(found, FOUND_BOARD, it->cells[0].place);
    added->likeness = sudokuval_measure(it);
    added->setting = it->setting;
    added->is_grid = end.line != added->place.line;
    sudokuval_place places[SUDOKUVAL_CELLS];
    for (size_t i = 0; i < it->count && i < SUDOKUVAL_CELLS; i++) {
        added->filled += is_filled(it->cells[i].mark);
        added->board.cells[i] = (char)(is_filled(it->cells[i].mark) ? it->cells[i].mark : '.');
        places[i] = it->cells[i].place;
    }
    check_shape(found, added, it);
    check_cells(found, added, it);
    if (added->kind == FOUND_BOARD && (added->is_grid || end.column != added->place.column + 80)) {
        sudokuval_set_places(found, added, places);
    }
    return added;
}
