/* A stencil: the bytes of one record, with its cells masked out and a wildcard for each piece of
 * spare text. It knows no layout. */
#ifndef SUDOKUVAL_FAST_STENCIL_H
#define SUDOKUVAL_FAST_STENCIL_H

#include "core/block.h"
#include "read/board/board.h"
#include "read/board/spare.h"

enum {
    LONGEST_STENCIL = 8192, /* of literal bytes and cells: a pair in indented JSON fits */
    MOST_SEGMENTS = MOST_SPARES + 1,
    MOST_CHECKS = LONGEST_STENCIL / BLOCK_SIZE + MOST_SEGMENTS
};
_Static_assert((int)BLOCK_SIZE <= (int)WINDOW_PADDING,
               "a block may start at the window's last byte");

/* Literal bytes to compare. */
typedef struct {
    block bytes;
    block mask;
    size_t offset; /* in its segment */
} literal_check;

/* A stretch of fixed length, and the wildcard after it. The last has none. */
typedef struct {
    size_t size;
    const literal_check *checks_end; /* they start where those of the one before end */
    spare_kind wildcard;
} segment;

/* The next cells of a board, from within one block. */
typedef struct {
    uint8_t picks[BLOCK_SIZE]; /* their offsets in it */
    uint8_t count;
    uint8_t segment;
    bool is_run; /* they are next to each other */
    uint16_t offset;
} gather_step;

typedef struct {
    size_t steps; /* 0 if the 81 cells stand in a row, from the first step's start on */
    gather_step step[SUDOKUVAL_CELLS];
} board_stencil;

typedef struct {
    size_t size;  /* of the record that it was learnt from */
    size_t lines; /* that a record takes */
    size_t boards;
    size_t segment_count;
    size_t spare_cells;  /* that the wildcards of a record must stay under */
    uint64_t first_line; /* of the first cell, from 0 */
    size_t wide_bytes;   /* before it on that line, beyond one for each character */
    segment segments[MOST_SEGMENTS];
    board_stencil board[2];
    literal_check checks[MOST_CHECKS];
} stencil;

/* A record that the ordinary reader has given, and what it had no use for there. */
typedef struct {
    span bytes;
    position start;
    const found_board *boards[2]; /* the second is NULL unless it is a pair */
    const spare_list *spares;
} sample;

/* Returns false if no stencil can stand for the record. */
bool sudokuval_learn_stencil(stencil *learnt, const sample *record);

/* The end of the spare text that starts at `at`, or NULL if there is none. Adds to `weight` how
 * many cells it may count for. A NUL must follow at the latest. */
ALWAYS_INLINE const char *match_wildcard(spare_kind kind, const char *at, size_t *weight) {
    const unsigned allowed = 1U << kind;
    /* Most are short numbers, which need no loop. */
    span text = {at, at + first_of_eight(~are_bare_cells(load_block(at)))};
    if (kind != SPARE_NUMBER && !is_empty(text) &&
        !(sudokuval_spare_bytes[(unsigned char)*text.end] & allowed)) {
        *weight += kind == SPARE_UNREAD ? 0 : weight_of_spare(text, 0);
        return text.end;
    }
    unsigned seen = 0;
    text.end = at;
    /* An unread field is often a board. */
    while (kind == SPARE_UNREAD && is_zero(~are_bare_cells(load_block(text.end)))) {
        text.end += BLOCK_SIZE;
    }
    for (unsigned found = 0; (found = sudokuval_spare_bytes[(unsigned char)*text.end]) & allowed;) {
        seen |= found;
        text.end++;
    }
    if (kind == SPARE_UNREAD) {
        return length_of(text) <= LONGEST_UNREAD ? text.end : NULL;
    }
    *weight += weight_of_spare(text, seen);
    return is_empty(text) && kind != SPARE_TEXT ? NULL : text.end;
}

#endif
