/* Where JSON values end. Single quotes, bare keys and extra commas pass. Nothing is decoded: the
 * scanner undoes escapes. */
#pragma once

#include "read/container/workspace.h"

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

/* What a value says of itself. Of several, the later in this list counts. */
typedef enum {
    TAG_NONE,
    TAG_TYPE, /* an object has a string under this key */
    TAG_ROLE, /* likewise */
    TAG_CHAT  /* a list has an object whose role is a speaker */
} value_tag;

typedef struct {
    value_kind kind;
    extent text;   /* with its quotes or brackets */
    size_t weight; /* about how many cells it may hold */
    size_t count;  /* of the elements of its list that it stands for */
    value_tag tag;
    uint32_t tag_at; /* the offset of that string */
} json_value;

static inline bool has_members(value_kind kind) {
    return kind == VALUE_LIST || kind == VALUE_OBJECT;
}

/* Whether an object with this `role` is a turn of a chat. */
static inline bool is_speaker(span role) {
    static const char *const speakers[] = {"user", "assistant", "system", "tool", NULL};
    return is_listed(role, speakers);
}

/* Whether what the cursor has passed is JSON so far, though its end was not seen. */
static inline bool is_unfinished(const json_cursor *at) {
    return at->status == JSON_LONG || at->status == JSON_CUT;
}

/* Moves past `wanted` if that comes next. */
bool sudokuval_accept_json(json_cursor *at, char wanted);

/* Whether the list ends after the element that the cursor has passed. */
bool sudokuval_ends_json_list(json_cursor at);

/* The string of a type or a role, without its quotes. */
span sudokuval_tag_of(input *in, json_value object);

/* Moves past the colon too. The key is returned without its quotes. */
extent sudokuval_skip_json_key(json_cursor *at);
json_value sudokuval_skip_json_value(json_cursor *at, size_t depth);

/* Skips one element that may be a board by itself, or else all before the next such. */
json_value sudokuval_skip_json_elements(json_cursor *at, size_t depth);
