/* Removes the candidates that three rules forbid, without guessing. */
#pragma once

#include "solve/grid.h"

typedef enum {
    DEAD_END,
    UNDECIDED,
    SOLVED
} outcome;

/* A cell with one candidate takes it from the rest of its box. Returns the digits so placed, and
 * marks in `emptied` the boxes where a cell has no candidate. */
KERNEL lanes place_naked_singles(grid *g, lanes *emptied) {
    lanes singles[9];
    lanes placed = {0};
    lanes nonempty = each(CARRY);
    UNROLLED for (int position = 0; position < 9; position++) {
        singles[position] = where_zero(without_lowest(g->at[position]), g->at[position]);
        placed |= singles[position];
        nonempty &= g->at[position] + each(MINUS_ONE);
    }
    UNROLLED for (int position = 0; position < 9; position++) {
        g->at[position] = (g->at[position] & ~placed) | singles[position];
    }
    *emptied = nonempty ^ each(CARRY);
    return placed;
}

/* The three boxes of a band hold a digit in three different rows. So a box can have it in one row
 * only if the other two boxes can have it in the other two rows, one way round or the other.
 * Likewise for stacks and columns. This is all that rows and columns need. */
KERNEL void match_lines(grid *g) {
    lanes rows[3] = {{0}};
    lanes columns[3] = {{0}};
    UNROLLED for (int position = 0; position < 9; position++) {
        rows[position / 3] |= g->at[position];
        columns[position % 3] |= g->at[position];
    }
    UNROLLED for (int line = 0; line < 3; line++) {
        const int a = (line + 1) % 3;
        const int b = (line + 2) % 3;
        const lanes row = (along_band(rows[a], 1) & along_band(rows[b], 2)) |
                          (along_band(rows[b], 1) & along_band(rows[a], 2));
        const lanes column = (along_stack(columns[a], 1) & along_stack(columns[b], 2)) |
                             (along_stack(columns[b], 1) & along_stack(columns[a], 2));
        UNROLLED for (int i = 0; i < 3; i++) {
            g->at[3 * line + i] &= row;
            g->at[3 * i + line] &= column;
        }
    }
}

/* A digit with one cell left in its box drives the other candidates out of that cell. Returns such
 * digits, and stores in `missing` those with none. */
KERNEL lanes place_hidden_singles(grid *g, lanes *missing) {
    lanes once = {0};
    lanes twice = {0};
    UNROLLED for (int position = 0; position < 9; position++) {
        twice |= once & g->at[position];
        once |= g->at[position];
    }
    UNROLLED for (int position = 0; position < 9; position++) {
        const lanes hidden = g->at[position] & ~twice;
        g->at[position] = hidden | where_zero(hidden, g->at[position]);
    }
    *missing = once ^ each(ALL_DIGITS);
    return once ^ twice;
}

/* Applies the rules until a round places no digit. At a dead end, a cell is empty or `failed` has
 * the digits that a box cannot hold exactly once. */
KERNEL outcome deduce(grid *g, lanes *failed) {
    lanes emptied;
    lanes placed = place_naked_singles(g, &emptied);
    lanes before;
    do {
        lanes missing;
        match_lines(g);
        const lanes confined = place_hidden_singles(g, &missing);
        before = placed;
        placed = place_naked_singles(g, &emptied);

        const lanes in_two_cells = before & ~confined;
        const lanes sharing_a_cell = confined & ~placed;
        *failed = missing | in_two_cells | sharing_a_cell;
        if (any(*failed | emptied)) {
            return DEAD_END;
        }
    } while (any(placed ^ before));
    return any(placed ^ each(ALL_DIGITS)) ? UNDECIDED : SOLVED;
}
