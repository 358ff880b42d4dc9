/* The search for boards among the other text of a line.
 *
 * - Packed: a field that is meant as a board, or 81 cells that end at any other character.
 * - Grouped: 81 cells in equal groups of one, three or nine.
 * - What comes near either is a damaged board. */
#ifndef SUDOKUVAL_BOARD_SCAN_H
#define SUDOKUVAL_BOARD_SCAN_H

#include "read/board/board.h"
#include "read/text/line.h"

typedef enum {
    SEEN_PACKED,
    SEEN_GROUPED,
    SEEN_UNEVEN /* with something other than separators among its cells */
} sighting_kind;

typedef struct {
    sighting_kind kind;
    span text;
    size_t cells;
    bool whole; /* it is no part of a longer word, such as a URL */
} sighting;

/* A search for packed boards. */
typedef struct {
    span rest;
    span field; /* what is left of one that has boards inside it */
    bool field_has_words;
    bool among_words; /* which makes . ? * _ - around 81 digits punctuation */
} packed_scan;

static inline packed_scan scan_packed(span text, bool among_words) {
    return (packed_scan){
        .rest = text, .field = {text.start, text.start}, .among_words = among_words};
}

bool sudokuval_next_packed(packed_scan *scan, sighting *next);

/* Whether the text has a packed board, sound or damaged. */
bool sudokuval_holds_packed(span text);

/* Searches `rest`, which is part of `all`, and moves it past what it finds. */
bool sudokuval_next_grouped(span all, span *rest, sighting *next);

/* The same for `least` cells or more, which also count if blanks or brackets part them. */
bool sudokuval_next_spread(span all, span *rest, size_t least, sighting *next);

void sudokuval_judge_sighting(found_board *into, const line *from, const sighting *seen);

#endif
