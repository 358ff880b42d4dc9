/* Finds where the values of a JSON text end. It decodes nothing: the scanner undoes escapes. It
 * also takes comments, single quotes, bare keys and trailing commas, as programs write them. */
#pragma once

#include "read/input.h"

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
    bool has_comments;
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

/* Skips one element that may be a board by itself, or else as many as come before the next such. */
json_value sudokuval_skip_json_elements(json_cursor *at, size_t depth);
