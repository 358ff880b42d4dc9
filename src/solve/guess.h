/* Picks a guess from the look of the grid alone, which is quick and nearly always good. */
#ifndef SUDOKUVAL_GUESS_H
#define SUDOKUVAL_GUESS_H

#include "solve/grid.h"

/* A rank is 16 times a cell's merit plus its spot, so the largest says where it came from. */
KERNEL candidate top_ranked(const grid *g, lanes ranks) {
    unsigned top = 0;
    UNROLLED for (int box = 0; box < 9; box++) {
        const unsigned rank = 16 * lane(&ranks, box) + (unsigned)box;
        top = rank > top ? rank : top;
    }
    const int box = (int)(top % 16);
    const int spot = (int)(top / 16 % 16);
    const unsigned digits = lane(&g->at[spot], box);
    return (candidate){box, spot, digits & -digits};
}

/* Of the open cells with the fewest candidates, takes the one that sees the most open cells, since
 * a digit there has the most consequences. The grid is undecided. */
KERNEL candidate quick_guess(const grid *g) {
    lanes rest[9];
    lanes rows[3] = {{0}};
    lanes columns[3] = {{0}};
    UNROLLED for (int spot = 0; spot < 9; spot++) {
        rest[spot] = without_lowest(g->at[spot]);
        const lanes open = each(16) ^ where_zero(rest[spot], each(16));
        rows[spot / 3] += open;
        columns[spot % 3] += open;
    }
    const lanes box = rows[0] + rows[1] + rows[2];
    UNROLLED for (int line = 0; line < 3; line++) {
        rows[line] = along_band(rows[line], 1) + along_band(rows[line], 2);
        columns[line] = along_stack(columns[line], 1) + along_stack(columns[line], 2);
    }

    /* Each pass takes a candidate from every cell, and ranks the cells that it empties. */
    lanes best = {0};
    do {
        UNROLLED for (unsigned spot = 0; spot < 9; spot++) {
            const lanes rank = box + rows[spot / 3] + columns[spot % 3] + each(spot);
            const lanes if_open = rank ^ where_zero(rest[spot], rank);
            rest[spot] = without_lowest(rest[spot]);
            best = larger(best, where_zero(rest[spot], if_open));
        }
    } while (!any(best));
    return top_ranked(g, best);
}

#endif
