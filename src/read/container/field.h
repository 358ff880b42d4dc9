/* The input is taken a unit at a time: a line, a row of a table, or a JSON value. Three containers
 * tell where units and their fields end, and leave what is in them to the scanner. This is what
 * they share. */
#pragma once

#include "read/pair/pair.h"
#include "read/scan/scanner.h"

enum {
    DEEPEST = 64, /* that brackets may nest */
    MOST_FREE_VALUES = 31,
    NAME_SLOTS = 61,
    UNNAMED = 1 /* the hash of no name */
};

/* A value with no board. Any that may_hold_board() rules out may take its place. */
typedef struct {
    extent at; /* with its quotes */
    bool is_expected;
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
} input_unit;

/* All that a container works on, besides its own state. No unit's meaning depends on what
 * earlier ones have left here. */
typedef struct {
    input in;
    findings found;
    input_unit unit; /* it stays in the buffer until its records have gone */
    size_t value_count;
    free_value values[MOST_FREE_VALUES]; /* the unit's first, for the short cut */
    field_selection selection;
    uint32_t name_hashes[NAME_SLOTS]; /* of names that have been looked up, */
    name_role name_roles[NAME_SLOTS]; /* and their roles */
} workspace;

static inline bool is_selecting(const workspace *work) {
    return work->selection.count > 0;
}

typedef struct {
    uint32_t hash; /* never 0 */
    name_role role;
    bool promises_solution; /* it is just "solution" or "answer", so that its field must hold one */
    uint8_t selection;      /* as in a finding */
    char shown[42];
} field_name;

typedef struct {
    const field_name *name;
    span text;
    sudokuval_place place;
} named_field;

typedef struct {
    workspace *work;
    board_scanner scanner;
    LIST(uint32_t) required; /* names that have held a whole board, so that they must again */
} field_reader;

/* As names are compared. It lasts until the next text is folded. */
span sudokuval_fold_name(field_reader *fields, span name);

/* For a folded name inside one with the role `outer`. */
field_name sudokuval_make_field_name(workspace *work, span name, name_role outer);

/* Whether it is worth a call of sudokuval_scan_field(). */
bool sudokuval_may_matter(const field_reader *fields, const named_field *field, bool is_element);

/* Appends the field's boards, under its name. */
void sudokuval_scan_field(field_reader *fields, const named_field *field);

/* Adds what the field should have held, given that its findings start at `from`. If it has none,
 * the value `at` is noted as free, unless it is all zero. */
void sudokuval_end_field(field_reader *fields, const named_field *field, size_t from, extent at);

/* For a row or a line whose findings start at `from`. One with no board is passed over as text. */
sudokuval_part sudokuval_part_of_record(workspace *work, size_t from);
