/* One board at a time, without a branch. A 64-bit word holds a 4-bit counter for each digit, so
 * adding up a unit's cells counts all its digits at once. */
#include "kernel/screen.h"

/* Above the digits' counters, one for filled cells and one for cells of any sort. */
#define FILLED ((uint64_t)1 << 40)
#define ANY_CELL ((uint64_t)1 << 48)
#define DIGIT(d) ((uint64_t)1 << 4 * ((d)-1) | FILLED | ANY_CELL)
#define MORE_THAN_ONE ((uint64_t)0xEEEEEEEEE)

static bool passes(const uint64_t *counters, const char *board, uint8_t *filled) {
    uint64_t columns[9] = {0};
    uint64_t units = 0; /* the counters of all units, or-ed */
    for (size_t band = 0; band < 3; band++) {
        uint64_t rows[3] = {0};
        UNROLLED for (size_t stack = 0; stack < 3; stack++) {
            uint64_t box = 0;
            UNROLLED for (size_t row = 0; row < 3; row++) {
                const uint8_t *three = (const uint8_t *)board + 27 * band + 9 * row + 3 * stack;
                uint64_t sum = 0;
                UNROLLED for (size_t i = 0; i < 3; i++) {
                    sum += counters[three[i]];
                    columns[3 * stack + i] += counters[three[i]];
                }
                rows[row] += sum;
                box += sum;
            }
            units |= box;
        }
        units |= rows[0] | rows[1] | rows[2];
    }

    uint64_t all = 0;
    UNROLLED for (size_t column = 0; column < 9; column++) {
        units |= columns[column];
        all += columns[column];
    }
    *filled = (uint8_t)(all / FILLED);
    return !(units & MORE_THAN_ONE) && (uint8_t)(all / ANY_CELL) == SUDOKUVAL_CELLS;
}

size_t sudokuval_screen_portable(const char *const *boards, size_t count, uint8_t *filled) {
    static const uint64_t counters[UINT8_MAX + 1] = {
        ['1'] = DIGIT(1), ['2'] = DIGIT(2), ['3'] = DIGIT(3), ['4'] = DIGIT(4),
        ['5'] = DIGIT(5), ['6'] = DIGIT(6), ['7'] = DIGIT(7), ['8'] = DIGIT(8),
        ['9'] = DIGIT(9), ['.'] = ANY_CELL, ['0'] = ANY_CELL,
    };
    size_t passed = 0;
    while (passed < count && passes(counters, boards[passed], &filled[passed])) {
        passed++;
    }
    return passed;
}
