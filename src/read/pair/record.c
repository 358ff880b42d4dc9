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

static bool is_named_claim(const finding *it) {
    return gets_verdict(it) && claims_to_solve(role_of(it), it->filled);
}

static bool is_same_board(const finding *a, const finding *b) {
    return a != b && is_board(a) && is_board(b) &&
           memcmp(&a->board, &b->board, sizeof a->board) == 0;
}

/* A prompt or a link may repeat one of the record's own boards. */
static void drop_copies(const record *all) {
    for (finding *it = all->end; it-- > all->first;) {
        const finding *other = it - smaller((size_t)(it - all->first), REACH);
        const finding *end = it + smaller((size_t)(all->end - it), REACH);
        for (; other < end && !is_whole(it) && is_unpaired(it); other++) {
            const bool is_alike = is_named_claim(it) == is_named_claim(other);
            const bool is_first = is_alike ? is_whole(other) || other < it : is_named_claim(other);
            it->pair.is_omitted |= is_first && is_same_board(it, other);
        }
    }
}

/* ---- Kinds of finding ---- */

static bool is_whole_board(const finding *it) {
    return is_unpaired(it) && is_whole(it);
}

static bool is_open_claim(const finding *it) {
    return (is_unpaired(it) || is_empty_field(it)) && claims_to_solve(role_of(it), it->filled);
}

static bool may_be_solution(const finding *it) {
    return is_unpaired(it) && is_complete(it) && role_of(it) != ROLE_PUZZLE;
}

/* How good a puzzle it is for a named solution; 0 if it is none. */
static int rank_as_puzzle(const finding *it) {
    if (!gets_verdict(it) || is_named_claim(it) || it->pair.to_puzzle != 0) {
        return is_empty_field(it) && role_of(it) != ROLE_SOLUTION ? 2 : 0;
    }
    if (is_complete(it) && !(is_whole(it) && role_of(it) == ROLE_PUZZLE)) {
        return is_whole(it) && role_of(it) != ROLE_OUTPUT;
    }
    return 3 + !it->pair.has_solution + 2 * (role_of(it) == ROLE_PUZZLE);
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
                        (1 + !it->pair.has_solution + 2 * (kept == it->filled));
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
    const size_t n = is_in_field(claim) ? claim->field.element : 0;
    const bool has_one = n > 0 && n <= puzzles->count && puzzles->at[n - 1]->field.element == n;
    return has_one ? puzzles->at[n - 1] : NULL;
}

static void link_claim(findings *found, finding *puzzle, finding *claim) {
    if (!puzzle) {
        claim->pair.fault = sudokuval_fault(found, TROUBLE_UNPAIRED, claim->place,
                                            "this fits no puzzle beside it; use --fields=PUZZLE,%s",
                                            name_of(found, claim));
        return;
    }
    if (is_empty_field(claim)) {
        claim->pair.fault =
            sudokuval_fault(found, TROUBLE_MISSING_BOARD, claim->place,
                            "'%s' holds no board; to check just the puzzles, use --fields=%s",
                            name_of(found, claim), name_of(found, puzzle));
    } else if (is_empty_field(puzzle)) {
        claim->pair.fault =
            sudokuval_fault(found, TROUBLE_UNPAIRED, puzzle->place,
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
            const bool needs_fit = puzzles->count > 1 && is_board(claim);
            puzzle = needs_fit ? find_fit(all, i) : puzzles->at[0];
        }
        if (puzzles->count == 1 && i > 0 && is_same_board(claim, claims->at[0])) {
            claim->pair.is_omitted = true;
        } else if (!is_empty_field(claim) || gets_verdict(puzzle)) {
            link_claim(all->found, puzzle, claim);
        }
    }
    for (size_t i = 0; i < puzzles->count && role_of(claims->at[0]) == ROLE_SOLUTION; i++) {
        finding *it = puzzles->at[i];
        if (is_unpaired(it) && is_in_field(it) && it->field.element > 0 &&
            role_of(it) == ROLE_PUZZLE) {
            it->pair.fault =
                sudokuval_fault(all->found, TROUBLE_MISSING_BOARD, it->place,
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
        const name_role first = role_of(boards[0]);
        const bool is_swapped =
            claims_to_solve(first, SUDOKUVAL_CELLS) && first > role_of(boards[1]);
        if (!is_named_claim(boards[is_swapped]) || !collect(all, is_puzzle, &all->puzzles)) {
            link_pair(boards[is_swapped], boards[!is_swapped]);
        }
    } else if (count > 2 && !collect(all, is_open_claim, &all->puzzles)) {
        boards[0]->pair.fault = sudokuval_fault(
            all->found, TROUBLE_TOO_MANY_BOARDS, boards[2]->place,
            "there are %zu boards here; name the columns, and choose with --fields", count);
        for (size_t i = 1; i < count; i++) {
            boards[i]->pair.is_omitted = true;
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

/* ---- JSON ---- */

static bool is_plain_puzzle(const finding *it) {
    return is_certain(it) && is_whole(it) && it->filled < NEARLY_COMPLETE &&
           role_of(it) < ROLE_OUTPUT;
}

void sudokuval_pair_value(findings *found, size_t from, bool is_list) {
    size_t puzzles = from;
    while (puzzles < found->list.count && is_plain_puzzle(&found->list.at[puzzles])) {
        puzzles++;
    }
    if (puzzles == found->list.count) {
        return; /* which is quick for a long list of them */
    }
    sudokuval_note_company(found, from);
    sudokuval_pair_record(found, from, is_list ? from : found->list.count, false);
}

void sudokuval_end_value(findings *found, size_t from, bool is_list) {
    for (size_t i = from; i < found->list.count; i++) {
        finding *it = &found->list.at[i];
        const uint32_t element = it->field.element;
        const bool shares_element = (i > from && it[-1].field.element == element) ||
                                    (i + 1 < found->list.count && it[1].field.element == element);
        it->field.is_list_item = is_list && !shares_element && !it->field.selection;
        it->pair.is_omitted |= is_empty_field(it);
    }
}

void sudokuval_expect_pair(bool *has_pairs, findings *found, size_t from) {
    finding *single = NULL;
    bool has_pair = false;
    FOR_EACH_FINDING (it, found, from) {
        has_pair |= it->pair.has_solution;
        if (!single && is_board(it)) {
            single = it;
        }
    }
    if (*has_pairs && !has_pair && single) {
        single->pair.fault = sudokuval_fault(
            found, TROUBLE_MISSING_BOARD, single->place,
            "no solution goes with this; to allow that, use --fields=%s", name_of(found, single));
    }
    *has_pairs |= has_pair;
}

void sudokuval_name_second(findings *found, size_t from) {
    finding *two = &found->list.at[from];
    if (found->list.count == from + 2 && gets_verdict(&two[1]) && is_complete(&two[1]) &&
        !is_complete(&two[0])) {
        two[1].field.role = ROLE_SOLUTION;
    }
}

void sudokuval_let_go(let_go_boards *all, findings *found, sudokuval_place place) {
    const bool had_both = all->has_puzzles && all->has_solutions;
    FOR_EACH_FINDING (it, found, 0) {
        const bool is_claim = claims_to_solve(role_of(it), it->filled);
        all->has_solutions |= is_unpaired(it) && is_claim;
        all->has_puzzles |= is_unpaired(it) && !is_claim && !is_complete(it);
    }
    if (!had_both && all->has_puzzles && all->has_solutions) {
        sudokuval_add_trouble(
            found, FOUND_ERROR, TROUBLE_UNPAIRED, place,
            "these lists are too long to pair within 64 MiB; write a record for each puzzle");
    }
}
