/* Where each event goes: a piece of text to the search, and all others to the records. */
#ifndef SUDOKUVAL_READ_ROUTE_H
#define SUDOKUVAL_READ_ROUTE_H

#include "read/record/records.h"
#include "read/search.h"

typedef struct {
    records_state *records;
    excerpt reply;    /* a selected field whose tail is being searched */
    size_t tail_size; /* 0 once that is all of it */
    uint64_t boards_before_tail;
    search_stack search;
} router;

void sudokuval_begin_routes(router *routes, records_state *records);

/* Takes an event of the innermost piece, or of the input if none is open. Returns as
 * sudokuval_take_event() does. */
bool sudokuval_route(router *routes, event *next);

#endif
