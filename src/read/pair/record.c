#include "read/pair/record.h"

enum {
    REACH = 32 /* how many findings to either side are compared with one, so that time is linear */
};

typedef bool finding_test(const finding *it);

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

static bool stands_where_one_belongs(const finding *it, const finding *sound) {
    const bool is_listed_board =
        sound && it->is_whole && it->name_hash != 0 && it->name_hash == sound->name_hash;
    if (it->role == ROLE_REMARK) {
        return false;
    }
    if (it->kind == FOUND_DAMAGE) {
        const bool has_place = it->name_hash == 0 ? it->setting == ALONE || it->role >= ROLE_PUZZLE
                                                  : it->is_whole && it->role != ROLE_NONE;
        return (is_listed_board && it->filled > 0) || (it->likeness == LIKE_PART && has_place);
    }
    if (it->name_hash == 0) {
        const bool is_leader = it->filled == 0 && it->setting == AMONG_WORDS && it->details == 0 &&
                               it->role == ROLE_NONE;
        return !is_leader && (it->setting != AMONG_WORDS || it->role != ROLE_NONE || it->is_whole ||
                              it->filled == 0 || it->filled == SUDOKUVAL_CELLS);
    }
    return !sound || is_listed_board || (it->role != ROLE_NONE && (it->is_whole || it->filled > 0));
}

void sudokuval_drop_unlikely(findings *found, size_t from) {
    finding *const end = found->list.at + found->list.count;
    const finding *sound = found->list.at + from;
    while (sound < end && !is_certain(sound)) {
        sound++;
    }
    for (finding *it = found->list.at + from; it < end; it++) {
        if (is_unpaired(it) && !is_certain(it) &&
            !stands_where_one_belongs(it, sound < end ? sound : NULL)) {
            it->is_near_miss = it->kind == FOUND_DAMAGE;
            it->kind = FOUND_NOTHING;
        }
    }
}

static bool is_named_claim(const finding *it) {
    return gets_verdict(it) && claims_to_solve(it->role, it->filled);
}

/* A prompt or a link may repeat one of the record's own boards. */
static bool is_copy(const finding *it, const finding *other) {
    return it != other && other->kind == FOUND_BOARD &&
           (it->is_whole ? other < it && it->name_hash != other->name_hash
                         : other->is_whole || other < it || is_named_claim(other)) &&
           (!is_named_claim(it) || is_named_claim(other)) &&
           memcmp(&it->board, &other->board, sizeof it->board) == 0;
}

static void drop_copies(const record *all) {
    for (finding *it = all->end; it-- > all->first;) {
        const finding *other = it - all->first > REACH ? it - REACH : all->first;
        for (; (!it->is_whole || is_named_claim(it)) && it->kind == FOUND_BOARD &&
               is_unpaired(it) && other < all->end && other - it <= REACH;
             other++) {
            it->kind = is_copy(it, other) ? FOUND_NOTHING : it->kind;
        }
    }
}

/* ---- Kinds of finding ---- */

static bool is_whole_board(const finding *it) {
    return is_unpaired(it) && it->is_whole;
}

static bool is_open_claim(const finding *it) {
    return (is_named_claim(it) || (it->kind == FOUND_NO_BOARD && it->role == ROLE_SOLUTION)) &&
           it->to_puzzle == 0 && !it->has_solution;
}

static bool is_complete(const finding *it) {
    return is_unpaired(it) && it->filled == SUDOKUVAL_CELLS && it->role != ROLE_PUZZLE;
}

static bool is_no_claim(const finding *it) {
    return gets_verdict(it) && !is_named_claim(it) && it->to_puzzle == 0;
}

static bool is_puzzle(const finding *it) {
    return is_no_claim(it) && it->filled < SUDOKUVAL_CELLS;
}

static bool is_plain_puzzle(const finding *it) {
    return is_puzzle(it) && is_certain(it) && it->is_whole;
}

