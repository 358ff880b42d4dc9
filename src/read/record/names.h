/* The names of keys and columns. */
#ifndef SUDOKUVAL_RECORD_NAMES_H
#define SUDOKUVAL_RECORD_NAMES_H

#include "read/text/line.h"
#include "read/text/piece.h"

/* Decoded, and without the spaces around it. A longer one keeps only its start. */
typedef struct {
    uint8_t size;
    char text[255];
} name;

void sudokuval_set_name(name *set, const excerpt *text);

static inline span text_of_name(const name *named) {
    return (span){named->text, named->text + named->size};
}

static inline void copy_name(name *to, const name *from) {
    to->size = from->size;
    memcpy(to->text, from->text, from->size);
}

quotation sudokuval_quote_name(span text);

/* It holds "answer" or "sol", in any case, other than in "unsol" or "to solve". */
bool sudokuval_is_solution_name(span text);

/* It is just "solution" or "answer", in any case. */
bool sudokuval_is_plainly_solution(span text);

#endif
