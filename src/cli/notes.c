#include "cli/notes.h"

#include <inttypes.h>

enum {
    FULL_NOTES = 3,     /* further suspects share a line, so that twenty still make a few */
    FULL_MISTAKES = 10, /* likewise: enough for a game, where a wrong grid may have 81 */
    UNITS = 27          /* the rows, then the columns, then the boxes */
};

bool notes_add_nothing(const verdict *checked) {
    return suspects_repeat_conflict(checked) && !checked->suspects[0].digit &&
           !checked->suspects[1].digit;
}

/* These return the stream for its words. */
static FILE *start_note_in(const style *look, const origin *source, int cell) {
    return start_message(look, source->name, locate(source, cell), TONE_NOTE);
}

static FILE *start_note(const style *look, const verdict *checked, int cell) {
    return start_note_in(look, &checked->board_origin, cell);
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

/* Bit N for each digit N that the cell can hold. */
static unsigned digits_for(const sudokuval_board *board, int cell) {
    unsigned digits = 0;
    for (int digit = 1; digit <= 9; digit++) {
        if (can_hold(board, cell, digit)) {
            digits |= 1U << digit;
        }
    }
    return digits;
}

/* Names a cell with no digit left, or else a digit with no place in a unit, if there is one. */
static void put_dead_end(const style *look, const verdict *checked) {
    unsigned placeable[UNITS] = {0}; /* the digits for any of its cells */
    int first_cells[UNITS] = {0};
    for (int cell = 0; cell < SUDOKUVAL_CELLS; cell++) {
        const unsigned digits = digits_for(checked->board, cell);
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
        for (int digit = 1; digit <= 9; digit++) {
            if (!(placeable[unit] & (1U << digit))) {
                fprintf(start_note(look, checked, first_cells[unit]),
                        "%d has no place left in %s %d\n", digit, unit_names[unit / 9],
                        unit % 9 + 1);
                return;
            }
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
    size_t notes = 0;
    for (size_t i = 0; i < checked->suspect_count; i++) {
        const sudokuval_suspect suspect = checked->suspects[i];
        if (!suspect.digit) {
            vague[vague_count++] = suspect;
        } else if (notes == FULL_NOTES) {
            further[further_count++] = suspect;
        } else {
            fprintf(start_note(look, checked, suspect.cell),
                    "%s may be the mistake: with %d in place of %c, there is one solution\n",
                    name_cell(suspect.cell).text, suspect.digit,
                    checked->board->cells[suspect.cell]);
            notes++;
        }
    }

    put_list(look, checked, further, further_count, " too");
    put_list(look, checked, vague, vague_count, "; without it there are several solutions");
    if (checked->suspect_count == 0) {
        fputs("no one cell is to blame: at least two are wrong\n", start_note(look, checked, 0));
    }
}

static void put_mistakes(const style *look, const verdict *checked) {
    const origin *answer = &checked->solution_origin;
    const cell_digit *mistakes = checked->mistakes;
    const size_t count = checked->mistake_count;
    if (count == 0) {
        fputs("every filled cell is right\n", start_note_in(look, answer, 0));
    }

    for (size_t i = 0; i < count && i < FULL_MISTAKES; i++) {
        const int cell = mistakes[i].cell;
        fprintf(start_note_in(look, answer, cell), "%s should be %d, not %c\n",
                name_cell(cell).text, mistakes[i].digit, checked->solution->cells[cell]);
    }

    if (count > FULL_MISTAKES) {
        FILE *out = start_note_in(look, answer, mistakes[FULL_MISTAKES].cell);
        fputs("also wrong, each with its right digit:", out);
        for (size_t i = FULL_MISTAKES; i < count; i++) {
            fprintf(out, " %s (%d)", name_cell(mistakes[i].cell).text, mistakes[i].digit);
        }
        putc('\n', out);
    }
}

static void put_solution_count(const style *look, const verdict *checked) {
    fprintf(start_note(look, checked, 0), "there are %s%" PRIu64 " solutions\n",
            checked->count_is_exact ? "" : "more than ", checked->solution_count);

    const cell_digit missing = checked->missing_given;
    if (missing.digit) {
        fprintf(start_note(look, checked, missing.cell),
                "a given may be missing: with %d at %s, there is one solution\n", missing.digit,
                name_cell(missing.cell).text);
    }
}

void put_notes(const style *look, const verdict *checked) {
    if (checked->mistakes) {
        put_mistakes(look, checked);
    } else if (checked->solution_count > 0) {
        put_solution_count(look, checked);
    } else if (checked->suspects) {
        if (checked->problems[0].code == SUDOKUVAL_NO_SOLUTION) {
            put_dead_end(look, checked);
        }
        put_suspects(look, checked);
    }
}
