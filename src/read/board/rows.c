/* A grid has nine rows of nine cells. Where separators fix the cells' places, every row is spaced
 * alike. */
#include "read/board/rows.h"

#include "read/board/judge.h"
#include "read/board/refuse.h"

static row_kind kind_of(const line *from, const cell_list *cells) {
    if (!(from->present & DIGIT)) {
        if (is_empty_row(from->text)) {
            return ROW_OF_SEPARATORS;
        }
        return only(from->text, BAR | SPACE) ? ROW_OF_BARS : ROW_PLAIN;
    }
    if (cells->count == 9) {
        return counts_up(cells->symbols) ? ROW_LIKE_LABELS : ROW_PLAIN;
    }
    const bool like_count =
        length_of(from->text) == 8 && *from->text.start != '0' && only(from->text, DIGIT);
    return like_count ? ROW_LIKE_COUNT : ROW_PLAIN;
}

static size_t size_of(const line *from, const cell_list *cells, spacing used) {
    if (is_sound_row(cells) || used.kind == SPACED_UNEVENLY) {
        return 9;
    }
    const size_t good = good_cells(cells);
    const bool is_figures = holds(from->text, SPACE) && sudokuval_is_statistics(from->text);
    if (good < NARROWEST_ROW || is_figures) {
        return 0;
    }
    return good < 9 ? good : 9;
}

void sudokuval_make_row(grid_row *row, const line *from, const cell_list *cells, spacing used) {
    const size_t kept = cells->count < 9 ? cells->count : 9;
    row->kind = kind_of(from, cells);
    row->place = start_of(from);
    row->width = cells->count;
    row->size = size_of(from, cells, used);
    row->used = used;
    row->has_bad = cells->bad > 0;
    if (row->has_bad) {
        row->first_bad = cells->first_bad;
    }
    memcpy(row->symbols, cells->symbols, sizeof row->symbols);
    memcpy(row->places, cells->places, sizeof row->places);
    for (size_t cell = kept; cell < 9; cell++) {
        row->symbols[cell] = SYMBOL_BAD;
    }
}

void sudokuval_begin_grid(found_board *into, const grid_row *rows, size_t height) {
    begin_board(into, rows[0].place);
    into->short_rows = height < 9 ? height : 0;
    into->size = 0;
    for (size_t row = 0; row < height; row++) {
        into->size += rows[row].size;
    }
}

static void check_width(found_board *into, const grid_row *row, size_t index) {
    if (row->kind == ROW_JUNK) {
        sudokuval_fault(into, row->place, "cell-count",
                        "this line is not a row, but the grid above has only %zu", index);
    } else if (row->used.kind == SPACED_UNEVENLY) {
        sudokuval_refuse_spacing(into, row->place, row->used.detail);
    } else if (row->width != 9) {
        sudokuval_refuse_row(into, row->place, index, row->width);
    }
}

static void check_widths(found_board *into, const grid_row *rows, size_t height) {
    size_t alike = 0;
    size_t ten_wide = 0;
    for (size_t row = 0; row < height; row++) {
        alike += rows[row].width == rows[0].width && rows[row].used.kind != SPACED_UNEVENLY;
        ten_wide += rows[row].width == 10;
    }
    if (height == 1 && alike == 1 && rows[0].width != 9) {
        sudokuval_refuse_line(into, rows[0].place, rows[0].width);
    } else if (alike == height && sudokuval_other_size(rows[0].width)) {
        sudokuval_refuse_size(into, rows[0].place, rows[0].width);
    } else if (2 * ten_wide > height) {
        sudokuval_fault(into, rows[0].place, "cell-count",
                        "rows have 10 cells, expected 9; a first cell is a label only if the "
                        "labels count up through nine rows");
    }
    for (size_t row = 0; row < height; row++) {
        check_width(into, &rows[row], row);
    }
}

static void join_rows(cell_list *cells, const grid_row *rows) {
    clear_cells(cells);
    for (size_t row = 0; row < 9; row++) {
        memcpy(cells->symbols + 9 * row, rows[row].symbols, sizeof rows[row].symbols);
        memcpy(cells->places + 9 * row, rows[row].places, sizeof rows[row].places);
        if (rows[row].has_bad && cells->bad++ == 0) {
            cells->first_bad = rows[row].first_bad;
        }
    }
}

static bool spaced_alike(spacing a, spacing b, bool slots_matter) {
    const bool both_loose = !slots_matter && a.detail == 0 && b.detail == 0;
    return both_loose || (a.kind == b.kind && a.detail == b.detail);
}

static void check_spacing(found_board *into, const grid_row *rows, bool has_blanks) {
    const size_t usual = spaced_alike(rows[0].used, rows[1].used, has_blanks) ? 0 : 2;
    for (size_t row = 0; row < 9; row++) {
        if (!spaced_alike(rows[row].used, rows[usual].used, has_blanks)) {
            sudokuval_fault(into, rows[row].place, "uneven-rows",
                            "row %zu is not spaced as row %zu is, so a cell may be missing or "
                            "extra; give every row the same separators",
                            row + 1, usual + 1);
        }
    }
}

void sudokuval_judge_rows(found_board *into, const grid_row *rows, size_t height,
                          row_neighbour beside) {
    static const char *const hints[] = {
        [ROWS_ALONE] = "",
        [ROWS_AFTER_GRID] =
            "; this is left over from the grid above, which may have a row too many",
        [ROWS_BEFORE_TEXT] = "; a line of text ends it",
    };
    check_widths(into, rows, height);
    if (height != 9) {
        sudokuval_fault(into, rows[0].place, "row-count", "grid has %zu row%s, expected 9%s",
                        height, plural(height), hints[beside]);
        return;
    }
    cell_list cells;
    join_rows(&cells, rows);
    sudokuval_judge(into, &cells, 0);
    check_spacing(into, rows, memchr(cells.symbols, SYMBOL_NOTHING, SUDOKUVAL_CELLS) != NULL);
}
