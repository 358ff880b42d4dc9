/* What a column, a key, a label or a title says of the board under it. */
#pragma once

#include "read/input/span.h"

/* Among the words of a name, the later in this list wins. */
typedef enum __attribute__((packed)) {
    ROLE_NONE,
    ROLE_BOARD,
    ROLE_PUZZLE,
    ROLE_OUTPUT, /* the solution, if it is nearly complete */
    ROLE_SOLUTION,
    ROLE_REMARK /* something about a board: its mask, or that it has "no solution" */
} name_role;

/* For a column, a key or a variable: `solved_grid`, `puzzleId`. */
name_role sudokuval_role_of_name(span name);

/* For a label, which says less the more words it has. `rest` follows it on its line. */
name_role sudokuval_role_of_words(span words, span rest);

/* Likewise for a line above the board. A tag, or a name with its value such as "Solutions: 1", is
 * no title, and leaves the one that is `above` it. But "Solved! time=0.5" is one. */
name_role sudokuval_role_of_title(span words, span rest, name_role above);

/* The role of a name inside another, such as a key of an inner object. */
name_role sudokuval_role_within(name_role outer, name_role inner);

/* Of the letters alone if `ignores_digits`, so that "Row 1" is like "Row 2". */
uint32_t sudokuval_hash_name(span name, bool ignores_digits);

static inline bool names_a_board(name_role role) {
    return role != ROLE_NONE && role != ROLE_REMARK;
}
