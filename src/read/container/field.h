/* A field of a table or a value in JSON: scans its text, and puts its name on what is found. */
#pragma once

#include "read/container/workspace.h"
#include "read/scan/scanner.h"

enum {
    UNNAMED = 1,            /* the hash of no name */
    LONGEST_SHOWN_NAME = 41 /* about half a line, and so that a field_name has no padding */
};

/* When a field with no board has lost one, by its name alone. */
typedef enum ONE_BYTE {
    PROMISE_NONE,
    PROMISE_IF_DIGITS, /* it has enough of them to be a board in a form that is not read */
    PROMISE_ANSWER     /* unless it is a flag or a count */
} name_promise;

typedef struct {
    uint32_t hash; /* never 0 */
    name_role role;
    name_promise promise;
    uint8_t selection; /* as in a finding */
    char shown[LONGEST_SHOWN_NAME + sizeof "..."];
} field_name;

_Static_assert(offsetof(field_name, shown) + sizeof((field_name){0}).shown == sizeof(field_name),
               "the short cut compares names byte for byte");

#define NO_NAME ((field_name){.hash = UNNAMED})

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

/* Before reading begins, and again if fields are selected then. */
void sudokuval_start_fields(field_reader *fields, workspace *work);

/* For a name inside one with the role `outer`. Names that are spelled alike are still
 * different ones at another `position`: that of a column, or the depth of a key. */
field_name sudokuval_make_field_name(workspace *work, span name, name_role outer, size_t position);

bool sudokuval_is_required(const field_reader *fields, const field_name *name);

/* Whether it is worth a call of sudokuval_scan_field(). */
bool sudokuval_may_matter(const field_reader *fields, const named_field *field, bool is_element);

/* Appends the field's findings, under its name. */
void sudokuval_scan_field(field_reader *fields, const named_field *field);

/* Appends a finding that says that the field has no board. */
finding *sudokuval_add_empty_field(findings *found, const named_field *field);
