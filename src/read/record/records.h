/* From the layouts' events to records. */
#ifndef SUDOKUVAL_RECORD_RECORDS_H
#define SUDOKUVAL_RECORD_RECORDS_H

#include "read/record/required.h"
#include "read/record/selection.h"

typedef struct {
    bool finished;
    bool has_opened;         /* any group */
    uint64_t emitted_before; /* the count of records when the outermost group opened */
    required_state required;

    /* These end in large arrays, which stay untouched until they are needed. */
    selection_state selection;
    output out;
    group_stack stack;
    pairing_state pairing;
} records_state;

void sudokuval_begin_records(records_state *state, sudokuval_options options);

/* Takes any event but a piece of text. Its places are those of the input. Returns whether it ended
 * a value that could as well have been any other that is no board. */
bool sudokuval_take_event(records_state *state, const event *next);

/* Whether a piece of text here would be of any use. */
bool sudokuval_wants_text(const records_state *state);

/* Whether only its last board would be. */
bool sudokuval_wants_last_board(const records_state *state);

/* Whether that field has a sound board, found after so many `boards` had been. */
bool sudokuval_has_sound_board(const records_state *state, uint64_t boards);

/* The events of its search come between these two. */
void sudokuval_open_piece_group(records_state *state);
void sudokuval_close_piece_group(records_state *state);

/* Whether nothing waits. If so, mixes all that bears on later records into `hash`. */
bool sudokuval_records_rest(const records_state *state, uint64_t *hash);

#endif
