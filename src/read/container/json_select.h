/* Finds the selected fields in JSON, and the objects that are their records. */
#pragma once

#include "read/container/json_scope.h"

/* Matches a key with the selected names, in which a dot steps into an object. */
void sudokuval_select_key(workspace *work, json_scope *outer, json_scope *member, span key);

/* Likewise an element, with a number in a name. `after` is the cursor just past it. */
void sudokuval_select_element(workspace *work, json_scope *list, json_scope *element,
                              const json_value *value, const json_cursor *after);

/* A chat is one record, or part of the object that has it, and each turn is a field of it. */
void sudokuval_select_chat(workspace *work, json_scope *outer, json_scope *chat);
void sudokuval_select_turn(workspace *work, const json_scope *chat, json_scope *turn, span speaker);

/* Leaves a value out, if its key or its type says that it is reasoning. */
void sudokuval_select_no_reasoning(const workspace *work, json_scope *value, span name);

/* For an element that is in no record. Once one element of a list is a record, each must be. */
void sudokuval_expect_record(workspace *work, json_scope *list, const json_scope *element,
                             const char *keys);
