/* Finds the selected fields in JSON, and the objects that are their records. */
#pragma once

#include "read/container/json_scope.h"

/* Matches a key with the selected names, in which a dot steps into an object. */
void sudokuval_select_key(findings *found, json_scope *outer, json_scope *member, span key);

/* For an element that is in no record. Once one element of a list is a record, each must be. */
void sudokuval_expect_record(workspace *work, json_scope *list, const json_scope *element);
