/* Goes through JSON, naming each value. Each object or inner array is a record, and what it leaves
 * unpaired belongs to the next one out. */
#pragma once

#include "read/container/field.h"
#include "read/container/json_syntax.h"

/* A value, as far as those inside it need to know. */
typedef struct {
    value_kind kind;
    field_name name;
    uint32_t depth;
    uint32_t elements; /* that it has had so far */
    size_t first;      /* the index of its first finding */
    sudokuval_place place;

    /* With fields selected: */
    bool is_record;    /* it is the outermost object with one of their names */
    bool is_in_record; /* it lies inside such an object */
    bool has_records;  /* as its elements, so that each must be one */
    span paths[2];     /* what is left of each dotted name, to match from here on */
} json_scope;

typedef struct {
    field_reader *fields;
    json_cursor at;
    size_t placed; /* the offset that `place` is of */
    sudokuval_place place;
} json_walk;

json_scope sudokuval_root_scope(json_walk *walk, json_value root);

/* Appends the findings of the next member, and stores its scope. Returns false if there is none, or
 * if the cursor has stopped: then a list or an object is left just after its opening bracket. */
bool sudokuval_read_member(json_walk *walk, json_scope *outer, json_scope *member);

/* Pairs what the members have left, once there are no more. */
void sudokuval_close_scope(const workspace *work, const json_scope *scope);
