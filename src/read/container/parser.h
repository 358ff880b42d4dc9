/* Chooses the container for each unit of the input.
 *
 * This struct is all that one unit passes on to the next. The short cut compares it byte for byte
 * to learn whether a record has changed anything, so a field that is added here is covered too. A
 * list is compared by its address and size: one that outlives a unit grows, or has a field that
 * changes with it. Assign no padded struct whole, or its stray bytes look like a change. */
#pragma once

#include "read/container/json.h"
#include "read/container/table.h"
#include "read/container/text.h"

typedef struct {
    workspace *work;
    text_reader text;
    table_reader table;
    json_reader json;
    field_reader fields;
    bool has_boards; /* so far */
} unit_parser;

/* For a parser that is all zero. */
void sudokuval_start_parser(unit_parser *parser, workspace *work);

/* As sudokuval_select_fields(), for names that fit. */
void sudokuval_set_selection(unit_parser *parser, const char *puzzle, const char *answer);

/* Reads a unit, and adds its findings. At the input's end it adds the last, and returns false. */
bool sudokuval_parse_unit(unit_parser *parser);
