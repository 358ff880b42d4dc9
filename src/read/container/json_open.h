/* A JSON value that is long or cut short is opened, and each of its members is a unit. */
#pragma once

#include "read/container/json_walk.h"

typedef struct {
    field_reader *fields;
    json_scope innermost;   /* of the opened values; it has no members if there are none */
    LIST(json_scope) outer; /* the others */
    bool has_broken;        /* so that what is left of it is not reported again */

    /* An opened object holds its unpaired boards, until they are too many. */
    bool is_holding;
    let_go_lists let_go;
} open_json;

static inline bool is_json_open(const open_json *json) {
    return has_members(json->innermost.kind);
}

/* Reads the next unit of the value that is open. */
void sudokuval_continue_json(open_json *json);

/* The rest of the line at `from` is lost, and what follows it is read afresh. `kind` says whether
 * that was a record. */
void sudokuval_report_broken_json(workspace *work, const json_cursor *at, finding_kind kind,
                                  size_t from);
