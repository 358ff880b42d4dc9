/* Checks the board that is its argument with libsudokuval, and solves it if it has one solution. */
#include <stdio.h>
#include <string.h>

#include <sudokuval.h>

int main(int argc, char **argv) {
    const char *text = argc > 1 ? argv[1] : "";
    sudokuval_record record;
    if (!sudokuval_parse(text, strlen(text), &record)) {
        fprintf(stderr, "%s\n", record.message);
        return 2;
    }

    const sudokuval_board *claimed = record.kind == SUDOKUVAL_PAIR ? &record.solution : NULL;
    sudokuval_problem problem;
    if (sudokuval_check(&record.board, claimed, SUDOKUVAL_UNIQUE, &problem, 1) > 0) {
        printf("r%dc%d: %s\n", problem.cell / 9 + 1, problem.cell % 9 + 1,
               sudokuval_code_name(problem.code));
        return 1;
    }

    sudokuval_board solution;
    sudokuval_solve(&record.board, 0, 1, &solution);
    printf("%.*s\n", SUDOKUVAL_CELLS, solution.cells);
    return 0;
}
