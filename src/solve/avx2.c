/* Builds the search for AVX2. */
#include "base/cpu.h"

#ifdef SUDOKUVAL_AVX2

#define LANES_AVX2
#include "solve/search.h"

SUDOKUVAL_AVX2 void sudokuval_search_avx2(const sudokuval_board *puzzle, uint64_t limit,
                                          uint64_t quick_guesses, sudokuval_search *search) {
    run_search(puzzle, limit, quick_guesses, search);
}

#endif
