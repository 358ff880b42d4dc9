#ifndef SUDOKUVAL_RECORD_SELECTION_H
#define SUDOKUVAL_RECORD_SELECTION_H

#include "read/record/groups.h"
#include "read/record/output.h"

/* One of the fields that the caller has asked for, in the record that is being read. */
typedef struct {
    size_t depth; /* of the group whose current value it is, or 0 */
    bool seen;
    bool is_literal; /* one name matched all of it, dots included */
    bool has_board;
    sudokuval_place place;
    name wanted;
    found_board last;
} wanted_field;

typedef struct {
    group_stack *stack;
    output *out;
    size_t count;        /* of fields; 0 if none are selected */
    size_t record_depth; /* of the record that is being read, or 0 */
    bool streams;        /* too many records have come to withhold them */
    uint64_t verdicts;
    size_t names_size;
    char names[128]; /* that the record has, for a message */
    wanted_field fields[2];
    uint64_t verdicts_before[GROUP_LIMIT + 1]; /* each open group */
} selection_state;

void sudokuval_begin_selection(selection_state *state, group_stack *stack, output *out);

/* Returns false if a name is empty or too long. */
bool sudokuval_select(selection_state *state, const char *puzzle, const char *answer);

/* Whether the value that is being read belongs to a field. */
bool sudokuval_is_selected(const selection_state *state);

/* These are for the innermost group, which is in no piece. */

void sudokuval_open_selection(selection_state *state);

void sudokuval_select_name(selection_state *state);

void sudokuval_end_selected_value(selection_state *state, sudokuval_place place);

/* Returns false if reading must stop, since a table lacks a column. */
bool sudokuval_close_selection(selection_state *state);

/* A board at any depth, or outside all groups. */
void sudokuval_select_board(selection_state *state, const found_board *board, record_form form);

/* Makes this damage the verdict of the record that is being read. */
void sudokuval_break_record(selection_state *state, const found_board *damage);

/* Says that there is no field that was asked for, and which there are. */
void sudokuval_refuse_names(const selection_state *state, found_board *into, const char *trouble,
                            const char *holder);

#endif
