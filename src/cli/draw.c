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

static void put_faint_line(const style *look, const char *text) {
    put_toned(look, TONE_FAINT, text);
    fputs("\n", look->stream);
}

static void draw_cell(const style *look, char cell, marking marked) {
    if (marked == SUSPECTED) {
        put_toned(look, TONE_SUSPECT, (const char[]){'(', cell, ')', '\0'});
    } else if (marked == IN_FINDING) {
        put_toned(look, TONE_MARKED, (const char[]){'[', cell, ']', '\0'});
    } else if (cell == '.') {
        put_toned(look, TONE_FAINT, " . ");
    } else {
        fprintf(look->stream, " %c ", cell);
    }
}

static void draw_grid(const style *look, const sudokuval_board *grid, const marking *marked) {
    const frame *lines = look->unicode ? &unicode_frame : &ascii_frame;
    put_faint_line(look, "      c1 c2 c3  c4 c5 c6  c7 c8 c9");
    for (int row = 0; row < 9; row++) {
        if (row % 3 == 0) {
            put_faint_line(look, lines->rules[row > 0]);
        }
        put_toned(look, TONE_FAINT, (const char[]){' ', ' ', 'r', (char)('1' + row), ' ', '\0'});
        for (int cell = 9 * row; cell < 9 * row + 9; cell++) {
            if (cell % 3 == 0) {
                put_toned(look, TONE_FAINT, lines->bar);
            }
            draw_cell(look, grid->cells[cell], marked[cell]);
        }
        put_faint_line(look, lines->bar);
    }
    put_faint_line(look, lines->rules[2]);
}

void draw_verdict(const style *look, const verdict *checked, const explanation *found) {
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

    for (size_t i = 0; i < found->suspect_count && !found->repeats_finding; i++) {
        marked[0][found->suspects[i].cell] = SUSPECTED;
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
