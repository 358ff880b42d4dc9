/* A JSON value, as far as those inside it need to know. */
#pragma once

#include "read/container/field.h"
#include "read/container/json_syntax.h"

/* It has no padding, as parser.h asks. */
typedef struct {
    value_kind kind;
    field_name name;
    uint32_t elements; /* that it has had so far */
    uint8_t depth;
    bool is_record;    /* it is the outermost object with a selected name */
    bool is_in_record; /* it lies inside such an object */
    bool has_records;  /* as its elements, so that each must be one */
    span paths[2];     /* what is left of each selected name, to match from here on */
    size_t first;      /* the index of its first finding */
    sudokuval_place place;
} json_scope;

static inline bool is_outermost_list(const json_scope *scope) {
    return scope->depth == 0 && scope->kind == VALUE_LIST;
}
