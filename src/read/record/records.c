/* Keeps the stack of groups, and gives each board to the selection if fields are selected, and to
 * pairing if not. Inside a piece of text, small damage is just text, unless it adds up. */
#include "read/record/records.h"

#include <assert.h>

void sudokuval_begin_records(records_state *state, sudokuval_options options) {
    state->finished = state->has_opened = false;
    state->stack.depth = 0;
    state->stack.boards = 0;
    memset(&state->stack.groups[0], 0, offsetof(group, key));
    sudokuval_begin_required(&state->required);
    sudokuval_begin_output(&state->out, options);
    sudokuval_begin_selection(&state->selection, &state->stack, &state->out);
    sudokuval_begin_pairing(&state->pairing, &state->stack, &state->out);
}

static bool selects(const records_state *state) {
    return state->selection.count > 0;
}

bool sudokuval_wants_text(const records_state *state) {
    const group_stack *stack = &state->stack;
    const bool is_field =
        stack->depth > 1 || (stack->depth == 1 && stack->groups[1].kind != GROUP_LINE);
    return !selects(state) || sudokuval_is_selected(&state->selection) || !is_field;
}

bool sudokuval_wants_last_board(const records_state *state) {
    return selects(state) && sudokuval_is_selected(&state->selection);
}

bool sudokuval_has_sound_board(const records_state *state, uint64_t boards) {
    const wanted_field *fields = state->selection.fields;
    return state->stack.boards > boards && !fields[fields[0].depth == 0].last.trouble;
}

bool sudokuval_records_rest(const records_state *state, uint64_t *hash) {
    const pairing_state *pairing = &state->pairing;
    *hash = sudokuval_mix_required(&state->required, *hash);
    *hash =
        mix(mix(mix(*hash, pairing->judgements), pairing->unpaired.warned), pairing->unpaired.seen);
    return !state->finished && state->stack.depth == 0 && state->stack.groups[0].small.size == 0 &&
           sudokuval_output_rests(&state->out, hash);
}

/* NULL outside all pieces. */
static group *innermost_piece(records_state *state) {
    const size_t depth = top_group(&state->stack)->piece;
    return depth > 0 ? &state->stack.groups[depth] : NULL;
}

static void open_group(records_state *state, group_kind kind, sudokuval_place place,
                       uint64_t table) {
    group_stack *stack = &state->stack;
    const size_t piece_depth = kind == GROUP_PIECE ? stack->depth + 1 : top_group(stack)->piece;
    assert(stack->depth < GROUP_LIMIT);
    group *opened = &stack->groups[++stack->depth];
    memset(opened, 0, offsetof(group, key));
    state->has_opened = true;
    opened->kind = kind;
    opened->place = place;
    opened->piece = piece_depth;
    opened->boards_before = stack->boards;
    state->emitted_before = stack->depth == 1 ? state->out.boards : state->emitted_before;

    if (!selects(state)) {
        sudokuval_open_pairing(&state->pairing);
    }
    if (piece_depth == 0 && selects(state)) {
        sudokuval_open_selection(&state->selection);
    } else if (piece_depth == 0) {
        sudokuval_open_required(&state->required, stack, table);
    }
}

void sudokuval_open_piece_group(records_state *state) {
    open_group(state, GROUP_PIECE, (sudokuval_place){0}, 0);
}

static void give_board(records_state *state, size_t depth, const found_board *board,
                       bool stands_alone, span label_before) {
    state->stack.boards++;
    if (selects(state)) {
        sudokuval_select_board(&state->selection, board, FORM_OTHER);
    } else {
        sudokuval_offer_board(&state->pairing, depth, board, stands_alone, label_before);
    }
}

/* Where small damage adds up: in the innermost piece, or outside all groups. */
static group *collector_of(records_state *state) {
    return &state->stack.groups[top_group(&state->stack)->piece];
}

static void settle_small_damage(records_state *state) {
    group *collector = collector_of(state);
    const small_damage small = collector->small;
    collector->small.size = 0;
    if (small.size < NEAR_CELLS) {
        collector->largest = small.size > collector->largest.size ? small : collector->largest;
        return;
    }
    found_board damage;
    begin_board(&damage, small.place);
    sudokuval_fault(&damage, small.place, "cell-count",
                    "here are %zu cells in rows among other text, which make no board", small.size);
    if (collector->piece > 0) {
        give_board(state, collector->piece, &damage, false, span_of(""));
    } else if (!selects(state)) {
        sudokuval_emit(&state->out, &damage, NULL, FORM_OTHER);
    }
}

