#include "read/pair/pair.h"

static const size_t REACH = 32; /* findings compared to either side, so that time is linear */

/* Some findings of a record, in order. */
typedef struct {
    finding **at;
    size_t count;
} group;

typedef struct {
    findings *found;
    finding *first;
    finding *end;
    group puzzles;
    group claims;
} record;

/* ---- What counts ---- */

/* `sound` is a board beside it, or NULL. */
static bool stands_where_one_belongs(const finding *it, const finding *sound) {
    const bool is_named = it->role != ROLE_NONE;
    const bool is_beside = sound && it->is_whole && is_in_field(it);
    const bool is_in_list = is_beside && it->name_hash == sound->name_hash;
    if (it->kind == FOUND_DAMAGE) {
        const bool is_apart = it->setting == ALONE || it->role >= ROLE_PUZZLE;
        const bool has_place = is_in_field(it) ? it->is_whole && is_named : is_apart;
        const bool is_claim = it->filled >= NEARLY_COMPLETE && it->role >= ROLE_OUTPUT;
        const bool is_part = it->likeness == LIKE_PART;
        return is_claim || (is_in_list && it->filled > 0) || (is_part && has_place);
    }
    if (!is_in_field(it)) { /* among words, packed empty cells are a line of dots */
        const bool is_set_off = it->filled == 0 ? it->details > 0 : it->is_whole || is_complete(it);
        return it->setting != AMONG_WORDS || is_named || is_set_off;
    }
    const bool is_mask = is_beside && it->role <= ROLE_PUZZLE && sound->role == ROLE_PUZZLE;
    return !sound || is_in_list || (it->is_whole && is_complete(it)) ||
           (is_named && !is_mask && (it->is_whole || it->filled > 0));
}

void sudokuval_drop_unlikely(findings *found, size_t from) {
    const finding *sound = NULL;
    FOR_EACH_FINDING (it, found, from) {
        sound = !sound && is_certain(it) ? it : sound;
    }
    FOR_EACH_FINDING (it, found, from) {
        if (is_unpaired(it) && !is_certain(it) &&
            (it->role == ROLE_REMARK || !stands_where_one_belongs(it, sound))) {
            it->kind = FOUND_NOTHING;
        }
    }
}

static bool is_named_claim(const finding *it) {
    return gets_verdict(it) && claims_to_solve(it->role, it->filled);
}

static bool is_same_board(const finding *a, const finding *b) {
    return a != b && a->kind == FOUND_BOARD && b->kind == FOUND_BOARD &&
           memcmp(&a->board, &b->board, sizeof a->board) == 0;
}

/* A prompt or a link may repeat one of the record's own boards. */
static void drop_copies(const record *all) {
    for (finding *it = all->end; it-- > all->first;) {
        const finding *other = it - smaller((size_t)(it - all->first), REACH);
        const finding *end = it + smaller((size_t)(all->end - it), REACH);
        for (; other < end && !it->is_whole && is_unpaired(it); other++) {
            const bool is_alike = is_named_claim(it) == is_named_claim(other);
            const bool is_first = is_alike ? other->is_whole || other < it : is_named_claim(other);
            it->kind = is_first && is_same_board(it, other) ? FOUND_NOTHING : it->kind;
        }
    }
}

/* ---- Kinds of finding ---- */

static bool is_whole_board(const finding *it) {
    return is_unpaired(it) && it->is_whole;
}

static bool is_open_claim(const finding *it) {
    return (is_unpaired(it) || it->kind == FOUND_NO_BOARD) && claims_to_solve(it->role, it->filled);
}

static bool may_be_solution(const finding *it) {
    return is_unpaired(it) && is_complete(it) && it->role != ROLE_PUZZLE;
}

/* How good a puzzle it is for a named solution; 0 if it is none. */
static int rank_as_puzzle(const finding *it) {
    if (!gets_verdict(it) || is_named_claim(it) || it->to_puzzle != 0) {
        return it->kind == FOUND_NO_BOARD && it->role != ROLE_SOLUTION ? 2 : 0;
    }
    if (is_complete(it) && !(it->is_whole && it->role == ROLE_PUZZLE)) {
        return it->is_whole && it->role != ROLE_OUTPUT;
    }
    return 3 + !it->has_solution + 2 * (it->role == ROLE_PUZZLE);
}

static bool is_puzzle(const finding *it) {
    return rank_as_puzzle(it) > 2 && !is_complete(it);
}

static size_t collect(const record *all, bool (*wanted)(const finding *), group *into) {
    into->count = 0;
    for (finding *it = all->first; it < all->end; it++) {
        into->at[into->count] = it;
        into->count += wanted(it);
    }
    return into->count;
}

/* ---- Pairing ---- */

/* The puzzle that the claim with this index fits best, if any. It is sought near the same share of
 * the way through the puzzles, which holds for two lists as it does for boards that take turns. */
static finding *find_fit(const record *all, size_t index) {
    const finding *claim = all->claims.at[index];
    const size_t count = all->puzzles.count;
    const size_t near = index * count / all->claims.count;
    const size_t reach = REACH + REACH * count / all->claims.count;
    finding *best = NULL;
    int best_fit = 0;
    for (size_t i = near > reach ? near - reach : 0; i < count && i < near + reach; i++) {
        finding *it = all->puzzles.at[i];
        const unsigned kept = count_shared_digits(it->board.cells, claim->board.cells);
        const int fit = keeps_most_givens(kept, it->filled) *
                        (1 + !it->has_solution + 2 * (kept == it->filled));
        best = fit > best_fit ? it : best;
        best_fit = fit > best_fit ? fit : best_fit;
    }
    return best;
}

