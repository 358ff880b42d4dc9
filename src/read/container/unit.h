/* The input is taken a unit at a time: a line, a row of a table, or a JSON value. Three containers
 * tell where units and their fields end, and leave what is in them to the scanner. */
#pragma once

#include "read/input.h"
#include "read/pair/selection.h"

enum {
    MOST_FREE_VALUES = 31
};

/* Which others may stand in place of a value, and mean as little. */
typedef enum {
    FREE_NUMBER,     /* only another number */
    FREE_NAMED_TEXT, /* any that may_hold_board() rules out where one is expected */
    FREE_TEXT        /* any in which the scanner finds nothing */
} value_freedom;

typedef struct {
    extent at; /* with its quotes */
    value_freedom freedom;
} free_value;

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
    size_t value_count;
    free_value values[MOST_FREE_VALUES]; /* the first that hold no board, for the short cut */
} input_unit;

/* All that a container works on, besides its own state. */
typedef struct {
    input *in;
    findings *found;
    input_unit *unit;
    const field_selection *selection;
} workspace;

static inline void set_unit(input_unit *unit, unit_kind kind, size_t end, bool takes_line_end,
                            sudokuval_part part) {
    unit->kind = kind;
    unit->end = end;
    unit->takes_line_end = takes_line_end;
    unit->part = part;
}

/* For a row or a line whose findings start at `from`. One with no board is passed over as text. */
static inline sudokuval_part part_of_record(const workspace *work, size_t from) {
    if (sudokuval_has_verdict(work->found, from)) {
        return SUDOKUVAL_PART_RECORD;
    }
    sudokuval_add_finding(work->found, FOUND_TEXT, work->in->place);
    return SUDOKUVAL_PART_NO_BOARD;
}
