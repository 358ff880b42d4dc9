/* JSON, JSON Lines, and arrays as programs print them: a stack of open brackets.
 *
 * - Each value is judged as it ends (values.c) and handed to the bracket around it, as an element
 *   or under a key (members.c).
 * - Commas are optional. Two with nothing between them are an empty cell.
 * - A call stands for its first argument: array([...], dtype=int8), int64(5).
 * - Brackets that break within one line cost that line. Otherwise the rest of the input is lost,
 *   since nothing shows where the next board starts. */
#include "read/brackets.h"

#include "read/opening.h"
#include "read/reader.h"
#include "read/refuse.h"

static void begin_frame(bracket_frame *frame, char opener, sudokuval_place place) {
    memset(frame, 0, offsetof(bracket_frame, elements));
    frame->opener = opener;
    frame->held.count = 0;
    sudokuval_begin_elements(&frame->elements, place);
}

bool sudokuval_enter_brackets(sudokuval_reader *reader, const line *next) {
    const char *opening =
        (next->present & OPENER) && !reader->table.open ? sudokuval_find_opening(next) : NULL;
    if (!opening) {
        return false;
    }
    bracket_state *state = &reader->brackets;
    state->depth = 0;
    state->start = start_of(next);
    begin_frame(&state->frames[0], '\0', state->start);
    sudokuval_close_grid(reader);
    reader->mode = IN_BRACKETS;

    for (const uint64_t column = place_of(next, opening).column;
         reader->input.place.column < column;) {
        step(&reader->input);
    }
    return true;
}

static void add_element(sudokuval_reader *reader, bracket_frame *frame,
                        const bracket_value *value) {
    sudokuval_add_element(&frame->elements, value);
    if (value->kind == VALUE_FRAGMENT) {
        frame->fragment = value->place;
    }
    if (frame->fragment.line && (frame->has_boards || !frame->opener)) {
        sudokuval_refuse_fragment(sudokuval_emit(reader, SUDOKUVAL_DAMAGED), frame->fragment);
        frame->fragment.line = 0;
        frame->has_boards = true;
    }
    if (value->kind == VALUE_BOARD) {
        sudokuval_emit_entry(reader, &value->board);
    }
}

/* Hands the value just judged to the bracket around it. */
static void deliver(sudokuval_reader *reader, bool holds_boards) {
    bracket_state *state = &reader->brackets;
    bracket_value *value = &state->value;
    bracket_frame *frame = &state->frames[state->depth];
    for (; frame->stands_for_argument; frame--) {
        frame->after_value = true;
    }

    if (frame->has_key && !holds_boards) {
        sudokuval_check_key(reader, &frame->key, value);
    }
    frame->has_boards |= holds_boards || value->kind == VALUE_BOARD;
    if (!frame->has_key) {
        add_element(reader, frame, value);
    } else if (value->kind == VALUE_BOARD) {
        sudokuval_hold_board(reader, &frame->held, &frame->key, &value->board);
    }
    frame->has_key = false;
    frame->after_value = true;
}

static void add_gap(bracket_state *state, bracket_frame *frame, sudokuval_place place) {
    state->value.kind = VALUE_OTHER;
    state->value.place = place;
    state->value.symbol = SYMBOL_NOTHING;
    sudokuval_add_element(&frame->elements, &state->value);
    frame->has_gaps = true;
}

static void release_all(sudokuval_reader *reader) {
    for (size_t depth = 0; depth <= reader->brackets.depth; depth++) {
        sudokuval_release_boards(reader, &reader->brackets.frames[depth].held);
    }
}

static void break_off(sudokuval_reader *reader, sudokuval_place place, const char *cause) {
    source *input = &reader->input;
    const bool one_line = input->place.line == reader->brackets.start.line;
    release_all(reader);
    sudokuval_fault(sudokuval_emit(reader, SUDOKUVAL_DAMAGED), place, "broken-brackets", "%s%s",
                    cause, one_line ? "" : "; reading stops here");
    reader->mode = one_line ? IN_LINES : FINISHED;
    if (one_line) {
        sudokuval_skip_line(input);
    }
}

static void open_bracket(sudokuval_reader *reader, const bracket_token *token) {
    bracket_state *state = &reader->brackets;
    if (state->depth == DEPTH_LIMIT) {
        release_all(reader);
        sudokuval_fault(sudokuval_give_up(reader), token->place, "too-deep",
                        "reading stops at brackets more than 64 levels deep");
        return;
    }
    bracket_frame *frame = &state->frames[++state->depth];
    begin_frame(frame, token->bracket, token->place);
    frame->is_call = frame->stands_for_argument = token->kind == TOKEN_CALL;
}

static void close_bracket(sudokuval_reader *reader, const bracket_token *token) {
    static const char pairs[] = "[]{}()";
    bracket_state *state = &reader->brackets;
    bracket_frame *frame = &state->frames[state->depth];
    if (state->depth == 0 && token->bracket == ')') {
        return; /* it closes something in the label: print( */
    }
    if (state->depth == 0 || strchr(pairs, frame->opener)[1] != token->bracket) {
        break_off(reader, token->place, "this bracket matches none that is open");
        return;
    }

    /* Where gaps are cells, a comma at the end may have one after it. */
    const size_t count = frame->elements.as_cells.count;
    if (frame->has_gaps && !frame->after_value && count % 9 == 8) {
        add_gap(state, frame, token->place);
    }
    sudokuval_release_boards(reader, &frame->held);
    state->depth--;
    if (frame->is_call && !frame->has_boards) {
        return;
    }
    sudokuval_judge_array(&frame->elements, &state->value);
    deliver(reader, frame->has_boards);
}

/* At the end of the line on which the brackets closed, or of what can be read. */
static void leave(sudokuval_reader *reader) {
    bracket_state *state = &reader->brackets;
    release_all(reader);
    reader->mode = IN_LINES;
    if (state->depth > 0 && at_clean_end(&reader->input)) {
        const bracket_frame *open = &state->frames[state->depth];
        sudokuval_fault(sudokuval_emit(reader, SUDOKUVAL_DAMAGED), open->elements.place,
                        "broken-brackets", "this '%c' is never closed; the input may be cut short",
                        open->opener);
    } else if (state->depth == 0 && !state->frames[0].has_boards) {
        sudokuval_hold_text(reader, &(text_line){.kind = TEXT_RECORD, .place = state->start});
    }
}

void sudokuval_read_brackets(sudokuval_reader *reader) {
    bracket_state *state = &reader->brackets;
    bracket_frame *frame = &state->frames[state->depth];
    bracket_token *token = &state->token;
    sudokuval_next_token(&reader->input, state->depth > 0, token);

    switch (token->kind) {
    case TOKEN_OPEN:
    case TOKEN_CALL:
        open_bracket(reader, token);
        break;
    case TOKEN_CLOSE:
        close_bracket(reader, token);
        break;
    case TOKEN_COMMA:
        if (!frame->after_value && !frame->has_key) {
            add_gap(state, frame, token->place);
        }
        frame->after_value = frame->has_key = frame->stands_for_argument = false;
        break;
    case TOKEN_KEY:
        frame->key = sudokuval_key(&token->text, state->depth);
        frame->has_key = true;
        frame->stands_for_argument = false;
        break;
    case TOKEN_STRING:
    case TOKEN_BARE:
        sudokuval_judge_scalar(token, &state->value);
        deliver(reader, false);
        break;
    case TOKEN_BROKEN_STRING:
        break_off(reader, token->place, "this string is not closed on its line");
        break;
    case TOKEN_LINE_END:
    case TOKEN_END:
        leave(reader);
        break;
    }
}
