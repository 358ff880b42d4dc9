/* Of a selected field only the last board counts, so a long reply is searched from near its end. */
#ifndef SUDOKUVAL_READ_TAIL_H
#define SUDOKUVAL_READ_TAIL_H

#include "read/text/piece.h"

enum {
    TAIL_GROWTH = 4 /* after one without a sound board, which keeps time linear */
};

/* The end of the text, with at least `size` bytes and cells enough for a board, or all of it. It
 * starts in the midst of prose, so no board spans its start. */
excerpt sudokuval_tail_of(const excerpt *whole, size_t size);

#endif