static bool is_named_puzzle(const finding *it) {
    return is_no_claim(it) && it->role == ROLE_PUZZLE && (it->is_whole || is_puzzle(it));
}

static bool is_unread_puzzle(const finding *it) {
    return it->kind == FOUND_NO_BOARD && it->role != ROLE_SOLUTION;
}

static bool is_other_board(const finding *it) {
    return is_no_claim(it) && it->is_whole && it->role != ROLE_OUTPUT;
}

static size_t collect(const record *all, finding_test *wanted, group *into) {
    into->count = 0;
    for (finding *it = all->first; it < all->end; it++) {
        if (wanted(it)) {
            into->at[into->count++] = it;
        }
    }
    return into->count;
}

/* ---- Which puzzle ---- */

/* 2 if the board keeps all the puzzle's givens, 1 if it keeps most, and otherwise 0. */
static int fit(const finding *puzzle, const finding *claim) {
    const unsigned kept = count_shared_digits(puzzle->board.cells, claim->board.cells);
    return keeps_most_givens(kept, puzzle->filled) ? 1 + (kept == puzzle->filled) : 0;
}

/* The puzzle that a claim fits best, if any. `before` is how many come before the last claim. */
static finding *find_fit(const group *puzzles, const finding *claim, size_t *before) {
    while (*before < puzzles->count && puzzles->at[*before] < claim) {
        ++*before;
    }
    finding *best = NULL;
    int best_fit = 1;
    for (size_t i = *before > REACH ? *before - REACH : 0;
         i < puzzles->count && i < *before + REACH; i++) {
        const int next = 2 * fit(puzzles->at[i], claim) + !puzzles->at[i]->has_solution;
        best = next > best_fit ? puzzles->at[i] : best;
        best_fit = next > best_fit ? next : best_fit;
    }
    return best;
}

static bool is_one_list(const group *some) {
    for (size_t i = 0; i < some->count; i++) {
        if (some->at[i]->element <= (i > 0 ? some->at[i - 1]->element : 0)) {
            return false;
        }
    }
    return true;
}

static int compare_elements(const void *a, const void *b) {
    const uint32_t first = (*(const finding *const *)a)->element;
    const uint32_t second = (*(const finding *const *)b)->element;
    return (first > second) - (first < second);
}

static finding *find_element(const group *list, finding *claim) {
    finding **found = bsearch(&claim, list->at, list->count, sizeof(finding *), compare_elements);
    return found ? *found : NULL;
}

/* ---- Pairing ---- */

static void link_claim(findings *found, finding *puzzle, finding *claim) {
    if (!puzzle) {
        sudokuval_set_error(found, claim, TROUBLE_UNPAIRED, claim->place,
                            "this solution fits none of the puzzles beside it; name its own with "
                            "--fields=PUZZLE,%s",
                            *name_of(found, claim) ? name_of(found, claim) : "ANSWER");
        return;
    }
    if (claim->kind == FOUND_NO_BOARD) {
        sudokuval_set_error(found, claim, TROUBLE_MISSING_BOARD, claim->place,
                            "'%s' holds no board; to check just the puzzles, use --fields=%s",
                            name_of(found, claim), name_of(found, puzzle));
    } else if (puzzle->kind == FOUND_NO_BOARD) {
        sudokuval_set_error(
            found, claim, TROUBLE_UNPAIRED, puzzle->place,
            "'%s' cannot be read as a board, so its solution is not checked; to check just "
            "that, use --fields=%s",
            name_of(found, puzzle), name_of(found, claim));
    }
    link_pair(puzzle, claim);
}

