/* The one search for boards in a piece of text: the layouts, run again on the decoded piece. A
 * piece may hold more pieces, so there is a stack of them. */
#ifndef SUDOKUVAL_READ_SEARCH_H
#define SUDOKUVAL_READ_SEARCH_H

#include "read/layout/layout.h"
#include "read/record/groups.h"

enum {
    /* Any piece of the input fits, and then one inside it in parts. */
    WORKSPACE_SIZE = LINE_LIMIT + LINE_LIMIT / 8
};

typedef struct {
    piece text;
    excerpt rest;     /* what there was no room for */
    workspace before; /* the room that was free until it opened */
    layout reading;
} search_level;

typedef struct {
    size_t depth;
    workspace room;
    checkpoint checkpoints[WORKSPACE_SIZE / CHECKPOINT_GAP + PIECE_LIMIT];
    char text[WORKSPACE_SIZE];
    search_level levels[PIECE_LIMIT];
} search_stack;

typedef enum {
    SEARCH_BEGUN,
    SEARCH_BEGUN_WITH_CUT, /* of a part, and a board may span its end */
    SEARCH_TOO_DEEP
} search_start;

void sudokuval_begin_searches(search_stack *stack);

/* `text` has the places of the innermost piece, or of the input if none is open. */
search_start sudokuval_push_search(search_stack *stack, excerpt text);

/* Returns what is left of the text, which is most often empty. */
excerpt sudokuval_pop_search(search_stack *stack);

static inline layout *searching(search_stack *stack) {
    return &stack->levels[stack->depth - 1].reading;
}

/* Turns the places in an event of the innermost piece into places of the input. */
void sudokuval_place_event(search_stack *stack, event *found);

#endif
