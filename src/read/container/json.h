/* JSON and JSON Lines. A value is one unit, unless it is long or cut short. */
#pragma once

#include "read/container/json_open.h"

typedef struct {
    field_reader *fields;
    open_json open;
    bool has_lines;       /* of JSON Lines, so far */
    record_series series; /* of those */
} json_reader;

/* A value that starts a unit, and how far it could be followed. */
typedef struct {
    json_value value;
    json_cursor end;
} json_root;

/* Whether the next unit is JSON. Among other text, brackets that break are text too. */
bool sudokuval_find_json(const json_reader *json, bool is_among_text, json_root *root);

/* A list inside the brackets of a program is a record, and not an outermost list. */
void sudokuval_read_json(json_reader *json, const json_root *root, bool is_in_brackets);
