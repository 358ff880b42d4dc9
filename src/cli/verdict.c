#include "cli/verdict.h"

const char *const unit_names[3] = {"row", "column", "box"};

cell_name name_cell(int cell) {
    return (cell_name){{'r', (char)('1' + cell / 9), 'c', (char)('1' + cell % 9)}};
}

sudokuval_place locate(const origin *source, int cell) {
    if (source->places) {
        return source->places[cell];
    }
    const sudokuval_place place = sudokuval_locate(source->reader, source->in_solution, cell);
    return place.line > 0 ? place : source->record->place;
}

origin lasting_origin(origin source, sudokuval_place places[SUDOKUVAL_CELLS]) {
    for (int cell = 0; cell < SUDOKUVAL_CELLS; cell++) {
        places[cell] = locate(&source, cell);
    }
    source.places = places;
    return source;
}

const origin *origin_of(const verdict *checked, const sudokuval_problem *problem) {
    return problem->in_solution ? &checked->solution_origin : &checked->board_origin;
}

sudokuval_place locate_problem(const verdict *checked, const sudokuval_problem *problem) {
    const bool is_whole_board = problem->code == SUDOKUVAL_MANY_SOLUTIONS;
    return locate(origin_of(checked, problem), is_whole_board ? 0 : problem->cell);
}

size_t cells_of(const sudokuval_problem *problem, int cells[2]) {
    size_t count = 0;
    if (problem->code <= SUDOKUVAL_BOX_CONFLICT) {
        cells[count++] = problem->earlier_cell;
    }
    if (problem->code != SUDOKUVAL_NO_SOLUTION) {
        cells[count++] = problem->cell;
    }
    return count;
}

void describe(FILE *out, const verdict *checked, const sudokuval_problem *problem) {
    const int cell = problem->cell;
    const cell_name name = name_cell(cell);
    const sudokuval_board *grid = problem->in_solution ? checked->solution : checked->board;

    switch (problem->code) {
    case SUDOKUVAL_ROW_CONFLICT:
    case SUDOKUVAL_COLUMN_CONFLICT:
    case SUDOKUVAL_BOX_CONFLICT: {
        const unsigned kind = problem->code - SUDOKUVAL_ROW_CONFLICT;
        fprintf(out, "%d repeats in %s %d, at %s and %s", problem->digit, unit_names[kind],
                unit_of(cell, kind) + 1, name_cell(problem->earlier_cell).text, name.text);
        break;
    }
    case SUDOKUVAL_EMPTY_CELL: {
        const int empty = SUDOKUVAL_CELLS - count_filled(grid);
        const char *where = problem->in_solution ? " of the solution" : "";
        if (empty == 1) {
            fprintf(out, "1 cell%s is empty, at %s", where, name.text);
        } else {
            fprintf(out, "%d cells%s are empty, the first at %s", empty, where, name.text);
        }
        break;
    }
    case SUDOKUVAL_CHANGED_GIVEN:
        fprintf(out, "the solution has %c at %s, where the puzzle gives %d", grid->cells[cell],
                name.text, problem->digit);
        break;
    case SUDOKUVAL_NO_SOLUTION:
        fputs("no digit repeats, but there is no solution", out);
        break;
    case SUDOKUVAL_MANY_SOLUTIONS:
        fprintf(out, "more than one solution: %s can be %c or %c", name.text,
                problem->solutions[0].cells[cell], problem->solutions[1].cells[cell]);
        break;
    case SUDOKUVAL_REDUNDANT_GIVEN:
        fprintf(out, "the %d at %s is not needed: without it there is still one solution",
                problem->digit, name.text);
        break;
    case SUDOKUVAL_BAD_CELL: /* the reader refuses such a board */
        break;
    }
}

bool suspects_repeat_conflict(const verdict *checked) {
    return checked->problems[0].code != SUDOKUVAL_NO_SOLUTION && checked->suspect_count == 2;
}
