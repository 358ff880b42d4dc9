/* JSON and JSON Lines. Nothing is decoded: the scanner undoes escapes. */
#pragma once

#include "read/container/field.h"

/* ---- json_syntax.c: where values end. Single quotes, bare keys and extra commas pass. ---- */

typedef enum {
    JSON_SOUND,
    JSON_LONG,  /* too long to hold, so it was not followed to its end */
    JSON_CUT,   /* a string or a bracket is not closed */
    JSON_OTHER, /* this is not JSON, though it may be code */
    JSON_TOO_DEEP
} json_status;

typedef struct {
    input *in;
    size_t offset;
    json_status status; /* it sticks, and parsing stops */
    size_t values;      /* so far */
} json_cursor;

typedef enum {
    VALUE_SCALAR,
    VALUE_STRING,
    VALUE_TEXT, /* an array of cells or rows, or some such elements of a list */
    VALUE_LIST, /* an array with objects or boards in it */
    VALUE_OBJECT
} value_kind;

typedef struct {
    value_kind kind;
    extent text;   /* with its quotes or brackets */
    size_t weight; /* about how many cells it may hold */
    size_t count;  /* of the elements of its list that it stands for */
} json_value;

/* Moves past `wanted` if that comes next. */
bool sudokuval_accept_json(json_cursor *at, char wanted);

/* Moves past the colon too. The key is returned without its quotes. */
extent sudokuval_skip_json_key(json_cursor *at);
json_value sudokuval_skip_json_value(json_cursor *at, size_t depth);

/* Skips one element that may be a board by itself, or else all before the next such. */
json_value sudokuval_skip_json_elements(json_cursor *at, size_t depth);

/* ---- json_walk.c: names each value. Each object or inner array is a record, and what it leaves
 * unpaired belongs to the next one out. ---- */

/* A value, as far as those inside it need to know. It has no padding, as parser.h asks. */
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
void sudokuval_close_scope(workspace *work, const json_scope *scope);

/* ---- json.c: a value is one unit, unless it is long or cut short. Then it is opened, and each of
 * its members is one. ---- */

typedef struct {
    field_reader *fields;
    json_scope innermost;   /* of the opened values; its kind is VALUE_SCALAR if there are none */
    LIST(json_scope) outer; /* the others */
    bool has_lines;         /* of JSON Lines, so far */
    bool has_pairs;         /* on those */
    bool has_broken;        /* so that what is left of it is not reported again */

    /* An opened object holds its unpaired boards, until they are too many. */
    bool is_holding;
    bool has_let_go_puzzles;
    bool has_let_go_solutions;
} json_reader;

/* Whether the next unit is JSON. Among other text, brackets that break are text too. */
bool sudokuval_find_json(const json_reader *json, bool in_text, json_value *root, json_cursor *at);

/* A list that is `inner`, to the brackets of a program, is a record and not running text. */
void sudokuval_read_json(json_reader *json, json_value root, const json_cursor *end, bool inner);

/* Reads the next unit of the value that is open. */
void sudokuval_continue_json(json_reader *json);
