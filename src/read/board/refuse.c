#include "read/board/refuse.h"

#include "read/board/near.h"

enum {
    CELLS_4X4 = 4 * 4,
    CELLS_6X6 = 6 * 6,
    CELLS_16X16 = 16 * 16
};

const char *sudokuval_other_size(size_t width) {
    switch (width) {
    case 4:
        return "4x4";
    case 6:
        return "6x6";
    case 16:
        return "16x16";
    default:
        return NULL;
    }
}

void sudokuval_refuse_cell(found_board *faulty, sudokuval_place place, int cell,
                           const snippet *text) {
    const quotation shown = sudokuval_quote(text);
    const size_t digits = strspn(shown.text, "123456789");
    const bool only_digits = shown.text[digits] == '\0';
    const bool is_list = in_class(shown.text[0], OPENER) && shown.text[1];
    const bool pencil = (only_digits && digits > 2) || is_list;
    const char *advice = "expected 1 to 9, or an empty mark such as . or 0";
    if (pencil) {
        advice = "which looks like pencil marks; write . for a cell that is not decided";
    } else if (only_digits) {
        advice = "a bad value or pencil marks; expected 1 to 9, or an empty mark such as . or 0";
    }
    sudokuval_fault(faulty, place, pencil ? "pencil-marks" : "bad-cell", "r%dc%d is '%s', %s",
                    cell / 9 + 1, cell % 9 + 1, shown.text, advice);
}

static void refuse_count(found_board *faulty, sudokuval_place place, size_t count,
                         const char *hint) {
    const char *trouble = "board-size";
    if (count == CELLS_4X4) {
        hint = "; it may be a 4x4 board or a row of a 16x16 one, and only 9x9 is read";
    } else if (count == CELLS_6X6) {
        hint = "; it may be a 6x6 board, and only 9x9 is read";
    } else if (count == CELLS_16X16) {
        hint = "; it may be a 16x16 board, and only 9x9 is read";
    } else if (count == PENCIL_MARK_CELLS) {
        trouble = "pencil-marks";
        hint = "; it looks like pencil marks, nine for each cell: write just the decided digits";
    } else {
        trouble = "cell-count";
        if (count > 0 && count % SUDOKUVAL_CELLS == 0) {
            hint = "; if these are several boards, put each on a line of its own";
        }
    }
    sudokuval_fault(faulty, place, trouble, "board has %zu cell%s, expected 81%s", count,
                    plural(count), hint);
}

void sudokuval_refuse_count(found_board *faulty, sudokuval_place place, size_t count) {
    refuse_count(faulty, place, count, "");
}

static quotation quote_part(const line *from, span part) {
    const snippet kept = sudokuval_snip(from, part);
    return sudokuval_quote(&kept);
}

void sudokuval_refuse_field(found_board *faulty, const line *from, span field) {
    const sudokuval_place place = place_of(from, field.start);
    const size_t length = length_of(field);
    const char *odd = skip(field, CELL);
    if (sudokuval_is_spreadsheet_number(field)) {
        sudokuval_fault(faulty, place, "spreadsheet-number",
                        "'%s' is a board that a spreadsheet made a number of, and its digits are "
                        "lost; import the original with that column as text",
                        quote_part(from, field).text);
    } else if (odd < field.end && length != CELLS_16X16) {
        sudokuval_fault(faulty, place_of(from, odd), "cell-count",
                        "board has %zu characters, expected 81 cells, and '%s' is not a cell",
                        length, quote_part(from, (span){odd, odd + 1}).text);
    } else if (length < SUDOKUVAL_CELLS && only(field, DIGIT) && contains(field, '0') &&
               *field.start != '0') {
        refuse_count(faulty, place, length,
                     "; it may have lost its leading zeros: have the spreadsheet or program keep "
                     "boards as text");
    } else {
        sudokuval_refuse_count(faulty, place, length);
    }
}

void sudokuval_refuse_line(found_board *faulty, sudokuval_place place, size_t width) {
    if (width == CELLS_4X4) {
        sudokuval_refuse_count(faulty, place, width);
        return;
    }
    sudokuval_fault(faulty, place, "cell-count",
                    "line has %zu cell%s, expected 81 for a board or 9 for a row", width,
                    plural(width));
}

void sudokuval_refuse_spacing(found_board *faulty, sudokuval_place place, size_t count) {
    sudokuval_fault(faulty, place, "cell-count",
                    "these %zu cells are unevenly spaced, so one may be out of place; space them "
                    "alike, or not at all",
                    count);
}

void sudokuval_refuse_fragment(found_board *faulty, sudokuval_place place) {
    sudokuval_fault(faulty, place, "cell-count", "this is only part of a board; expected 81 cells");
}

void sudokuval_refuse_row(found_board *faulty, sudokuval_place place, size_t row, size_t width) {
    sudokuval_fault(faulty, place, "cell-count", "row %zu has %zu cell%s, expected 9", row + 1,
                    width, plural(width));
}

void sudokuval_refuse_size(found_board *faulty, sudokuval_place place, size_t width) {
    sudokuval_fault(
        faulty, place, "board-size",
        "rows have %zu cells, expected 9; it looks like a %s board, and only 9x9 is read", width,
        sudokuval_other_size(width));
}

void sudokuval_refuse_earlier_row(found_board *faulty, size_t column, uint64_t later_line) {
    sudokuval_fault(faulty, faulty->place, "missing-board",
                    "column %zu has no board here, but has one on line %" PRIu64, column + 1,
                    later_line);
}
