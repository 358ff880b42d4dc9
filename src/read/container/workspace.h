/* The input is taken a unit at a time: a line, a row of a table, or a JSON value. Three containers
 * tell where units and their fields end, and leave what is in them to the scanner. This is what
 * they all work on. */
#pragma once

#include "read/input/input.h"
#include "read/pair/selection.h"

enum {
    DEEPEST = 64, /* that brackets may nest */
    MOST_FREE_VALUES = 31,
    NAME_SLOTS = 61
};

typedef enum {
    UNIT_LINE,
    UNIT_ROW,
    UNIT_JSON
} unit_kind;

/* What a container says of the unit that it has read. */
typedef struct {
    unit_kind kind;
    size_t end;
    bool takes_line_end; /* at `end`, which is looked at only when reading goes on */
    sudokuval_part part; /* 0 if there is nothing to copy */
} input_unit;

/* A value with no board. Any that may_hold_board() rules out may take its place. */
typedef struct {
    extent at; /* with its quotes */
    bool is_expected;
} free_value;

/* A name that has been looked up. */
typedef struct {
    uint32_t hash;
    name_role role;
} known_name;

/* Earlier units leave nothing here that bears on a later one, but for findings that are not ready:
 * titles, and held lists. The short cut is not tried while there are any. */
typedef struct {
    input in;
    findings found;
    input_unit unit; /* it stays in the buffer until its records have gone */
    size_t value_count;
    free_value values[MOST_FREE_VALUES]; /* the unit's first, for the short cut */
    field_selection selection;
    known_name known_names[NAME_SLOTS];
} workspace;

static inline bool is_selecting(const workspace *work) {
    return work->selection.count > 0;
}

/* For a row or a line whose findings start at `from`. One with no board is passed over as text. */
static inline sudokuval_part part_of_record(workspace *work, size_t from) {
    if (sudokuval_last_verdict(&work->found, from)) {
        return SUDOKUVAL_PART_RECORD;
    }
    sudokuval_add_finding(&work->found, FOUND_WORDS, work->in.place);
    return SUDOKUVAL_PART_NO_BOARD;
}
