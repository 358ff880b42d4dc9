/* The short cut for bulk input. It only ever says "these pass", and leaves all else to the ordinary
 * reader.
 *
 * Say that the reader went from one state of rest to the same state, and gave one board or pair on
 * the way. Then it would do so again for the same bytes with other cells and other spare text. So a
 * stencil is learnt from those bytes, and replayed whenever the reader rests in that state. */
#ifndef SUDOKUVAL_FAST_SHORT_CUT_H
#define SUDOKUVAL_FAST_SHORT_CUT_H

#include "fast/stencil.h"
#include "read/record/queue.h"

/* The reader between two records, with nothing waiting. */
typedef struct {
    uint64_t state;       /* a hash of all that bears on what follows */
    uint64_t given;       /* records of any kind so far */
    uint64_t passed_over; /* lines of text so far */
    const entry *last;    /* the last record, if it was a board or a pair */
    const extent *copied; /* its bytes, if the caller wants them; else NULL */
} rest_point;

typedef struct {
    size_t failures; /* tries in a row that took next to nothing */
    size_t skips;    /* tries to leave out before the next */
    bool has_rested;
    rest_point earlier;
    position earlier_position;
    bool has_stencil;
    uint64_t state;    /* in which the stencil holds */
    uint64_t titles;   /* lines of text that it passes over in each record */
    spare_list spares; /* since the earlier rest */
    stencil form;
} short_cut;

void sudokuval_begin_short_cut(short_cut *fast);

bool sudokuval_is_worth_trying(short_cut *fast, sudokuval_options options);

/* As sudokuval_read_passing(). */
size_t sudokuval_take_short_cut(short_cut *fast, const rest_point *here, source *in,
                                sudokuval_options options, sudokuval_record *records,
                                size_t capacity);

#endif
