/* Spare text: an id, a rating or the like, which a layout has looked at and had no use for. Other
 * text in its place changes nothing, so long as it keeps within the bounds here. The short cut
 * rests on that. */
#ifndef SUDOKUVAL_BOARD_SPARE_H
#define SUDOKUVAL_BOARD_SPARE_H

#include "read/board/near.h"
#include "read/text/source.h"

typedef enum {
    SPARE_NONE,
    SPARE_NUMBER, /* one digit or more */
    SPARE_WORD,   /* one or more of letters, digits and . - _ */
    SPARE_TEXT,   /* also spaces and harmless signs, or nothing at all */
    SPARE_UNREAD  /* the same, but never searched, so it may be as long as it likes */
} spare_kind;

typedef struct {
    spare_kind kind;
    extent bytes;
} spare;

enum {
    MOST_SPARES = 32,
    LONGEST_UNREAD = 4096,
    /* Spare text may add up to fewer cells in groups than come near a board, with a row in hand. */
    SPARE_CELLS = NEAR_CELLS - 10
};

typedef struct {
    size_t count; /* of all that were added; only the first MOST_SPARES are kept */
    spare items[MOST_SPARES];
} spare_list;

static inline void add_spare(spare_list *list, spare added) {
    if (list->count < MOST_SPARES) {
        list->items[list->count] = added;
    }
    list->count++;
}

/* For each byte, a bit for each kind of spare text that may hold it, and what else it is. */
enum {
    SPARE_HAS_DOT = 1 << SPARE_NONE,
    SPARE_HAS_NAME = 1 << 5, /* a letter that is no cell */
    SPARE_HAS_GAP = 1 << 6,  /* neither a letter nor a cell */
    SPARE_HAS_E = 1 << 7
};
extern const uint8_t sudokuval_spare_bytes[256];

/* How many cells the text may add to a run of groups, or SPARE_CELLS if it is not spare at all.
 * `seen` has the entries of its bytes, or-ed. */
ALWAYS_INLINE size_t weight_of_spare(span text, unsigned seen) {
    const size_t length = length_of(text);
    if (!(seen & (SPARE_HAS_NAME | SPARE_HAS_GAP))) {
        const bool is_group = length == 1 || length == 3 || length == 9;
        return length >= FRAGMENT_CELLS ? SPARE_CELLS : is_group * length;
    }
    /* Such as 5.3E80. */
    const bool may_be_board = (seen & SPARE_HAS_E) && (seen & SPARE_HAS_DOT) && *text.start <= '9';
    if (may_be_board || length >= (seen & SPARE_HAS_NAME ? NEAR_CELLS : FRAGMENT_CELLS)) {
        return SPARE_CELLS;
    }
    size_t cells = 0;
    for (const char *at = text.start; (seen & SPARE_HAS_GAP) && at < text.end; at++) {
        cells += !(sudokuval_spare_bytes[(unsigned char)*at] & (SPARE_HAS_NAME | SPARE_HAS_GAP));
    }
    return cells;
}

#endif
