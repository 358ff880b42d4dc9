/* A board's way out through the open groups. Each holds its boards back until it closes, and
 * pairs.c then chooses. A board that finds no partner in a piece of text tries again in the group
 * around that piece. */
#include "read/record/pairing.h"

#include <assert.h>

enum {
    POOL_RESERVE = 2 /* for the board that is on its way, and the damage that it may settle */
};

void sudokuval_begin_pairing(pairing_state *state, group_stack *stack, output *out) {
    memset(state, 0, offsetof(pairing_state, unpaired.paths));
    state->stack = stack;
    state->out = out;
}

void sudokuval_open_pairing(pairing_state *state) {
    held_boards *held = &state->held[state->stack->depth];
    held->count = held->whole = held->given = 0;
    held->crowded = held->value_is_whole = false;
    held->first_name.size = held->empty_solution.size = 0;
}

static candidate *take_from_pool(pairing_state *state) {
    candidate *taken = state->pool;
    while (taken < state->pool + state->touched && taken->in_use) {
        taken++;
    }
    assert(taken < state->pool + BOARD_POOL);
    state->touched += taken == state->pool + state->touched;
    state->in_use++;
    taken->in_use = true;
    return taken;
}

static void give_back(pairing_state *state, candidate *used) {
    used->in_use = false;
    state->in_use--;
}

static void offer(pairing_state *state, size_t depth, candidate *board);
static void release_held(pairing_state *state, size_t depth);

/* The board leaves the group at `depth` unpaired. */
static void release(pairing_state *state, size_t depth, candidate *board) {
    group_stack *stack = state->stack;
    const size_t piece_depth = stack->groups[depth].piece;
    if (piece_depth == depth) {
        board->board.whole &= !stack->groups[depth].has_text && state->held[depth].given == 1;
        board->stands_alone = state->held[depth].given > 1;
        offer(state, depth - 1, board);
        return;
    }
    if (piece_depth > 0) {
        offer(state, piece_depth, board);
        return;
    }
    if (depth > 1) {
        release_held(state, 1); /* those of its line stand before it */
    }
    sudokuval_emit(state->out, &board->board, NULL, form_in(stack, &board->board));
    sudokuval_note_lone_board(&state->unpaired, stack, depth, &board->board,
                              board->named ? &board->key : NULL, state->out);
    give_back(state, board);
}

static void release_held(pairing_state *state, size_t depth) {
    held_boards *held = &state->held[depth];
    const size_t count = held->count;
    held->count = 0;
    for (size_t i = 0; i < count; i++) {
        release(state, depth, held->boards[i]);
    }
}

static void release_those_among_text(pairing_state *state, size_t depth) {
    held_boards *held = &state->held[depth];
    size_t kept = 0;
    for (size_t i = 0; i < held->count; i++) {
        if (held->boards[i]->board.whole) {
            held->boards[kept++] = held->boards[i];
        } else {
            release(state, depth, held->boards[i]);
        }
    }
    held->count = kept;
}

/* Three whole boards are too many for a line or a row, except in a string. */
static bool limits_boards(const group *open) {
    return open->piece == 0 && (open->kind == GROUP_LINE || is_row(open));
}

static void count_whole(held_boards *held, const found_board *board) {
    if (++held->whole == 3) {
        held->third = board->place;
    }
}

static void offer(pairing_state *state, size_t depth, candidate *board) {
    const group *open = &state->stack->groups[depth];
    held_boards *held = &state->held[depth];
    held->given++;
    if (open->named) {
        board->named = true;
        board->column = open->column;
        copy_name(&board->key, &open->key);
        board->called_solution = sudokuval_is_solution_name(text_of_name(&open->key));
    }
    if (open->kind == GROUP_PIECE) {
        board->named = board->called_solution = board->stands_alone = false;
    } else if (!open->named && open->kind != GROUP_LINE && !is_row(open)) {
        board->stands_alone = true;
    }

    if (board->board.whole && !board->stands_alone) {
        count_whole(held, &board->board);
        held->value_is_whole = open->named;
        if (held->whole > 2 && limits_boards(open)) {
            give_back(state, board);
            return;
        }
    }
    const bool is_over =
        open->kind == GROUP_PIECE ? held->given > 1 : held->whole > 2 && !limits_boards(open);
    if (is_over || (board->stands_alone && open->kind == GROUP_LINE)) {
        release_held(state, depth);
    } else if (held->count == HELD_LIMIT) {
        held->crowded = true;
        release_those_among_text(state, depth);
    }
    if (is_over || board->stands_alone || (held->crowded && !board->board.whole) ||
        state->in_use + POOL_RESERVE > BOARD_POOL) {
        release(state, depth, board);
    } else {
        held->boards[held->count++] = board;
    }
}

