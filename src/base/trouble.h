/* The ways in which something can be left without a verdict. Users see them by name. */
#pragma once

#include "sudokuval.h"

#define WHOLE_INPUT ((sudokuval_place){0})

#define EACH_TROUBLE(X)                                                                            \
    X(TROUBLE_CELL_COUNT, "cell-count")                                                            \
    X(TROUBLE_ROW_COUNT, "row-count")                                                              \
    X(TROUBLE_BAD_CELL, "bad-cell")                                                                \
    X(TROUBLE_MIXED_MARKS, "mixed-marks")                                                          \
    X(TROUBLE_UNEVEN_ROWS, "uneven-rows")                                                          \
    X(TROUBLE_AMBIGUOUS_GRID, "ambiguous-grid")                                                    \
    X(TROUBLE_MISSING_BOARD, "missing-board")                                                      \
    X(TROUBLE_TOO_MANY_BOARDS, "too-many-boards")                                                  \
    X(TROUBLE_BOARD_SIZE, "board-size")                                                            \
    X(TROUBLE_PENCIL_MARKS, "pencil-marks")                                                        \
    X(TROUBLE_SPREADSHEET_NUMBER, "spreadsheet-number")                                            \
    X(TROUBLE_BROKEN_BRACKETS, "broken-brackets")                                                  \
    X(TROUBLE_BROKEN_MARKUP, "broken-markup")                                                      \
    X(TROUBLE_STRAY_TEXT, "stray-text")                                                            \
    X(TROUBLE_UNPAIRED, "unpaired")                                                                \
    X(TROUBLE_NO_BOARD, "no-board")                                                                \
    X(TROUBLE_NOT_TEXT, "not-text")                                                                \
    X(TROUBLE_LINE_TOO_LONG, "line-too-long")                                                      \
    X(TROUBLE_TOO_DEEP, "too-deep")                                                                \
    X(TROUBLE_NOT_KEPT, "not-kept")                                                                \
    X(TROUBLE_COUNT_MISMATCH, "count-mismatch")                                                    \
    X(TROUBLE_OPEN_FAILED, "open-failed")                                                          \
    X(TROUBLE_READ_FAILED, "read-failed")

#define AS_ENUMERATOR(code, name) code,
typedef enum {
    TROUBLE_NONE,
    EACH_TROUBLE(AS_ENUMERATOR)
} trouble_code;

/* The message is made as by printf(). */
sudokuval_record sudokuval_trouble(sudokuval_kind kind, trouble_code code, sudokuval_place place,
                                   const char *format, ...) __attribute__((format(printf, 4, 5)));

/* For a record that came from there, or that has no trouble. */
trouble_code sudokuval_trouble_of(const sudokuval_record *record);
