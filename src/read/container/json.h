/* JSON and JSON Lines as units. A value is one unit, unless it is long or cut short: then it is
 * opened, and each of its members is one. */
#pragma once

#include "read/container/json_walk.h"

typedef struct {
    field_reader *fields;
    json_scope innermost;   /* of the opened values; its kind is VALUE_SCALAR if there are none */
    LIST(json_scope) outer; /* the others */
    bool has_begun;         /* there has been a line of JSON Lines */
    bool has_broken;        /* so that what is left of it is not reported again */
    bool had_pair;          /* on an earlier line */

    /* An opened object holds its unpaired boards, until they are too many. */
    bool is_holding;
    bool has_let_go_puzzles;
    bool has_let_go_solutions;
} json_reader;

/* A value, and how far parsing it has got. */
typedef struct {
    json_value value;
    json_cursor at;
} json_start;

/* Whether the next unit is JSON. Among other text, brackets that break are text too. */
bool sudokuval_find_json(const json_reader *json, bool is_among_text, json_start *start);

void sudokuval_read_json(json_reader *json, const json_start *start);

/* Reads the next unit of the value that is open. */
void sudokuval_continue_json(json_reader *json);
