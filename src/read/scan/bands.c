#include "read/scan/bands.h"

/* The rows that have come when the rules are dropped, counted from the first of the grid:
 *
 *    -1  _________  a top rule, which may be missing
 *     0  53__7____
 *     1  6__195___
 *     2  _98____6_
 *     3  _________  UPPER_RULE
 *     4  8___6___3
 *     5  4__8_3__1
 *     6  7___2___6
 *     7  _________  LOWER_RULE
 *     8  _6____28_
 *     9  ___419__5  one more than a grid without rules has
 */
static const size_t UPPER_RULE = 3;
static const size_t LOWER_RULE = 7;
static const size_t RULED_ROWS = 10; /* without the top rule */

/* For a grid whose first row has the index `first`. */
static bool have_inner_rules(const grid_row *rows, size_t count, size_t first) {
    return sudokuval_may_be_rule(rows, count, first + LOWER_RULE) &&
           sudokuval_may_be_rule(rows, count, first + UPPER_RULE);
}

bool sudokuval_may_have_rules(const grid_row *rows) {
    /* The grid starts with the first, or under a top rule. */
    return have_inner_rules(rows, 9, 0) || have_inner_rules(rows, 9, 1);
}

bool sudokuval_end_in_ruled_bands(const grid_row *rows, size_t count) {
    return count >= RULED_ROWS && have_inner_rules(rows + count - RULED_ROWS, RULED_ROWS, 0);
}

void sudokuval_drop_rules(row_group *group) {
    const size_t first = group->count - RULED_ROWS;
    const bool has_top_rule =
        first > 0 && sudokuval_may_be_rule(&group->rows[first - 1], 1 + RULED_ROWS, 0);

    sudokuval_drop_rows(group, first + LOWER_RULE, 1);
    sudokuval_drop_rows(group, first + UPPER_RULE, 1);
    if (has_top_rule) {
        sudokuval_drop_rows(group, first - 1, 1);
    }
}
