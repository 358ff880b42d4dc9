#include "read/pair/puzzles.h"

#include "read/pair/copies.h"

puzzle_rank sudokuval_rank_as_puzzle(const finding *it) {
    if (has_name_of_answer(it) || it->pair.to_puzzle != 0) {
        return RANK_NO_PUZZLE;
    }
    if (!gets_verdict(it)) {
        return is_empty_field(it) ? RANK_UNREADABLE : RANK_NO_PUZZLE;
    }
    if (is_complete(it) && (!is_whole(it) || role_of(it) == ROLE_BELOW_ANSWER)) {
        return RANK_NO_PUZZLE;
    }

    if (is_complete(it) && role_of(it) != ROLE_PUZZLE) {
        return RANK_COMPLETE;
    }
    if (it->pair.has_solution) {
        return RANK_ANSWERED;
    }
    return role_of(it) == ROLE_PUZZLE ? RANK_NAMED : RANK_WAITING;
}

size_t sudokuval_collect_puzzles(record *all, puzzle_rank least) {
    group *puzzles = &all->puzzles;
    puzzles->count = 0;
    for (finding *it = all->first; it < all->end; it++) {
        const puzzle_rank rank = sudokuval_rank_as_puzzle(it);
        if (rank > least) {
            least = rank;
            puzzles->count = 0;
        }
        if (rank == least) {
            puzzles->at[puzzles->count++] = it;
        }
    }
    return puzzles->count;
}

finding *sudokuval_find_fit(const record *all, size_t index) {
    const named_board answer = as_named(all->answers.at[index]);
    const size_t count = all->puzzles.count;
    const size_t near = (size_t)((uint64_t)index * count / all->answers.count);
    const size_t reach = REACH + REACH * count / all->answers.count;

    finding *best = NULL;
    kept_givens most = KEEPS_NINE_TENTHS;
    for (size_t i = near - smaller(near, reach); i < smaller(count, near + reach); i++) {
        finding *it = all->puzzles.at[i];
        const kept_givens kept = givens_kept(as_named(it), answer);
        const bool is_free = !best || (best->pair.has_solution && !it->pair.has_solution);
        if (it->filled >= FEWEST_GIVENS && (kept > most || (kept == most && is_free))) {
            best = it;
            most = kept;
        }
    }
    return best;
}
