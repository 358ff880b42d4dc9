/* Deduces what it can, then guesses. */
#ifndef SUDOKUVAL_SEARCH_H
#define SUDOKUVAL_SEARCH_H

#include "solve/lanes.h"
#include "solve/solve.h"

enum {
    ALL_DIGITS = 0x1ff
};

typedef struct {
    lanes at[9];
} grid;

KERNEL bool deduce(grid *g) {
    lanes *v = g->at;
    lanes before = {0};
    for (;;) {
        lanes once = {0};
        lanes twice = {0};
        for (int i = 0; i < 9; i++) {
            twice |= once & v[i];
            once |= v[i];
        }
        lanes single[9];
        lanes placed = {0};
        lanes wrong = once ^ ALL_DIGITS;
        lanes sum = {0};
        lanes total = {0};
        for (int i = 0; i < 9; i++) {
            total += v[i];
            const lanes hidden = v[i] & ~twice;
            v[i] = hidden | (v[i] & is_zero(hidden));
            single[i] = v[i] & is_zero(v[i] & (v[i] - 1));
            placed |= single[i];
            sum += single[i];
            wrong |= is_zero(v[i]);
        }
        if (any(wrong | (sum ^ placed) | (once & ~twice & ~placed))) {
            return false;
        }
        if (!any(total ^ before)) {
            return true;
        }
        before = total;
        lanes rows[3] = {{0}};
        lanes columns[3] = {{0}};
        for (int i = 0; i < 9; i++) {
            v[i] = (v[i] & ~placed) | single[i];
            rows[i / 3] |= v[i];
            columns[i % 3] |= v[i];
        }
        for (int i = 0; i < 3; i++) {
            const lanes a = next_stack(rows[(i + 1) % 3]);
            const lanes b = next_stack(rows[(i + 2) % 3]);
            const lanes c = next_band(columns[(i + 1) % 3]);
            const lanes d = next_band(columns[(i + 2) % 3]);
            for (int j = 0; j < 3; j++) {
                v[3 * i + j] &= (a & next_stack(b)) | (b & next_stack(a));
                v[3 * j + i] &= (c & next_band(d)) | (d & next_band(c));
            }
        }
    }
}

static inline int spot_of(int cell) {
    return cell / 9 % 3 * 3 + cell % 3;
}

static inline int lane_of(int cell) {
    return cell / 27 * 4 + cell % 9 / 3;
}

KERNEL void count_solutions(const sudokuval_board *puzzle, int limit, sudokuval_search *search) {
    grid stack[SUDOKUVAL_CELLS + 1];
    for (int i = 0; i < 9; i++) {
        stack[0].at[i] = (lanes){0} + ALL_DIGITS;
    }
    for (int cell = 0; cell < SUDOKUVAL_CELLS; cell++) {
        const char c = puzzle->cells[cell];
        if (c >= '1' && c <= '9') {
            stack[0].at[spot_of(cell)][lane_of(cell)] = (int16_t)(1 << (c - '1'));
        }
    }
    search->count = 0;
    search->guesses = 0;
    for (int depth = 0; depth >= 0 && search->count < limit;) {
        grid *g = &stack[depth];
        if (!deduce(g)) {
            depth--;
            continue;
        }
        int best = -1;
        int fewest = 10;
        for (int cell = 0; cell < SUDOKUVAL_CELLS && fewest > 2; cell++) {
            const int count = __builtin_popcount((unsigned)g->at[spot_of(cell)][lane_of(cell)]);
            if (count > 1 && count < fewest) {
                fewest = count;
                best = cell;
            }
        }
        if (best < 0) {
            for (int cell = 0; cell < SUDOKUVAL_CELLS; cell++) {
                search->solutions[search->count].cells[cell] =
                    (char)('1' + __builtin_ctz((unsigned)g->at[spot_of(cell)][lane_of(cell)]));
            }
            search->count++;
            depth--;
            continue;
        }
        const int digits = g->at[spot_of(best)][lane_of(best)];
        g[1] = g[0];
        g[0].at[spot_of(best)][lane_of(best)] = (int16_t)(digits & (digits - 1));
        g[1].at[spot_of(best)][lane_of(best)] = (int16_t)(digits & -digits);
        search->guesses++;
        depth++;
    }
}

#endif
