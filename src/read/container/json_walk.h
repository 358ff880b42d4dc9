/* Walks the members of a JSON value, and names each. Each object or inner array is a record, but
 * for the turns of a chat. */
#pragma once

#include "read/container/json_scope.h"

typedef struct {
    field_reader *fields;
    json_cursor at;
    size_t placed; /* the offset that `place` is of */
    sudokuval_place place;
} json_walk;

typedef enum {
    MEMBER_READ,
    MEMBER_NONE,   /* the value has ended */
    MEMBER_OPENED, /* a list or an object that is long or cut: the cursor is after its bracket */
    MEMBER_BROKEN
} member_result;

/* At the start of the unit. */
json_walk sudokuval_start_walk(field_reader *fields);

/* Moves into the value that starts the unit. */
json_scope sudokuval_enter_root(json_walk *walk, json_value value);

/* Appends the findings of the next member, and stores its scope. */
member_result sudokuval_read_member(json_walk *walk, json_scope *outer, json_scope *member);

/* Reads all members of a sound value, and closes it. */
void sudokuval_read_members(json_walk *walk, json_scope *scope);

/* Ends the record, once there are no more members. `keys` are its own, as for a selected_record. */
void sudokuval_close_scope(workspace *work, const json_scope *scope, const char *keys);
