#include "cli/verdict.h"

#include <stdio.h>

cell_name name_cell(int cell) {
    return (cell_name){{'r', (char)('1' + cell / 9), 'c', (char)('1' + cell % 9)}};
}

int count_filled(const sudokuval_board *board) {
    int filled = 0;
    for (int cell = 0; cell < SUDOKUVAL_CELLS; cell++) {
        filled += board->cells[cell] != '.';
    }
    return filled;
}

sudokuval_place locate(const origin *source, int cell) {
    return source->places ? source->places[cell]
                          : sudokuval_locate(source->reader, source->in_solution, cell);
}

static void describe_conflict(finding *found, const sudokuval_problem *problem, const char *unit,
                              int index) {
    found->cells[0] = problem->earlier_cell;
    found->cells[1] = problem->cell;
    found->cell_count = 2;
    snprintf(found->message, sizeof found->message, "%d repeats in %s %d, at %s and %s",
             problem->digit, unit, index + 1, name_cell(problem->earlier_cell).text,
             name_cell(problem->cell).text);
}

finding describe(const verdict *checked, const sudokuval_problem *problem) {
    const int cell = problem->cell;
    const cell_name name = name_cell(cell);
    const sudokuval_board *grid = problem->in_solution ? checked->solution : checked->board;
    finding found = {.cells = {cell}, .cell_count = 1};
    int pointed_at = cell;

    switch (problem->code) {
    case SUDOKUVAL_ROW_CONFLICT:
        describe_conflict(&found, problem, "row", cell / 9);
        break;
    case SUDOKUVAL_COLUMN_CONFLICT:
        describe_conflict(&found, problem, "column", cell % 9);
        break;
    case SUDOKUVAL_BOX_CONFLICT:
        describe_conflict(&found, problem, "box", cell / 27 * 3 + cell % 9 / 3);
        break;
    case SUDOKUVAL_EMPTY_CELL: {
        const int empty = SUDOKUVAL_CELLS - count_filled(grid);
        snprintf(found.message, sizeof found.message, "%d %s%s %s %s", empty,
                 empty == 1 ? "cell" : "cells", problem->in_solution ? " of the solution" : "",
                 empty == 1 ? "is empty, at" : "are empty, the first at", name.text);
        break;
    }
    case SUDOKUVAL_CHANGED_GIVEN:
        snprintf(found.message, sizeof found.message,
                 "the solution has %c at %s, where the puzzle gives %d", grid->cells[cell],
                 name.text, problem->digit);
        break;
    case SUDOKUVAL_NO_SOLUTION:
        found.cell_count = 0;
        snprintf(found.message, sizeof found.message, "no digit repeats, but there is no solution");
        break;
    case SUDOKUVAL_MANY_SOLUTIONS:
        pointed_at = 0;
        snprintf(found.message, sizeof found.message, "more than one solution: %s can be %c or %c",
                 name.text, problem->solutions[0].cells[cell], problem->solutions[1].cells[cell]);
        break;
    case SUDOKUVAL_REDUNDANT_GIVEN:
        snprintf(found.message, sizeof found.message,
                 "the %d at %s is not needed: without it there is still one solution",
                 problem->digit, name.text);
        break;
    }

    const origin *source = &checked->origins[problem->in_solution];
    found.file = source->name;
    found.place = locate(source, pointed_at);
    return found;
}
