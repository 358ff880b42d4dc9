/* One quick look at a field in the input's buffer. What it rules out is scanned only if it was
 * selected, so the short cut, which asks the same question, cannot disagree with the parser. */
#pragma once

#include "read/scan/candidate.h"

/* Whether `fewest` of its bytes may be cells. */
bool sudokuval_has_cells(span text, size_t fewest);

/* Less matters where a board is expected. A short field may be one that was rounded: 5.3E+80. */
ALWAYS_INLINE bool may_hold_board(span text, bool is_expected) {
    if (text.size <= BLOCK_SIZE) {
        return first_of(equal_to(load_block(text.at), '+')) < text.size;
    }
    const size_t fewest = is_expected ? FEWEST_GIVENS : FEWEST_IN_BOARD;
    if (text.size < fewest) {
        return holds(text, "+");
    }
    return sudokuval_has_cells(text, fewest);
}
