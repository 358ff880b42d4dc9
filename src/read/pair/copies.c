#include "read/pair/copies.h"

static bool is_copy_of(const finding *it, const finding *original) {
    if (it == original || !is_same_board(it, original)) {
        return false;
    }
    if (has_name_of_answer(it) != has_name_of_answer(original)) {
        return has_name_of_answer(original) && is_complete(it); /* else it may be the puzzle */
    }
    return is_whole(original) || original < it;
}

static bool is_copy(const finding *it, const finding *first, const finding *end) {
    const finding *from = it - smaller((size_t)(it - first), REACH);
    const finding *to = it + smaller((size_t)(end - it), REACH);
    for (const finding *other = from; other < to; other++) {
        if (is_copy_of(it, other)) {
            return true;
        }
    }
    return false;
}

void sudokuval_drop_copies(finding *first, finding *end) {
    for (finding *after = end; after > first; after--) {
        finding *it = after - 1;
        if (!is_whole(it) && is_unpaired(it) && is_copy(it, first, end)) {
            it->pair.is_omitted = true;
        }
    }
}
