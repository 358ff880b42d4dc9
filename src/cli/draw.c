#include "cli/text.h"

typedef struct {
    const char *rules[3]; /* top, between bands, bottom */
    const char *bar;
} frame;

#define ASCII_RULE "+---------+---------+---------+"

static const frame ascii_frame = {{ASCII_RULE, ASCII_RULE, ASCII_RULE}, "|"};
static const frame unicode_frame = {{"┌─────────┬─────────┬─────────┐",
                                     "├─────────┼─────────┼─────────┤",
                                     "└─────────┴─────────┴─────────┘"},
                                    "│"};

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
            put_faint_line(look, margin, lines->rules[row > 0]);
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
    put_faint_line(look, margin, lines->rules[2]);
}

void draw_verdict(const style *look, const verdict *checked) {
    tone marked[2][SUDOKUVAL_CELLS] = {{TONE_PLAIN}}; /* in the board, and in its solution */
    bool faulty[2] = {false};
    for (size_t i = 0; i < checked->problem_count; i++) {
        const sudokuval_problem *problem = &checked->problems[i];
        faulty[problem->in_solution] = true;
        int cells[2];
        for (int j = 0; j < cells_of(problem, cells); j++) {
            marked[problem->in_solution][cells[j]] = TONE_MARKED;
        }
    }
    for (size_t i = 0; i < checked->suspect_count && !suspects_repeat_conflict(checked); i++) {
        marked[0][checked->suspects[i].cell] = TONE_SUSPECT;
    }
    for (size_t i = 0; i < checked->mistake_count; i++) {
        marked[1][checked->mistakes[i].cell] = TONE_SUSPECT;
    }

    if (faulty[0]) {
        fputs(checked->solution ? "  the puzzle:\n" : "", look->stream);
        draw_grid(look, checked->board, marked[0]);
    }
    if (faulty[1]) {
        fputs("  the solution:\n", look->stream);
        draw_grid(look, checked->solution, marked[1]);
    }
}
