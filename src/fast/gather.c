#include "fast/gather.h"

void sudokuval_gather_portable(const board_stencil *plan, const matches *found,
                               gathered_boards boards) {
    const size_t count = found->count;
    size_t cell = 0;
    for (const gather_step *step = plan->step; step < plan->step + plan->steps; step++) {
        const char *const *from = found->starts[step->segment];
        if (step->is_run) {
            for (size_t i = 0; i < count; i++) {
                memcpy(boards[i] + cell, from[i] + step->offset, BLOCK_SIZE);
            }
        }
        for (size_t pick = 0; pick < step->count && !step->is_run; pick++) {
            const size_t offset = (size_t)step->offset + step->picks[pick];
            for (size_t i = 0; i < count; i++) {
                boards[i][cell + pick] = from[i][offset];
            }
        }
        cell += step->count;
    }
}

#ifdef SUDOKUVAL_AVX2

#include <immintrin.h>

SUDOKUVAL_AVX2 void sudokuval_gather_avx2(const board_stencil *plan, const matches *found,
                                          gathered_boards boards) {
    const size_t count = found->count;
    size_t cell = 0;
    for (const gather_step *step = plan->step; step < plan->step + plan->steps; step++) {
        const char *const *from = found->starts[step->segment];
        const size_t offset = step->offset;
        const __m128i picks = _mm_loadu_si128((const void *)step->picks);
#pragma GCC unroll 4
        for (size_t i = 0; i < count; i++) {
            const __m128i bytes = _mm_loadu_si128((const void *)(from[i] + offset));
            _mm_storeu_si128((void *)(boards[i] + cell), _mm_shuffle_epi8(bytes, picks));
        }
        cell += step->count;
    }
}

#endif
