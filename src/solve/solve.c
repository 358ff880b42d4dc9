/* Builds the search for any CPU, and chooses between that build and the one for AVX2. */
#include "solve/solve.h"

#include "base/cpu.h"
#include "solve/search.h"

static void sudokuval_search_portable(const sudokuval_board *puzzle, uint64_t limit,
                                      uint64_t quick_guesses, sudokuval_search *search) {
    run_search(puzzle, limit, quick_guesses, search);
}

void sudokuval_count_solutions(const sudokuval_board *puzzle, uint64_t limit,
                               uint64_t quick_guesses, sudokuval_options options,
                               sudokuval_search *search) {
    SUDOKUVAL_KERNEL(sudokuval_search, options)(puzzle, limit, quick_guesses, search);
}
