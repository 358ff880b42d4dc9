/* What tables and JSON share: pieces of named text that make up a record. */
#pragma once

#include "read/container/unit.h"
#include "read/scan/glance.h"
#include "read/scan/scanner.h"

enum {
    UNNAMED = 1 /* the hash of no name */
};

typedef struct {
    uint32_t hash; /* never 0 */
    name_role role;
    bool promises_solution; /* and not just something to do with one */
    uint8_t selection;      /* as in a finding */
    char shown[42];
} field_name;

typedef struct {
    const field_name *name;
    span text;
    sudokuval_place place;
} named_field;

typedef struct {
    workspace work;
    board_scanner scanner;
    LIST(uint32_t) required; /* names that have held a whole board, so that they must again */
} field_reader;

/* As names are compared. It lasts until the next text is folded. */
span sudokuval_fold_name(field_reader *fields, span name);

/* For a folded name inside one with the role `outer`. */
field_name sudokuval_make_field_name(span name, name_role outer);

/* Whether it is worth a call of sudokuval_scan_field(). */
bool sudokuval_may_matter(const field_reader *fields, const field_name *name, span text,
                          bool is_element);

/* Appends the field's boards, under its name. */
void sudokuval_scan_field(field_reader *fields, const named_field *field);

/* Adds what the field should have held, given that its findings start at `from`. If it has none,
 * the unit is told that `value` is free to vary, unless that is all zero. */
void sudokuval_check_field(field_reader *fields, const named_field *field, size_t from,
                           extent value);

/* Whether text under a name that says nothing gives no finding that could count. */
bool sudokuval_holds_nothing(field_reader *fields, span text);
