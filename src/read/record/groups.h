/* The groups that are open: a line, a row, brackets or a tag, and pieces of text inside them. */
#ifndef SUDOKUVAL_RECORD_GROUPS_H
#define SUDOKUVAL_RECORD_GROUPS_H

#include "read/layout/events.h"
#include "read/record/names.h"

enum {
    PIECE_LIMIT = 8, /* pieces inside pieces: JSON in a string in CSV takes three or four */
    /* The input has a line and its brackets, and each piece itself, a line and its brackets. */
    GROUP_LIMIT = 1 + DEPTH_LIMIT + PIECE_LIMIT * (2 + PIECE_DEPTH_LIMIT)
};

/* Damage in a piece that is too small to count on its own. */
typedef struct {
    size_t size;
    sudokuval_place place;
    size_t lines_since;
} small_damage;

typedef struct {
    group_kind kind;
    sudokuval_place place;
    size_t piece;           /* the depth of the innermost piece, this included, or 0 */
    uint64_t boards_before; /* the count of boards when it opened */

    /* The value that is being read, if it has a name: */
    bool named;
    bool required;
    bool quoted;
    size_t column;
    uint64_t boards_before_value;

    /* Of a piece: */
    bool has_text;
    small_damage small;
    small_damage largest; /* of all that were too small */

    name key;
} group;

/* Depths count from 1, so that 0 is outside all groups. */
typedef struct {
    size_t depth;
    uint64_t boards; /* found so far, in any group */
    group groups[GROUP_LIMIT + 1];
} group_stack;

static inline group *top_group(group_stack *stack) {
    return &stack->groups[stack->depth];
}

static inline bool is_row(const group *open) {
    return open->kind == GROUP_ROW || open->kind == GROUP_BOUND_ROW;
}

static inline bool has_boards(const group_stack *stack, const group *open) {
    return stack->boards > open->boards_before;
}

static inline bool value_has_boards(const group_stack *stack, const group *open) {
    return stack->boards > open->boards_before_value;
}

/* How a board in the open groups stands in the input. */
static inline record_form form_in(const group_stack *stack, const found_board *board) {
    const group *outermost = &stack->groups[1];
    if (outermost->kind != GROUP_LINE) {
        return is_row(outermost) ? FORM_ROW : FORM_OTHER;
    }
    const sudokuval_place last =
        board->trouble ? board->place : place_of_cell(board, SUDOKUVAL_CELLS - 1);
    return last.line == outermost->place.line ? FORM_LINE : FORM_OTHER;
}

#endif