void sudokuval_offer_board(pairing_state *state, size_t depth, const found_board *board,
                           bool stands_alone, span label_before) {
    candidate *offered = take_from_pool(state);
    offered->stands_alone = stands_alone;
    offered->named = false;
    offered->key.size = 0;
    offered->called_solution = !board->whole && sudokuval_is_solution_name(label_before);
    sudokuval_copy_board(&offered->board, board);
    offer(state, depth, offered);
}

candidate *sudokuval_board_of_value(pairing_state *state) {
    const group *open = top_group(state->stack);
    const held_boards *held = &state->held[state->stack->depth];
    candidate *last = held->count > 0 ? held->boards[held->count - 1] : NULL;
    const bool is_only = state->stack->boards == open->boards_before_value + 1;
    return last && is_only && last->named && last->column == open->column ? last : NULL;
}

void sudokuval_promote(pairing_state *state, candidate *board) {
    if (!board->board.whole) {
        board->board.whole = true;
        count_whole(&state->held[state->stack->depth], &board->board);
    }
}

void sudokuval_end_pairing_value(pairing_state *state, sudokuval_place place) {
    const group *open = top_group(state->stack);
    held_boards *held = &state->held[state->stack->depth];
    const span key = text_of_name(&open->key);
    held->value_is_whole = false;
    if (!value_has_boards(state->stack, open)) {
        if (sudokuval_is_plainly_solution(key)) {
            held->empty_solution = sudokuval_snip_bytes(key);
            held->empty_place = place;
        }
    } else if (held->first_name.size == 0) {
        held->first_name = sudokuval_snip_bytes(key);
    }
}

void sudokuval_drop_held(pairing_state *state) {
    held_boards *held = &state->held[state->stack->depth];
    while (held->count > 0) {
        give_back(state, held->boards[--held->count]);
    }
    held->whole = 0;
    held->empty_solution.size = 0;
}

static void refuse_too_many(pairing_state *state, const held_boards *held) {
    found_board damage;
    begin_board(&damage, top_group(state->stack)->place);
    sudokuval_fault(&damage, held->third, "too-many-boards",
                    "line has %zu boards, expected one, or a puzzle and its solution; name the "
                    "columns to check with --fields",
                    held->whole);
    sudokuval_drop_held(state);
    sudokuval_emit(state->out, &damage, NULL, form_in(state->stack, &damage));
}

/* A pair in a text, as in a reply, may be another than that of the record around it. */
static void note_pair(pairing_state *state, size_t depth, pair_choice pair) {
    const found_board *solution = &pair.solution->board;
    sudokuval_note_pair(&state->unpaired, state->stack, &pair.puzzle->key, solution, state->out);
    if (state->stack->groups[depth].piece > 0) {
        sudokuval_note_lone_board(&state->unpaired, state->stack, depth, solution, NULL,
                                  state->out);
    }
}

/* The pair goes where the first of its boards stands. */
static void release_with_pair(pairing_state *state, size_t depth, pair_choice pair) {
    held_boards *held = &state->held[depth];
    bool emitted = false;
    for (size_t i = 0; i < held->count; i++) {
        candidate *board = held->boards[i];
        if (board != pair.puzzle && board != pair.solution) {
            release(state, depth, board);
        } else if (!emitted) {
            sudokuval_emit(state->out, &pair.puzzle->board, &pair.solution->board,
                           form_in(state->stack, &pair.solution->board));
            emitted = true;
        }
    }
    held->count = 0;
    note_pair(state, depth, pair);
    give_back(state, pair.puzzle);
    give_back(state, pair.solution);
}

void sudokuval_close_pairing(pairing_state *state) {
    const size_t depth = state->stack->depth;
    const group *open = top_group(state->stack);
    held_boards *held = &state->held[depth];
    if (held->whole > 2 && limits_boards(open)) {
        refuse_too_many(state, held);
    }
    pair_choice pair = {0};
    if (held->count > 1) {
        pair = sudokuval_choose_pair(open->kind, held->boards, held->count);
        state->judgements += pair.by_cells;
    }
    if (pair.puzzle) {
        release_with_pair(state, depth, pair);
    } else {
        release_held(state, depth);
    }

    if (held->empty_solution.size > 0 && has_boards(state->stack, open)) {
        sudokuval_note_empty_solution(&state->unpaired, &held->first_name, &held->empty_solution,
                                      held->empty_place, state->out);
    }
    if (depth == 1 && open->kind != GROUP_TAG) {
        sudokuval_end_unpaired_record(&state->unpaired, state->out);
    }
}