static void pair_by_name(record *all) {
    const group *puzzles = &all->puzzles;
    if (!collect(all, is_open_claim, &all->claims) ||
        !(collect(all, is_named_puzzle, &all->puzzles) || collect(all, is_puzzle, &all->puzzles) ||
          collect(all, is_unread_puzzle, &all->puzzles) ||
          collect(all, is_other_board, &all->puzzles))) {
        return;
    }
    const bool are_listed = is_one_list(puzzles);
    for (size_t i = 0, before = 0; i < all->claims.count; i++) {
        finding *claim = all->claims.at[i];
        finding *puzzle = puzzles->at[0];
        if (puzzles->count > 1 && are_listed && claim->element > 0) {
            puzzle = find_element(puzzles, claim);
        } else if (puzzles->count > 1 && claim->kind == FOUND_BOARD) {
            const bool is_nth = i < puzzles->count && fit(puzzles->at[i], claim) == 2;
            puzzle = is_nth ? puzzles->at[i] : find_fit(puzzles, claim, &before);
        }
        if (claim->kind != FOUND_NO_BOARD || (puzzle && gets_verdict(puzzle))) {
            link_claim(all->found, puzzle, claim);
        }
    }
    const bool has_list_of_claims = all->claims.count > 1 && is_one_list(&all->claims);
    for (size_t i = 0; are_listed && has_list_of_claims && i < puzzles->count; i++) {
        if (is_unpaired(puzzles->at[i]) && all->claims.at[0]->role == ROLE_SOLUTION) {
            sudokuval_set_error(
                all->found, puzzles->at[i], TROUBLE_MISSING_BOARD, puzzles->at[i]->place,
                "'%s' has no solution for this puzzle; to check just the puzzles, use --fields=%s",
                name_of(all->found, all->claims.at[0]), name_of(all->found, puzzles->at[i]));
        }
    }
}

/* Two lists of one length go together if most of their boards fit. */
static bool go_in_order(const record *all) {
    size_t fitting = 0;
    for (size_t i = 0; i < all->claims.count && all->claims.count == all->puzzles.count; i++) {
        fitting += fit(all->puzzles.at[i], all->claims.at[i]) > 0;
    }
    return fitting * 2 > all->claims.count && is_one_list(&all->puzzles) &&
           is_one_list(&all->claims);
}

static void pair_by_content(record *all) {
    const bool has_just_two = collect(all, gets_verdict, &all->claims) == 2;
    if (!collect(all, is_complete, &all->claims) || !collect(all, is_puzzle, &all->puzzles)) {
        return;
    }
    const bool is_in_order = has_just_two || go_in_order(all);
    for (size_t i = 0, before = 0; i < all->claims.count; i++) {
        finding *claim = all->claims.at[i];
        finding *puzzle =
            is_in_order ? all->puzzles.at[i] : find_fit(&all->puzzles, claim, &before);
        if (puzzle) {
            link_pair(puzzle, claim);
        }
    }
}

/* The boards that are all of their fields are a puzzle and then its solution, unless their names
 * say otherwise. */
static void pair_by_order(record *all) {
    finding **boards = all->claims.at;
    const size_t count = collect(all, is_whole_board, &all->claims);
    if (count == 2) {
        const bool is_swapped =
            boards[1]->role != ROLE_SOLUTION &&
            (boards[0]->role == ROLE_SOLUTION ||
             (boards[0]->role == ROLE_OUTPUT && boards[1]->role != ROLE_OUTPUT));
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

void sudokuval_pair_record(findings *found, size_t from, record_kind kind) {
    const size_t count = found->list.count - from;
    size_t puzzles = 0;
    while (puzzles < count && is_plain_puzzle(&found->list.at[from + puzzles])) {
        puzzles++;
    }
    if (puzzles == count && kind != RECORD_ROW) {
        return; /* a long list of them is gone through just once */
    }
    sudokuval_drop_unlikely(found, from);
    if (count < 2 || kind == RECORD_NONE || !RESERVE(found->scratch, 2 * count, found->failed)) {
        return;
    }
    record all = {found,
                  found->list.at + from,
                  found->list.at + found->list.count,
                  {found->scratch.at, 0},
                  {found->scratch.at + count, 0}};
    drop_copies(&all);
    if (kind == RECORD_ROW) {
        pair_by_order(&all);
    }
    pair_by_name(&all);
    pair_by_content(&all);
}
