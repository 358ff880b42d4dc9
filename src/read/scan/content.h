/* What the cells of a candidate hold, as counts. */
#pragma once

#include "read/scan/candidate.h"

enum {
    FEWEST_DIFFERENT_DIGITS = 4, /* masks and flags have fewer */
    SLIPS = 3,                   /* that one makes in typing a board */
    DIGITS_PER_REPEAT = 8        /* in a board with many slips; random digits have one in three */
};

typedef struct {
    size_t filled;
    size_t repeats;  /* of a digit within its row */
    size_t echoes;   /* of the digit ten cells back, as in 12345678901234567890 */
    unsigned digits; /* a bit for each that occurs */

    /* The cells that are not filled, but for pencil marks: */
    size_t zeros;
    size_t dots;
    size_t other_marks;
    size_t signs;   /* and letters */
    size_t numbers; /* of several digits */
} content;

content sudokuval_content_of(const candidate *it);

/* A board has one empty mark, which may be a letter, where a date or an address has several. */
static inline size_t count_strays(const content *seen) {
    const size_t all = seen->zeros + seen->dots + seen->other_marks + seen->signs + seen->numbers;
    return all - larger(larger(seen->zeros, seen->dots), larger(seen->signs, seen->other_marks));
}

static inline bool is_mask(const content *seen) {
    return __builtin_popcount(seen->digits) < FEWEST_DIFFERENT_DIGITS;
}

/* A puzzle has many empty cells and a solution none, but numbers have a few. One other mark may be
 * their point or their sign. */
static inline bool has_few_zeros(const candidate *it, const content *seen) {
    const bool are_under_a_quarter = seen->zeros * 4 < it->count;
    return seen->zeros > 0 && are_under_a_quarter && seen->dots + seen->other_marks <= 1;
}
