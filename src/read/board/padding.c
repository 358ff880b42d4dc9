/* Which rows of a block make its first grid, where empty rows may be rows or padding.
 *
 * - An empty row is a row only if a grid needs it. So the best reading of the block is the one with
 *   the least damage, and then with the fewest grids. If two are best, the grid is ambiguous.
 * - A block that goes on past the window cannot be read to its end. It has padding if earlier grids
 *   had, or if every grid in sight is followed by some. Otherwise it is assumed to have none.
 * - A comment ends a short grid if exactly nine rows follow it. */
#include "read/board/padding.h"

enum {
    GRID_COST = 1,
    NO_GAP_COST = 1,
    DAMAGE_COST = GRID_WINDOW,
    IMPOSSIBLE = GRID_WINDOW * DAMAGE_COST
};

/* The number of rows from `first` up to the next one in the mask, or to the block's end. */
static size_t rows_until(const row_block *block, uint64_t mask, size_t first) {
    size_t end = first;
    while (end < block->count && !(mask >> end & 1)) {
        end++;
    }
    return end - first;
}

/* The cost of the best reading that has a grid at `first`. costs[i] is that of the rows from i. */
static int cost_with_grid(const row_block *block, const int *costs, size_t first) {
    const size_t next = first + 9;
    if (block->closed) {
        return next <= block->count ? GRID_COST + costs[next] : IMPOSSIBLE;
    }
    if (next >= block->count) {
        return 0;
    }
    if (block->optional >> next & 1) {
        return costs[next];
    }
    return block->padded ? NO_GAP_COST + costs[next] : IMPOSSIBLE;
}

/* The same for a reading that gives up the rows from `first` to the next empty one. */
static int cost_with_damage(const row_block *block, const int *costs, size_t first) {
    const size_t height = rows_until(block, block->optional, first);
    if (!block->closed || height >= 9) {
        return IMPOSSIBLE;
    }
    const bool left_over = first > 0 && !(block->optional >> (first - 1) & 1);
    return DAMAGE_COST + left_over + costs[first + height];
}

static void find_costs(const row_block *block, int *costs) {
    costs[block->count] = 0;
    for (size_t row = block->count; row-- > 0;) {
        const int with_grid = cost_with_grid(block, costs, row);
        const int without =
            block->optional >> row & 1 ? costs[row + 1] : cost_with_damage(block, costs, row);
        costs[row] = with_grid < without ? with_grid : without;
    }
}

static placement place_among_padding(const row_block *block, size_t top) {
    int costs[GRID_WINDOW + 1];
    find_costs(block, costs);
    if (costs[0] >= IMPOSSIBLE) {
        return (placement){.height = 9, .assumed = top > 0};
    }

    placement best = {.padding = top, .height = rows_until(block, block->optional, top)};
    size_t readings = 0;
    for (size_t start = top < 8 ? 0 : top - 8; start <= top; start++) {
        if (cost_with_grid(block, costs, start) == costs[0]) {
            best = (placement){.padding = start, .height = 9, .ambiguous = ++readings > 1};
        }
    }
    return best;
}

placement sudokuval_place_grid(const row_block *block) {
    const size_t top = rows_until(block, ~block->optional, 0);
    if (top == block->count && block->closed) {
        return (placement){.padding = top};
    }
    if (top > 8 && !block->closed) {
        return (placement){.padding = top - 8};
    }

    if (block->optional == 0 || block->count < 9) {
        const size_t above = 1 + rows_until(block, block->after_comment, 1);
        if (above < 9 && above < block->count &&
            1 + rows_until(block, block->after_comment, above + 1) == 9) {
            return (placement){.height = above};
        }
        return (placement){.height = block->count < 9 ? block->count : 9};
    }
    return place_among_padding(block, top);
}
