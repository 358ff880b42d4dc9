/* A record as the reader keeps it: with the place of each cell. */
#ifndef SUDOKUVAL_ENTRY_H
#define SUDOKUVAL_ENTRY_H

#include <inttypes.h>

#include "sudokuval.h"

typedef struct {
    sudokuval_record record;
    sudokuval_place places[2][SUDOKUVAL_CELLS]; /* the board's, then the solution's */
} entry;

static inline void begin_entry(entry *fresh, sudokuval_kind kind) {
    fresh->record.kind = kind;
    fresh->record.place.line = 0;
    fresh->record.trouble = NULL;
    fresh->record.message[0] = '\0';
}

/* Says what is wrong. A board or a pair becomes damaged, and only its first fault is kept. */
__attribute__((format(printf, 4, 5))) void
sudokuval_fault(entry *faulty, sudokuval_place place, const char *trouble, const char *format, ...);

#endif