/* A `size` of 0 is a line of text between the parts. */
static void add_small_damage(records_state *state, size_t size, sudokuval_place place) {
    small_damage *small = &collector_of(state)->small;
    collector_of(state)->has_text = true;
    if (size > 0) {
        small->place = small->size == 0 ? place : small->place;
        small->size += size;
        small->lines_since = 0;
    } else if (small->size > 0 && ++small->lines_since > LONGEST_INTERRUPTION) {
        settle_small_damage(state);
    }
}

static void copy_record(records_state *state, sudokuval_place place, const event *last,
                        bool emitted) {
    sudokuval_part part = emitted ? SUDOKUVAL_PART_RECORD : SUDOKUVAL_PART_NO_BOARD;
    part = last->form == FORM_LINE || last->form == FORM_ROW ? part : SUDOKUVAL_PART_UNCOPIED;
    sudokuval_emit_copy(&state->out, part, place, last->bytes);
}

static void take_whole_record(records_state *state, const event *next) {
    bool emitted = true;
    settle_small_damage(state);
    if (selects(state)) {
        sudokuval_select_board(&state->selection, &next->board, next->form);
    } else {
        emitted = sudokuval_emit(&state->out, &next->board, NULL, next->form);
    }
    copy_record(state, next->board.place, next, emitted);
}

static void take_board(records_state *state, const event *next) {
    const found_board *board = &next->board;
    const bool is_small = board->trouble && board->size < NEAR_CELLS;
    group *in_text = innermost_piece(state);
    if (state->stack.depth == 0) {
        take_whole_record(state, next);
        return;
    }
    if (in_text && is_small) {
        add_small_damage(state, board->size, board->place);
        return;
    }
    if (in_text) {
        settle_small_damage(state);
    } else if (is_small && top_group(&state->stack)->kind == GROUP_BRACKETS) {
        if (selects(state) ||
            !sudokuval_take_fragment(&state->required, &state->pairing, board->place)) {
            return;
        }
    } else if (!selects(state)) {
        sudokuval_check_group(&state->required, &state->pairing, next);
    }
    const bool on_line = top_group(&state->stack)->kind == GROUP_LINE;
    give_board(state, state->stack.depth, board, on_line && next->found.in_brackets,
               next->found.label);
}

static void take_name(records_state *state, const event *next) {
    group *open = top_group(&state->stack);
    group *in_text = innermost_piece(state);
    open->named = true;
    open->required = next->name.required;
    open->quoted = next->name.quoted;
    open->column = next->name.column;
    open->boards_before_value = state->stack.boards;
    sudokuval_set_name(&open->key, &next->name.text);
    if (in_text) {
        in_text->has_text = true;
    } else if (selects(state)) {
        sudokuval_select_name(&state->selection);
    }
}

static bool end_value(records_state *state, const event *end) {
    group *open = top_group(&state->stack);
    bool is_spare = false;
    if (!selects(state)) {
        is_spare =
            open->piece == 0 && sudokuval_check_value(&state->required, &state->pairing, end);
        sudokuval_end_pairing_value(&state->pairing, end->place);
    } else if (open->piece == 0) {
        is_spare = !sudokuval_is_selected(&state->selection);
        sudokuval_end_selected_value(&state->selection, end->place);
    }
    open->named = false;
    return is_spare;
}

static void pop_group(records_state *state) {
    if (!selects(state)) {
        sudokuval_close_pairing(&state->pairing);
    } else if (top_group(&state->stack)->piece == 0) {
        state->finished |= !sudokuval_close_selection(&state->selection);
    }
    state->stack.depth--;
}

/* A line end or a stray quote may cut a board in two, so what is too small in one piece counts on
 * in the text around it. A row or two in a string of its own is no sign of that. */
void sudokuval_close_piece_group(records_state *state) {
    const group *closing = top_group(&state->stack);
    settle_small_damage(state);
    const small_damage left = closing->largest;
    const bool has_text = !has_boards(&state->stack, closing);
    pop_group(state);
    collector_of(state)->has_text |= has_text;
    const size_t least = top_group(&state->stack)->kind == GROUP_LINE ? 1 : FRAGMENT_CELLS;
    if (left.size >= least) {
        add_small_damage(state, left.size, left.place);
    }
}

/* Outside a piece, a stub is damage in itself. */
static void take_line(records_state *state, const text_line *text) {
    const bool in_text = innermost_piece(state) != NULL;
    add_small_damage(state, in_text || text->kind != TEXT_STUB ? text->size : 0, text->place);
    if (!in_text) {
        sudokuval_hold_text(&state->out, text);
    }
}

