/* A board for people to look at. The cells of findings are in brackets and suspects in parentheses,
 * which show without colour too. */
#include "cli/draw.h"

typedef struct {
    const char *rules[3]; /* top, between bands, bottom */
    const char *bar;
} frame;

static const frame ascii_frame = {{"     +---------+---------+---------+",
                                   "     +---------+---------+---------+",
                                   "     +---------+---------+---------+"},
                                  "|"};
static const frame unicode_frame = {{"     ┌─────────┬─────────┬─────────┐",
                                     "     ├─────────┼─────────┼─────────┤",
                                     "     └─────────┴─────────┴─────────┘"},
                                    "│"};

typedef enum {
    UNMARKED,
    IN_FINDING,
    SUSPECTED
} marking;

static void put_faint_line(console *out, const style *look, const char *text) {
    put_toned(out, look, TONE_FAINT, text);
    put(out, "\n");
}

static void draw_cell(console *out, const style *look, char cell, marking marked) {
    if (marked == SUSPECTED) {
        put_toned(out, look, TONE_SUSPECT, (const char[]){'(', cell, ')', '\0'});
    } else if (marked == IN_FINDING) {
        put_toned(out, look, TONE_MARKED, (const char[]){'[', cell, ']', '\0'});
    } else if (cell == '.') {
        put_toned(out, look, TONE_FAINT, " . ");
    } else {
        put(out, (const char[]){' ', cell, ' ', '\0'});
    }
}

static void draw_grid(console *out, const style *look, const sudokuval_board *grid,
                      const marking *marked) {
    const frame *lines = look->unicode ? &unicode_frame : &ascii_frame;
    put_faint_line(out, look, "      c1 c2 c3  c4 c5 c6  c7 c8 c9");
    for (int row = 0; row < 9; row++) {
        if (row % 3 == 0) {
            put_faint_line(out, look, lines->rules[row > 0]);
        }
        put_toned(out, look, TONE_FAINT,
                  (const char[]){' ', ' ', 'r', (char)('1' + row), ' ', '\0'});
        for (int cell = 9 * row; cell < 9 * row + 9; cell++) {
            if (cell % 3 == 0) {
                put_toned(out, look, TONE_FAINT, lines->bar);
            }
            draw_cell(out, look, grid->cells[cell], marked[cell]);
        }
        put_faint_line(out, look, lines->bar);
    }
    put_faint_line(out, look, lines->rules[2]);
}

void draw_verdict(console *out, const style *look, const verdict *checked) {
    marking marked[2][SUDOKUVAL_CELLS] = {{UNMARKED}};
    bool faulty[2] = {false};
    for (size_t i = 0; i < checked->problem_count; i++) {
        const sudokuval_problem *problem = &checked->problems[i];
        const finding described = describe(checked, problem);
        faulty[problem->in_solution] = true;
        for (int j = 0; j < described.cell_count; j++) {
            marked[problem->in_solution][described.cells[j]] = IN_FINDING;
        }
    }

    const explanation *found = checked->explained;
    if (found && found->kind == EXPLAINS_SUSPECTS && !found->repeats_finding) {
        for (size_t i = 0; i < found->suspect_count; i++) {
            marked[0][found->suspects[i].cell] = SUSPECTED;
        }
    }
    if (faulty[0]) {
        put(out, checked->solution ? "  the puzzle:\n" : "");
        draw_grid(out, look, checked->board, marked[0]);
    }
    if (faulty[1]) {
        put(out, "  the solution:\n");
        draw_grid(out, look, checked->solution, marked[1]);
    }
}
