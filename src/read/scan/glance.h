/* One quick look at a field, to rule out that it has enough cells to matter. What it rules out is
 * never scanned, so the short cut, which asks the same question, cannot disagree with the reader.
 */
#pragma once

#include "read/scan/candidate.h"

/* For text in the input's buffer. */
bool sudokuval_has_cells(span text, size_t fewest);

/* Less matters where a board is expected. A short field may be a board that was rounded: 5.3E+80.
 */
ALWAYS_INLINE bool may_hold_board(span text, bool is_expected) {
    const size_t fewest = is_expected ? FEWEST_GIVENS : FEWEST_IN_BOARD;
    if (text.size >= fewest) {
        return sudokuval_has_cells(text, fewest);
    }
    return (text.size > BLOCK_SIZE || first_of(equal_to(load_block(text.at), '+')) < text.size) &&
           holds(text, "+");
}
