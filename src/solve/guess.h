/* Picks a guess from the look of the grid alone, which is quick and nearly always good. */
#pragma once

#include "solve/grid.h"

/* A rank is RANK_STEP times a cell's merit plus its position, so the largest says where it came
 * from. */
static const unsigned RANK_STEP = 16; /* a power of two above any position or box */

/* Ranks the ranks in the same way, to learn the box too. */
KERNEL candidate top_ranked(const grid *g, lanes ranks) {
    unsigned top = 0;
    UNROLLED for (int box = 0; box < 9; box++) {
        const unsigned rank = RANK_STEP * lane(&ranks, box) + (unsigned)box;
        if (rank > top) {
            top = rank;
        }
    }
    const int box = (int)(top % RANK_STEP);
    const int position = (int)(top / RANK_STEP % RANK_STEP);
    const unsigned digits = lane(&g->at[position], box);
    return (candidate){box, position, digits & -digits};
}

/* Of the open cells with the fewest candidates, takes the one that sees the most open cells, since
 * a digit there has the most consequences. The grid is undecided. */
KERNEL candidate quick_guess(const grid *g) {
    lanes rest[9];
    lanes rows[3] = {{0}};
    lanes columns[3] = {{0}};
    UNROLLED for (int position = 0; position < 9; position++) {
        rest[position] = without_lowest(g->at[position]);
        const lanes open = each(RANK_STEP) ^ where_zero(rest[position], each(RANK_STEP));
        rows[position / 3] += open;
        columns[position % 3] += open;
    }
    const lanes box = rows[0] + rows[1] + rows[2];
    UNROLLED for (int line = 0; line < 3; line++) {
        rows[line] = along_band(rows[line], 1) + along_band(rows[line], 2);
        columns[line] = along_stack(columns[line], 1) + along_stack(columns[line], 2);
    }

    /* Each pass takes a candidate from every cell, and ranks the cells that it empties. */
    lanes best = {0};
    do {
        UNROLLED for (unsigned position = 0; position < 9; position++) {
            const lanes rank = box + rows[position / 3] + columns[position % 3] + each(position);
            const lanes if_open = rank ^ where_zero(rest[position], rank);
            rest[position] = without_lowest(rest[position]);
            best = larger(best, where_zero(rest[position], if_open));
        }
    } while (!any(best));
    return top_ranked(g, best);
}
