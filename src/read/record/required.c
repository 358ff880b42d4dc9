/* Where a board must stand.
 *
 * - Once a key has held a whole board, its later values at that depth must hold one too.
 * - So must a column of a bound table, in every row.
 * - Part of a board is damage beside boards, under a solution's name, or under a key that later
 *   holds one. */
#include "read/record/required.h"

#include "read/board/refuse.h"

void sudokuval_begin_required(required_state *state) {
    memset(state, 0, offsetof(required_state, fragments));
}

uint64_t sudokuval_mix_required(const required_state *state, uint64_t hash) {
    const uint64_t bearings[] = {state->keys.count, state->keys.fragment.line,
                                 state->columns.required.count, state->columns.mixed};
    for (size_t i = 0; i < sizeof bearings / sizeof *bearings; i++) {
        hash = mix(hash, bearings[i]);
    }
    return hash;
}

void sudokuval_open_required(required_state *state, const group_stack *stack, uint64_t table) {
    board_columns *columns = &state->columns;
    state->fragments[stack->depth].line = 0;
    if (stack->groups[stack->depth].kind != GROUP_BOUND_ROW) {
        return;
    }
    if (columns->table != table) {
        *columns = (board_columns){.table = table};
    }
    columns->whole.count = columns->missing = 0;
}

static void emit_fragment(pairing_state *pairing, sudokuval_place place) {
    found_board damage;
    begin_board(&damage, place);
    sudokuval_refuse_fragment(&damage, place);
    sudokuval_emit(pairing->out, &damage, NULL, form_in(pairing->stack, &damage));
}

static uint64_t hash_of_key(group_stack *stack) {
    return mix(sudokuval_hash(text_of_name(&top_group(stack)->key)), stack->depth);
}

/* Its index, or the count if it is not known. */
static size_t find_key(const board_keys *keys, uint64_t hash) {
    size_t index = 0;
    while (index < keys->count && keys->hashes[index] != hash) {
        index++;
    }
    return index;
}

bool sudokuval_take_fragment(required_state *state, pairing_state *pairing, sudokuval_place place) {
    group_stack *stack = pairing->stack;
    const group *open = top_group(stack);
    if (!open->named) {
        state->fragments[stack->depth] = place;
        return false;
    }
    const uint64_t hash = hash_of_key(stack);
    if (find_key(&state->keys, hash) < state->keys.count) {
        return false; /* the end of the value says that its board is missing */
    }
    if (sudokuval_is_solution_name(text_of_name(&open->key))) {
        return true;
    }
    state->keys.fragment_hash = hash;
    state->keys.fragment = place;
    return false;
}

static void offer_missing(pairing_state *pairing, const found_board *damage) {
    pairing->stack->boards++;
    sudokuval_offer_board(pairing, pairing->stack->depth, damage, false, span_of(""));
}

/* A key of only cells is an index, or a board itself. */
static void require_key(board_keys *keys, pairing_state *pairing, uint64_t hash,
                        uint64_t line_number) {
    const group *open = top_group(pairing->stack);
    if (keys->count == KEY_LIMIT || only(text_of_name(&open->key), DIGIT | DOT)) {
        return;
    }
    if (keys->fragment_hash == hash && keys->fragment.line != 0) {
        emit_fragment(pairing, keys->fragment);
    }
    keys->hashes[keys->count] = hash;
    keys->lines[keys->count++] = line_number;
}

static bool check_key(board_keys *keys, pairing_state *pairing, const event *end) {
    group_stack *stack = pairing->stack;
    const group *open = top_group(stack);
    const uint64_t hash = hash_of_key(stack);
    const size_t known = find_key(keys, hash);
    if (value_has_boards(stack, open)) {
        if (known == keys->count && pairing->held[stack->depth].value_is_whole) {
            require_key(keys, pairing, hash, end->place.line);
        }
        return false;
    }
    /* In a program, a name may stand for a board that is defined elsewhere. */
    if (known < keys->count && (open->quoted || !end->end.is_reference)) {
        found_board damage;
        begin_board(&damage, end->place);
        sudokuval_fault(&damage, end->place, "missing-board",
                        "'%s' is not a board of 81 cells here, as it is on line %" PRIu64,
                        sudokuval_quote_name(text_of_name(&open->key)).text, keys->lines[known]);
        offer_missing(pairing, &damage);
    }
    return known == keys->count;
}

