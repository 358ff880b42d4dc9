/* The ways in which something can be left without a verdict. Users see them by name. */
#pragma once

#include "sudokuval.h"

typedef enum {
    TROUBLE_NONE,
    TROUBLE_CELL_COUNT,
    TROUBLE_ROW_COUNT,
    TROUBLE_BAD_CELL,
    TROUBLE_MIXED_MARKS,
    TROUBLE_UNEVEN_ROWS,
    TROUBLE_AMBIGUOUS_GRID,
    TROUBLE_MISSING_BOARD,
    TROUBLE_TOO_MANY_BOARDS,
    TROUBLE_BOARD_SIZE,
    TROUBLE_PENCIL_MARKS,
    TROUBLE_SPREADSHEET_NUMBER,
    TROUBLE_BROKEN_BRACKETS,
    TROUBLE_BROKEN_MARKUP,
    TROUBLE_STRAY_TEXT,
    TROUBLE_UNPAIRED,
    TROUBLE_NO_BOARD,
    TROUBLE_NOT_TEXT,
    TROUBLE_LINE_TOO_LONG,
    TROUBLE_TOO_DEEP,
    TROUBLE_NOT_KEPT,
    TROUBLE_COUNT_MISMATCH,
    TROUBLE_OPEN_FAILED,
    TROUBLE_READ_FAILED
} trouble_code;

/* NULL for TROUBLE_NONE. */
const char *sudokuval_trouble_name(trouble_code code);

/* For a record whose `trouble` came from sudokuval_trouble_name(). */
trouble_code sudokuval_trouble_of(const sudokuval_record *record);
