/* Runs the build of the search that suits this CPU. */
#include "solve/solve.h"

#include "core/cpu.h"
#include "solve/kernels.h"

void sudokuval_count_solutions(const sudokuval_board *puzzle, int limit, sudokuval_options options,
                               sudokuval_search *search) {
    SUDOKUVAL_KERNEL(sudokuval_search, options)(puzzle, limit, search);
}
