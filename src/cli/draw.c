#include "cli/draw.h"

typedef struct {
    const char *top;
    const char *between_bands;
    const char *bottom;
    const char *bar;
} frame;

#define ASCII_RULE "+---------+---------+---------+"

static const frame ascii_frame = {ASCII_RULE, ASCII_RULE, ASCII_RULE, "|"};
static const frame unicode_frame = {
    .top = "┌─────────┬─────────┬─────────┐",
    .between_bands = "├─────────┼─────────┼─────────┤",
    .bottom = "└─────────┴─────────┴─────────┘",
    .bar = "│",
};

static void draw_cell(const style *look, char cell, tone marked) {
    if (marked != TONE_PLAIN) {
        put_toned(look, marked, marked == TONE_SUSPECT ? "(%c)" : "[%c]", cell);
    } else if (cell == '.') {
        put_toned(look, TONE_FAINT, " . ");
    } else {
        fprintf(look->stream, " %c ", cell);
    }
}

static void put_faint_line(const style *look, int indent, const char *text) {
    put_toned(look, TONE_FAINT, "%*s%s", indent, "", text);
    putc('\n', look->stream);
}

static void draw_grid(const style *look, const sudokuval_board *grid, const tone *marked) {
    const int margin = sizeof "  r1 " - 1;
    const frame *lines = look->unicode ? &unicode_frame : &ascii_frame;
    put_faint_line(look, margin, " c1 c2 c3  c4 c5 c6  c7 c8 c9");

    for (int row = 0; row < 9; row++) {
        if (row % 3 == 0) {
            put_faint_line(look, margin, row == 0 ? lines->top : lines->between_bands);
        }
        put_toned(look, TONE_FAINT, "  r%d ", row + 1);
        for (int cell = 9 * row; cell < 9 * row + 9; cell++) {
            if (cell % 3 == 0) {
                put_toned(look, TONE_FAINT, "%s", lines->bar);
            }
            draw_cell(look, grid->cells[cell], marked[cell]);
        }
        put_faint_line(look, 0, lines->bar);
    }
    put_faint_line(look, margin, lines->bottom);
}

/* Marks the cells of the problems in the solution, or of those in the board. Returns whether there
 * are any such problems. */
static bool mark_problems(const verdict *checked, bool in_solution, tone *marked) {
    bool has_problem = false;
    for (size_t i = 0; i < checked->problem_count; i++) {
        if (checked->problems[i].in_solution != in_solution) {
            continue;
        }
        has_problem = true;

        int cells[2];
        const size_t count = cells_of(&checked->problems[i], cells);
        for (size_t j = 0; j < count; j++) {
            marked[cells[j]] = TONE_MARKED;
        }
    }
    return has_problem;
}

static void draw_board(const style *look, const verdict *checked) {
    tone marked[SUDOKUVAL_CELLS] = {TONE_PLAIN};
    if (!mark_problems(checked, false, marked)) {
        return;
    }
    if (!suspects_repeat_conflict(checked)) {
        for (size_t i = 0; i < checked->suspect_count; i++) {
            marked[checked->suspects[i].cell] = TONE_SUSPECT;
        }
    }

    if (checked->solution) {
        fputs("  the puzzle:\n", look->stream);
    }
    draw_grid(look, checked->board, marked);
}

static void draw_solution(const style *look, const verdict *checked) {
    tone marked[SUDOKUVAL_CELLS] = {TONE_PLAIN};
    if (!mark_problems(checked, true, marked)) {
        return;
    }
    for (size_t i = 0; i < checked->mistake_count; i++) {
        marked[checked->mistakes[i].cell] = TONE_SUSPECT;
    }

    fputs("  the solution:\n", look->stream);
    draw_grid(look, checked->solution, marked);
}

void draw_verdict(const style *look, const verdict *checked) {
    draw_board(look, checked);
    draw_solution(look, checked);
}
