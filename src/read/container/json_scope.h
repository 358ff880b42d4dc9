/* A JSON value, as far as those inside it need to know. */
#pragma once

#include "read/container/field.h"
#include "read/container/json_syntax.h"
#include "read/pair/missing.h"

/* What a value is, or lies inside. The later in this list counts. */
typedef enum ONE_BYTE {
    IN_DATA,
    IN_ANSWER, /* which may quote its puzzle, or misquote it */
    IN_TURN    /* of a chat */
} scope_setting;

/* It has no padding, as parser.h asks. */
typedef struct {
    value_kind kind;
    field_name name;
    size_t elements; /* that it has had so far */
    uint16_t depth;
    bool is_outermost_list; /* whose items are no record; a chat is none */
    bool is_left_out;       /* it is reasoning, or lies inside that */
    scope_setting setting;
    bool is_record;    /* it is the outermost object with a selected name */
    bool is_in_record; /* it lies inside such an object */
    bool has_records;  /* as its elements, so that each must be one */
    span paths[2];     /* what is left of each selected name, to match from here on */
    size_t first;      /* the index of its first finding */
    sudokuval_place place;
    record_series series; /* of its elements */
} json_scope;
