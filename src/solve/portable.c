/* The search, built for any CPU. */
#include "solve/kernels.h"
#include "solve/search.h"

void sudokuval_search_portable(const sudokuval_board *puzzle, int limit, sudokuval_search *search) {
    count_solutions(puzzle, limit, search);
}
