/* Folds a line, so that each character is one plain byte. Escapes are undone here, however deeply
 * they nest, so no container decodes its strings, and places stay those of the input. */
#pragma once

#include "read/input/input.h"

#define NON_ASCII 0x80 /* the bit of a character that has no plain form */

typedef struct {
    memory_pool *memory;
    LIST(char) text;
    LIST(uint32_t) columns;
} fold_buffer;

typedef struct {
    span text;
    sudokuval_place start;
    const uint32_t *columns;   /* of each character, from `start`; NULL if they are its offset */
    uint32_t codes[NON_ASCII]; /* the latest character that each NON_ASCII byte has stood for */
} folded_line;

/* Folds the first line of `text`, which may end in an escaped line end, and moves `text` and
 * `place` past it. The result lasts until the buffer is used again. */
void sudokuval_fold_line(fold_buffer *to, span *text, sudokuval_place *place, folded_line *line);

static inline sudokuval_place place_in_line(const folded_line *line, size_t offset) {
    const size_t column = line->columns ? line->columns[offset] : offset;
    return (sudokuval_place){line->start.line, line->start.column + column};
}