static void close_group(records_state *state, const event *close) {
    const group *open = top_group(&state->stack);
    group *in_text = innermost_piece(state);
    if (in_text) {
        in_text->has_text |= close->close.has_text || !has_boards(&state->stack, open);
    } else if (!selects(state)) {
        sudokuval_check_group(&state->required, &state->pairing, close);
    }
    pop_group(state);
    if (in_text && close->close.empty.size > 0) {
        add_small_damage(state, close->close.empty.size, close->close.empty.place);
    }

    if (state->stack.depth > 0 || state->finished) {
        return;
    }
    const bool is_text = state->out.boards == state->emitted_before && open->kind != GROUP_TAG;
    if (open->kind == GROUP_TAG) {
        add_small_damage(state, 0, open->place);
    } else if (!is_text || close->close.empty.kind != TEXT_CODE) {
        settle_small_damage(state); /* the next record has nothing to do with it */
    }
    if (state->out.boards > state->emitted_before) {
        copy_record(state, open->place, close, true);
    } else if (is_text) {
        text_line empty = close->close.empty;
        if (close->form == FORM_OTHER) {
            empty.bytes = (extent){0}; /* it is no line that could be copied */
        }
        take_line(state, &empty);
    }
}

static void take_broken(records_state *state, const found_board *damage) {
    group_stack *stack = &state->stack;
    const record_form form = stack->depth > 0 ? form_in(stack, damage) : FORM_OTHER;
    if (selects(state) && stack->depth > 0) {
        sudokuval_break_record(&state->selection, damage);
    }
    const bool is_given = selects(state) && stack->depth > 0;
    while (stack->depth > 0 && top_group(stack)->kind != GROUP_LINE) {
        pop_group(state);
    }
    if (!is_given) {
        sudokuval_emit(&state->out, damage, NULL, form);
    }
}

static void refuse_input(records_state *state, bool is_empty_input) {
    found_board trouble;
    begin_board(&trouble, (sudokuval_place){0});
    if (selects(state) && !is_empty_input) {
        sudokuval_refuse_names(&state->selection, &trouble,
                               state->stack.boards > 0 ? "missing-board" : "no-board", "the input");
    }
    sudokuval_fault(&trouble, trouble.place, "no-board", "%s",
                    is_empty_input ? "the input is empty; expected a board"
                                   : "found no 9x9 board; expected 81 cells on a line, nine rows "
                                     "of nine, or an array of them");
    sudokuval_emit_trouble(&state->out, SUDOKUVAL_ERROR, &trouble);
}

/* A record that has been cut off gives no verdict under a selection. */
static void stop(records_state *state, const event *last) {
    while (state->stack.depth > 0 && !selects(state)) {
        pop_group(state);
    }
    sudokuval_release_withheld(&state->out.entries);
    settle_small_damage(state);
    sudokuval_settle_last_text(&state->out);
    if (last->board.trouble) {
        sudokuval_emit_trouble(&state->out, SUDOKUVAL_ERROR, &last->board);
    } else if (state->out.boards == 0) {
        refuse_input(state,
                     last->place.line == 1 && state->out.text_lines == 0 && !state->has_opened);
    }
    state->finished = true;
}

bool sudokuval_take_event(records_state *state, const event *next) {
    switch (next->kind) {
    case EVENT_OPEN:
        open_group(state, next->group.kind, next->place, next->group.table);
        break;
    case EVENT_CLOSE:
        close_group(state, next);
        break;
    case EVENT_NAME:
        take_name(state, next);
        break;
    case EVENT_END:
        return end_value(state, next);
    case EVENT_BOARD:
        take_board(state, next);
        break;
    case EVENT_LINE:
        take_line(state, &next->line);
        break;
    case EVENT_HEADER:
        sudokuval_take_back_text(&state->out, next->place.line);
        sudokuval_settle_text(&state->out, FORM_ROW);
        sudokuval_emit_copy(&state->out, SUDOKUVAL_PART_HEADER, next->place, next->bytes);
        break;
    case EVENT_BROKEN:
        take_broken(state, &next->board);
        break;
    case EVENT_WARNING:
        if (sudokuval_wants_text(state) && !state->out.entries.withholds) {
            sudokuval_emit_trouble(&state->out, SUDOKUVAL_WARNING, &next->board);
        }
        break;
    case EVENT_ERROR:
        sudokuval_emit_trouble(&state->out, SUDOKUVAL_ERROR, &next->board);
        break;
    default:
        stop(state, next);
    }
    return false;
}
