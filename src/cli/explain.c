#include "cli/text.h"

#include <inttypes.h>

enum {
    COUNT_LIMIT = 100000, /* of solutions, which takes a few milliseconds */
    FULL_NOTES = 3,       /* further suspects share a line, so that twenty still make a few */
    UNITS = 27            /* the rows, then the columns, then the boxes */
};

void explain(verdict *checked, sudokuval_options rules) {
    static sudokuval_suspect suspects[SUDOKUVAL_CELLS];
    const sudokuval_problem *first = &checked->problems[0];
    const sudokuval_board *board = checked->board;
    if (first->code == SUDOKUVAL_MANY_SOLUTIONS) {
        const uint64_t count = sudokuval_solve(board, rules, COUNT_LIMIT + 1, NULL);
        checked->count_is_exact = count <= COUNT_LIMIT;
        checked->solution_count = checked->count_is_exact ? count : COUNT_LIMIT;
    } else if (!first->in_solution && first->code != SUDOKUVAL_EMPTY_CELL &&
               first->code != SUDOKUVAL_REDUNDANT_GIVEN) {
        checked->suspects = suspects;
        checked->suspect_count = sudokuval_find_suspects(board, rules, suspects, SUDOKUVAL_CELLS);
    }
}

bool notes_add_nothing(const verdict *checked) {
    return suspects_repeat_conflict(checked) && !checked->suspects[0].digit &&
           !checked->suspects[1].digit;
}

/* Returns the stream for its words. */
static FILE *start_note(const style *look, const verdict *checked, int cell) {
    const origin *source = &checked->origins[0];
    return start_message(look, source->name, locate(source, cell), TONE_NOTE);
}

/* Whether the cell has this digit, or is empty and can take it without a conflict. */
static bool can_hold(const sudokuval_board *board, int cell, int digit) {
    if (board->cells[cell] != '.') {
        return board->cells[cell] == '0' + digit;
    }
    sudokuval_board tried = *board;
    tried.cells[cell] = (char)('0' + digit);
    return sudokuval_check(&tried, NULL, 0, NULL, 0) == 0;
}

/* Names a cell with no digit left, or else a digit with no place in a unit, if there is one. */
static void put_dead_end(const style *look, const verdict *checked) {
    unsigned placeable[UNITS] = {0}; /* bit N for the digit N */
    int first_cells[UNITS] = {0};
    for (int cell = 0; cell < SUDOKUVAL_CELLS; cell++) {
        unsigned digits = 0;
        for (int digit = 1; digit <= 9; digit++) {
            if (can_hold(checked->board, cell, digit)) {
                digits |= 1U << digit;
            }
        }
        if (digits == 0) {
            fprintf(start_note(look, checked, cell),
                    "%s has no digit left: its row, column and box hold all nine\n",
                    name_cell(cell).text);
            return;
        }
        for (unsigned kind = 0; kind < 3; kind++) {
            const int unit = 9 * (int)kind + unit_of(cell, kind);
            if (placeable[unit] == 0) {
                first_cells[unit] = cell;
            }
            placeable[unit] |= digits;
        }
    }
    for (int unit = 0; unit < UNITS; unit++) {
        const int digit = __builtin_ctz(~(placeable[unit] | 1)); /* the first that has no bit */
        if (digit <= 9) {
            fprintf(start_note(look, checked, first_cells[unit]), "%d has no place left in %s %d\n",
                    digit, unit_names[unit / 9], unit % 9 + 1);
            return;
        }
    }
}

/* One note for all these suspects, if there are any. */
static void put_list(const style *look, const verdict *checked, const sudokuval_suspect *suspects,
                     size_t count, const char *ending) {
    if (count == 0) {
        return;
    }
    FILE *out = start_note(look, checked, suspects[0].cell);
    for (size_t i = 0; i < count; i++) {
        fprintf(out, "%s%s", i > 0 ? ", " : "", name_cell(suspects[i].cell).text);
        if (suspects[i].digit) {
            fprintf(out, " (%d)", suspects[i].digit);
        }
    }
    fprintf(out, " may %sbe the mistake%s\n", count > 1 ? "each " : "", ending);
}

static void put_suspects(const style *look, const verdict *checked) {
    sudokuval_suspect further[SUDOKUVAL_CELLS];
    sudokuval_suspect vague[SUDOKUVAL_CELLS]; /* with no digit to offer */
    size_t further_count = 0;
    size_t vague_count = 0;
    for (size_t i = 0, notes = 0; i < checked->suspect_count; i++) {
        const sudokuval_suspect suspect = checked->suspects[i];
        if (!suspect.digit) {
            vague[vague_count++] = suspect;
        } else if (++notes > FULL_NOTES) {
            further[further_count++] = suspect;
        } else {
            fprintf(start_note(look, checked, suspect.cell),
                    "%s may be the mistake: with %d in place of %c, there is one solution\n",
                    name_cell(suspect.cell).text, suspect.digit,
                    checked->board->cells[suspect.cell]);
        }
    }
    put_list(look, checked, further, further_count, " too");
    put_list(look, checked, vague, vague_count, "; without it there are several solutions");
    if (checked->suspect_count == 0) {
        fputs("no one cell is to blame: at least two are wrong\n", start_note(look, checked, 0));
    }
}

void put_notes(const style *look, const verdict *checked) {
    if (checked->solution_count > 0) {
        fprintf(start_note(look, checked, 0), "there are %s%" PRIu64 " solutions\n",
                checked->count_is_exact ? "" : "more than ", checked->solution_count);
    } else if (checked->suspects) {
        if (checked->problems[0].code == SUDOKUVAL_NO_SOLUTION) {
            put_dead_end(look, checked);
        }
        put_suspects(look, checked);
    }
}
