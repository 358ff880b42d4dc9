#include "core/trouble.h"

static const char *const names[] = {
    [TROUBLE_NONE] = NULL,
    [TROUBLE_CELL_COUNT] = "cell-count",
    [TROUBLE_ROW_COUNT] = "row-count",
    [TROUBLE_BAD_CELL] = "bad-cell",
    [TROUBLE_MIXED_MARKS] = "mixed-marks",
    [TROUBLE_UNEVEN_ROWS] = "uneven-rows",
    [TROUBLE_AMBIGUOUS_GRID] = "ambiguous-grid",
    [TROUBLE_MISSING_BOARD] = "missing-board",
    [TROUBLE_TOO_MANY_BOARDS] = "too-many-boards",
    [TROUBLE_BOARD_SIZE] = "board-size",
    [TROUBLE_PENCIL_MARKS] = "pencil-marks",
    [TROUBLE_SPREADSHEET_NUMBER] = "spreadsheet-number",
    [TROUBLE_BROKEN_BRACKETS] = "broken-brackets",
    [TROUBLE_BROKEN_MARKUP] = "broken-markup",
    [TROUBLE_STRAY_TEXT] = "stray-text",
    [TROUBLE_UNPAIRED] = "unpaired",
    [TROUBLE_NO_BOARD] = "no-board",
    [TROUBLE_NOT_TEXT] = "not-text",
    [TROUBLE_LINE_TOO_LONG] = "line-too-long",
    [TROUBLE_TOO_DEEP] = "too-deep",
    [TROUBLE_NOT_KEPT] = "not-kept",
    [TROUBLE_COUNT_MISMATCH] = "count-mismatch",
    [TROUBLE_OPEN_FAILED] = "open-failed",
    [TROUBLE_READ_FAILED] = "read-failed",
};

const char *sudokuval_trouble_name(trouble_code code) {
    return names[code];
}

/* The public record has no room for the code, so it is found by the address of its name. */
trouble_code sudokuval_trouble_of(const sudokuval_record *record) {
    for (trouble_code code = TROUBLE_NONE + 1; code < sizeof names / sizeof *names; code++) {
        if (record->trouble == names[code]) {
            return code;
        }
    }
    return TROUBLE_NONE;
}
