/* Whether the rows of a grid make a board.
 *
 * - There are nine, of nine cells each.
 * - Where separators fix the cells' places, every row is parted alike. */
#include "read/rows.h"

#include "read/refuse.h"
#include "read/split.h"

void sudokuval_make_row(grid_row *row, const line *from, const cell_list *cells, size_t parting) {
    row->place = start_of(from);
    row->width = cells->count;
    row->parting = parting;
    row->like_count =
        length_of(from->text) == 8 && *from->text.start != '0' && only(from->text, DIGIT);
    memcpy(row->symbols, cells->symbols, sizeof row->symbols);
    memcpy(row->places, cells->places, sizeof row->places);
    if (cells->count < 9) {
        memset(row->symbols + cells->count, SYMBOL_BAD, 9 - cells->count);
    }
    row->first_bad = cells->bad ? cells->first_bad : (quote){""};
}

static void check_widths(entry *into, const grid_row *rows, size_t height) {
    size_t alike = 0;
    size_t ten_wide = 0;
    for (size_t row = 0; row < height; row++) {
        alike += rows[row].width == rows[0].width;
        ten_wide += rows[row].width == 10;
    }
    if (height == 1 && rows[0].width != 9) {
        sudokuval_refuse_line(into, rows[0].place, rows[0].width);
    } else if (alike == height && sudokuval_other_size(rows[0].width)) {
        sudokuval_refuse_size(into, rows[0].place, rows[0].width);
    } else if (2 * ten_wide > height) {
        sudokuval_fault(into, rows[0].place, "cell-count",
                        "rows have 10 cells, expected 9; if the first is a label, remove it");
    }
    for (size_t row = 0; row < height; row++) {
        if (rows[row].width != 9) {
            sudokuval_refuse_row(into, rows[row].place, row, rows[row].width);
        }
    }
}

static void judge_cells(entry *into, const grid_row *rows) {
    cell_list cells;
    clear_cells(&cells);
    for (size_t row = 0; row < 9; row++) {
        memcpy(cells.symbols + 9 * row, rows[row].symbols, sizeof rows[row].symbols);
        memcpy(cells.places + 9 * row, rows[row].places, sizeof rows[row].places);
        if (rows[row].first_bad.text[0] && cells.bad++ == 0) {
            cells.first_bad = rows[row].first_bad;
        }
    }
    sudokuval_judge(into, false, &cells, 0);
}

static void check_parting(entry *into, const grid_row *rows) {
    size_t ignored = PARTED_IN_SLOTS;
    for (size_t row = 0; row < 9; row++) {
        ignored = row_has(&rows[row], SYMBOL_NOTHING) ? 0 : ignored;
    }
    const size_t usual = ((rows[0].parting ^ rows[1].parting) & ~ignored) ? 2 : 0;
    for (size_t row = 0; row < 9; row++) {
        if ((rows[row].parting ^ rows[usual].parting) & ~ignored) {
            sudokuval_fault(into, rows[row].place, "uneven-rows",
                            "row %zu is not parted as row %zu is, so a cell may be missing or "
                            "extra; give every row the same separators",
                            row + 1, usual + 1);
        }
    }
}

void sudokuval_judge_rows(entry *into, const grid_row *rows, size_t height, bool after_grid) {
    into->record.place = rows[0].place;
    check_widths(into, rows, height);
    if (height != 9) {
        sudokuval_fault(into, rows[0].place, "row-count", "grid has %zu row%s, expected 9%s",
                        height, plural(height),
                        after_grid ? "; this is left over from the grid above, which may have a "
                                     "row or a line of labels too many"
                                   : "");
        return;
    }
    judge_cells(into, rows);
    check_parting(into, rows);
}
