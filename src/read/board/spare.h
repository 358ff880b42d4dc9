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

/* For each byte, the kinds of spare text that may hold it, and what else it is. */
enum {
    SPARE_HAS_NAME = 1 << 5, /* a letter that is no cell */
    SPARE_HAS_GAP = 1 << 6,  /* neither a letter nor a cell */
    SPARE_HAS_E = 1 << 7     /* as an exponent has */
};
extern const uint8_t sudokuval_spare_bytes[256];

/* How many cells the text may add to a run of groups, or SPARE_CELLS if it is not spare at all.
 * `seen` has the entries of its bytes, or-ed. */
ALWAYS_INLINE size_t weight_of_spare(span text, unsigned seen) {
    const size_t length = length_of(text);
    if (length >= (seen & SPARE_HAS_NAME ? NEAR_CELLS : FRAGMENT_CELLS) ||
        ((seen & SPARE_HAS_E) && in_class(*text.start, DIGIT | SPACE) &&
         sudokuval_is_spreadsheet_number(trimmed(text, SPACE)))) {
        return SPARE_CELLS;
    }
    if (seen & SPARE_HAS_GAP) {
        return count_of(text, CELL);
    }
    const unsigned group_widths = 1 << 1 | 1 << 3 | 1 << 9;
    return !(seen & SPARE_HAS_NAME) && (group_widths >> length & 1) ? length : 0;
}

#endif