/* The Nth goes with the Nth, among as many or in two lists. Returns NULL if there is none. */
static finding *find_counterpart(const record *all, size_t index) {
    const group *puzzles = &all->puzzles;
    const finding *claim = all->claims.at[index];
    if (puzzles->count == all->claims.count) {
        return puzzles->at[index];
    }
    const size_t n = is_in_field(claim) ? claim->element : 0;
    const bool has_one = n > 0 && n <= puzzles->count && puzzles->at[n - 1]->element == n;
    return has_one ? puzzles->at[n - 1] : NULL;
}

static void link_claim(findings *found, finding *puzzle, finding *claim) {
    if (!puzzle) {
        SET_ERROR(found, claim, TROUBLE_UNPAIRED,
                  "this fits no puzzle beside it; use --fields=PUZZLE,%s", name_of(found, claim));
        return;
    }
    if (claim->kind == FOUND_NO_BOARD) {
        SET_ERROR(found, claim, TROUBLE_MISSING_BOARD,
                  "'%s' holds no board; to check just the puzzles, use --fields=%s",
                  name_of(found, claim), name_of(found, puzzle));
    } else if (puzzle->kind == FOUND_NO_BOARD) {
        sudokuval_set_error(found, claim, TROUBLE_UNPAIRED, puzzle->place,
                            "'%s' is no board; for just its solution, use --fields=%s",
                            name_of(found, puzzle), name_of(found, claim));
    }
    link_pair(puzzle, claim);
}

/* Of several puzzles, a solution takes its counterpart, or else one that it fits. */
static void pair_by_name(record *all) {
    group *puzzles = &all->puzzles;
    const group *claims = &all->claims;
    int best = 1;
    puzzles->count = 0;
    for (finding *it = all->first; claims->count > 0 && it < all->end; it++) {
        puzzles->count = rank_as_puzzle(it) > best ? 0 : puzzles->count;
        best = rank_as_puzzle(it) > best ? rank_as_puzzle(it) : best;
        puzzles->at[puzzles->count] = it;
        puzzles->count += rank_as_puzzle(it) == best;
    }
    for (size_t i = 0; i < claims->count && puzzles->count > 0; i++) {
        finding *claim = claims->at[i];
        finding *puzzle = find_counterpart(all, i);
        if (!puzzle) {
            const bool needs_fit = puzzles->count > 1 && claim->kind == FOUND_BOARD;
            puzzle = needs_fit ? find_fit(all, i) : puzzles->at[0];
        }
        if (puzzles->count == 1 && i > 0 && is_same_board(claim, claims->at[0])) {
            claim->kind = FOUND_NOTHING;
        } else if (claim->kind != FOUND_NO_BOARD || gets_verdict(puzzle)) {
            link_claim(all->found, puzzle, claim);
        }
    }
    for (size_t i = 0; i < puzzles->count && claims->at[0]->role == ROLE_SOLUTION; i++) {
        finding *it = puzzles->at[i];
        if (is_unpaired(it) && is_in_field(it) && it->element > 0 && it->role == ROLE_PUZZLE) {
            SET_ERROR(all->found, it, TROUBLE_MISSING_BOARD,
                      "no solution goes with this; to allow that, use --fields=%s",
                      name_of(all->found, it));
        }
    }
}

/* A complete board solves a puzzle that it fits, or the only other board. If one fits its
 * counterpart, all go in order. */
static void pair_by_content(record *all) {
    bool are_in_order = collect(all, gets_verdict, &all->claims) == 2;
    if (!collect(all, may_be_solution, &all->claims) || !collect(all, is_puzzle, &all->puzzles)) {
        return;
    }
    for (size_t i = 0; i < all->claims.count && all->claims.count == all->puzzles.count; i++) {
        are_in_order |= find_fit(all, i) == all->puzzles.at[i];
    }
    for (size_t i = 0; i < all->claims.count; i++) {
        finding *puzzle = are_in_order ? all->puzzles.at[i] : find_fit(all, i);
        if (puzzle) {
            link_pair(puzzle, all->claims.at[i]);
        }
    }
}

/* The puzzle comes first, unless the names say otherwise. */
static void pair_by_order(record *all) {
    finding **boards = all->claims.at;
    const size_t count = collect(all, is_whole_board, &all->claims);
    if (count == 2) {
        const name_role first = boards[0]->role;
        const bool is_swapped = claims_to_solve(first, SUDOKUVAL_CELLS) && first > boards[1]->role;
        if (!is_named_claim(boards[is_swapped]) || !collect(all, is_puzzle, &all->puzzles)) {
            link_pair(boards[is_swapped], boards[!is_swapped]);
        }
    } else if (count > 2 && !collect(all, is_open_claim, &all->puzzles)) {
        sudokuval_set_error(all->found, boards[0], TROUBLE_TOO_MANY_BOARDS, boards[2]->place,
                            "there are %zu boards here; name the columns, and choose with --fields",
                            count);
        for (size_t i = 1; i < count; i++) {
            boards[i]->kind = FOUND_NOTHING;
        }
    }
}

void sudokuval_pair_record(findings *found, size_t from, size_t to, bool is_row) {
    if (to - from < 2 || !RESERVE(found->scratch, 2 * (to - from), found->memory)) {
        return;
    }
    finding **scratch = (void *)found->scratch.at;
    finding *list = found->list.at;
    record all = {found, list + from, list + to, {scratch, 0}, {scratch + (to - from), 0}};
    drop_copies(&all);
    if (is_row) {
        pair_by_order(&all);
    }
    collect(&all, is_open_claim, &all.claims);
    pair_by_name(&all);
    pair_by_content(&all);
}