static bool has_column(const column_pair *pair, size_t column) {
    return (pair->count > 0 && pair->columns[0] == column) ||
           (pair->count > 1 && pair->columns[1] == column);
}

static bool check_column(board_columns *columns, pairing_state *pairing) {
    const group *open = top_group(pairing->stack);
    const bool is_required = has_column(&columns->required, open->column);
    if (!value_has_boards(pairing->stack, open)) {
        columns->missing = is_required && !columns->missing ? open->column + 1 : columns->missing;
        return !is_required;
    }
    candidate *board = sudokuval_board_of_value(pairing);
    if (board && is_required) {
        sudokuval_promote(pairing, board);
    }
    if (board && board->board.whole && columns->whole.count < 2) {
        columns->whole.columns[columns->whole.count++] = open->column;
    } else if (open->column < 64) {
        columns->mixed |= (uint64_t)1 << open->column;
    }
    return false;
}

bool sudokuval_check_value(required_state *state, pairing_state *pairing, const event *end) {
    group_stack *stack = pairing->stack;
    const group *open = top_group(stack);
    if (open->kind == GROUP_BRACKETS) {
        return check_key(&state->keys, pairing, end);
    }
    if (open->kind == GROUP_BOUND_ROW) {
        return check_column(&state->columns, pairing);
    }
    if (open->required && !value_has_boards(stack, open)) {
        found_board damage;
        begin_board(&damage, end->place);
        sudokuval_fault(&damage, end->place, "missing-board", "'%s' holds no board of 81 cells",
                        sudokuval_quote_name(text_of_name(&open->key)).text);
        offer_missing(pairing, &damage);
    }
    return !value_has_boards(stack, open);
}

/* Rows above were passed with one board, and only this one shows that they should have had two. */
static void add_columns(board_columns *columns, pairing_state *pairing) {
    const sudokuval_place row = top_group(pairing->stack)->place;
    if (columns->required.count > 0) {
        const size_t *whole = columns->whole.columns;
        const size_t added = whole[has_column(&columns->required, whole[0])];
        if (added >= 64 || !(columns->mixed >> added & 1)) {
            found_board trouble;
            begin_board(&trouble, columns->first_row);
            sudokuval_refuse_earlier_row(&trouble, added, row.line);
            sudokuval_emit_trouble(pairing->out, SUDOKUVAL_ERROR, &trouble);
        }
    }
    columns->required = columns->whole;
    columns->first_row = row;
}

static void check_row(board_columns *columns, pairing_state *pairing, const text_line *as_text) {
    group_stack *stack = pairing->stack;
    const group *row = top_group(stack);
    if (pairing->held[stack->depth].whole > 2) {
        return; /* that is the greater fault */
    }
    found_board damage;
    begin_board(&damage, row->place);
    if (columns->missing) {
        sudokuval_fault(&damage, row->place, "missing-board",
                        "column %zu has no board of 81 cells, as it has on line %" PRIu64,
                        columns->missing, columns->first_row.line);
    } else if (!has_boards(stack, row)) {
        sudokuval_fault(&damage, row->place, "missing-board",
                        "row '%s' has no board, unlike others of its table",
                        sudokuval_quote(&as_text->start).text);
    } else if (columns->whole.count > columns->required.count) {
        add_columns(columns, pairing);
    }
    if (damage.trouble) {
        sudokuval_drop_held(pairing);
        offer_missing(pairing, &damage);
    }
}

void sudokuval_check_group(required_state *state, pairing_state *pairing, const event *next) {
    group_stack *stack = pairing->stack;
    const group *open = top_group(stack);
    sudokuval_place *fragment = &state->fragments[stack->depth];
    if (fragment->line && (next->kind == EVENT_BOARD || has_boards(stack, open))) {
        emit_fragment(pairing, *fragment);
        fragment->line = 0;
    }
    if (next->kind == EVENT_CLOSE && open->kind == GROUP_BOUND_ROW) {
        check_row(&state->columns, pairing, &next->close.empty);
    }
}
