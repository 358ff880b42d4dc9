/* JSON, JSON Lines, and arrays as programs write them: a stack of open brackets.
 *
 * - Each value is judged as it ends, and joins the elements of the bracket around it or is handed
 *   on under its key. Every string and word is also handed on to the search.
 * - Commas are optional. Two with nothing between them are an empty cell.
 * - A call with few arguments stands for its first: array([...], dtype=int8), int64(5). */
#include "read/layout/brackets.h"

#include "read/board/judge.h"
#include "read/board/refuse.h"
#include "read/layout/joined.h"
#include "read/layout/lexemes.h"
#include "read/layout/scalar.h"
#include "read/layout/stops.h"
#include "read/text/comments.h"

enum {
    MOST_WRAPPER_ARGUMENTS = 3
};

static bracket_frame *top_of(brackets_state *state) {
    return &state->frames[state->depth];
}

static void begin_frame(bracket_frame *frame, char opener, sudokuval_place place) {
    memset(frame, 0, offsetof(bracket_frame, elements));
    frame->opener = opener;
    sudokuval_begin_array(&frame->elements, place);
}

void sudokuval_enter_brackets(brackets_state *state, const source *in) {
    state->depth = 0;
    state->first_line = in->place.line;
    state->may_be_json_line = !in_piece(in) && in->place.column == 1 && *in->unread.start == '{';
    state->long_quote = '\0';
    memset(&state->frames[0], 0, offsetof(bracket_frame, elements));
}

/* Opens a group for each bracket that has none yet, so that what follows is handed on in them. */
static void open_groups(brackets_state *state, events *out) {
    for (size_t depth = top_of(state)->is_group ? state->depth : 1; depth <= state->depth;
         depth++) {
        bracket_frame *frame = &state->frames[depth];
        if (!frame->is_group && !frame->in_first_argument) {
            frame->is_group = true;
            sudokuval_open_group(out, GROUP_BRACKETS, frame->elements.place);
        }
    }
}

static void hand_on(brackets_state *state, const excerpt *text, events *out) {
    if (may_hold_board(text->bytes)) {
        open_groups(state, out);
        sudokuval_hand_on(out, *text);
    }
}

static void add_board(brackets_state *state, const found_board *board, events *out) {
    open_groups(state, out);
    sudokuval_copy_board(sudokuval_add_board(out, board->place), board);
    last_event(out)->found.in_brackets = true;
}

/* Gives the value to the bracket around it. Returns the end of a key's value, or NULL. */
static event *add_value(bracket_frame *frame, const value *added, events *out) {
    frame->after_value = true;
    frame->after_brackets = false;
    if (!frame->has_key) {
        sudokuval_add_element(&frame->elements, added);
        return NULL;
    }
    frame->has_key = false;
    frame->elements.labelled_rows +=
        frame->key_is_label && added->kind == VALUE_ROW && added->row->count == 9;
    return sudokuval_end_value(out, added->place);
}

static void end_empty_value(bracket_frame *frame, sudokuval_place place, events *out) {
    if (frame->has_key) {
        frame->has_key = false;
        sudokuval_end_value(out, place);
    }
}

static void add_gap(bracket_frame *frame, sudokuval_place place) {
    sudokuval_add_element(&frame->elements, &(value){VALUE_CELL, place, SYMBOL_NOTHING, .size = 1});
    frame->has_gaps = true;
}

static void add_comma(bracket_frame *frame, char sign, sudokuval_place place, events *out) {
    if (!frame->after_value && !frame->has_key && sign != '+') {
        add_gap(frame, place);
    }
    end_empty_value(frame, place, out);
    frame->after_value = frame->in_first_argument = false;
}

static void add_key(brackets_state *state, const excerpt *text, bool quoted, events *out) {
    bracket_frame *frame = top_of(state);
    label unused;
    end_empty_value(frame, text->place, out);
    frame->in_first_argument = false;
    open_groups(state, out);
    hand_on(state, text, out);
    sudokuval_add_name(out, *text)->name.quoted = quoted;
    frame->has_key = true;
    frame->key_is_label = (length_of(text->bytes) == 1 || holds(text->bytes, DIGIT)) &&
                          sudokuval_is_label(text->bytes, &unused);
}

/* A word is spare only if punctuation follows, since another word could run on into what does. */
static spare spare_of(const source *in, const lexeme *scalar, uint64_t offset) {
    const bracket_token *raw = &scalar->raw;
    const bool is_string = raw->kind == TOKEN_STRING;
    const extent bytes = {offset, offset + (raw->text_end - raw->text_start)};
    if (!is_string && (scalar->word == WORD_PHRASE || !starts_in(in->unread, COMMA | CLOSER))) {
        return (spare){SPARE_NONE, bytes};
    }
    return (spare){is_string ? SPARE_TEXT : SPARE_WORD, bytes};
}

static void add_scalar(brackets_state *state, const source *in, const lexeme *scalar,
                       const excerpt *text, events *out) {
    bracket_frame *frame = top_of(state);
    cell_list cells;
    /* Under a key, a cell or a row is no part of any board. */
    const bool is_small =
        frame->has_key && !frame->key_is_label && length_of(text->bytes) < FRAGMENT_CELLS;
    const value judged = is_small ? (value){VALUE_OTHER, .place = text->place}
                                  : sudokuval_judge_token(text, &scalar->raw, &cells);
    if (judged.kind != VALUE_ROW || !is_sound_row(&cells)) {
        hand_on(state, text, out);
    }
    if (judged.kind == VALUE_FRAGMENT) {
        found_board part;
        begin_board(&part, judged.place);
        sudokuval_refuse_fragment(&part, judged.place);
        part.size = judged.size;
        add_board(state, &part, out);
    }

    frame->elements.box_groups += frame->after_value && length_of(text->bytes) == 3 &&
                                  only(text->bytes, CELL) && judged.kind != VALUE_CELL;
    event *end = add_value(frame, &judged, out);
    if (end && !frame->key_is_label) {
        const uint64_t offset = offset_of(in) - (uint64_t)(in->unread.start - text->bytes.start);
        end->end.unused = spare_of(in, scalar, offset);
        end->end.is_reference = scalar->word != WORD_VALUE;
    }
}

static brackets_status open_bracket(brackets_state *state, const lexeme *opener,
                                    sudokuval_place place, events *out) {
    if (state->depth == DEPTH_LIMIT) {
        sudokuval_fault(sudokuval_add_trouble(out, EVENT_STOP, place), place, "too-deep",
                        "reading stops at brackets more than 64 levels deep");
        return BRACKETS_STOPPED;
    }
    bracket_frame *frame = &state->frames[++state->depth];
    begin_frame(frame, opener->raw.first, place);
    frame->is_call = frame->in_first_argument = opener->is_named && frame->opener == '(';
    return BRACKETS_GO_ON;
}

static brackets_status break_off(sudokuval_place place, const char *cause, events *out) {
    sudokuval_fault(sudokuval_add_trouble(out, EVENT_BROKEN, place), place, "broken-brackets", "%s",
                    cause);
    return BRACKETS_BROKEN;
}

static brackets_status leave_open(brackets_state *state, const char *why, events *out) {
    const bracket_frame *frame = top_of(state);
    const sudokuval_place place = frame->elements.place;
    sudokuval_fault(sudokuval_add_trouble(out, EVENT_BROKEN, place), place, "broken-brackets",
                    "this '%c' is never closed; the %s may be cut short", frame->opener, why);
    return BRACKETS_BROKEN;
}

static brackets_status close_bracket(brackets_state *state, char closer, sudokuval_place place,
                                     events *out) {
    bracket_frame *frame = top_of(state);
    if (closer != closer_of(frame->opener)) {
        return break_off(place, "this bracket matches none that is open", out);
    }
    /* Where gaps are cells, a comma at the end may have one after it. */
    if (frame->has_gaps && !frame->after_value && frame->elements.as_cells.count % 9 == 8) {
        add_gap(frame, place);
    }
    end_empty_value(frame, place, out);
    if (frame->is_group) {
        sudokuval_close_group(out, FORM_OTHER, (extent){0});
    }

    found_board board;
    const bool wraps = frame->is_call && frame->elements.as_cells.count <= MOST_WRAPPER_ARGUMENTS;
    const value judged = wraps ? sudokuval_first_element(&frame->elements)
                               : sudokuval_judge_array(&frame->elements, &board);
    state->depth--;
    if (!wraps && (judged.kind == VALUE_BOARD || judged.kind == VALUE_FRAGMENT)) {
        add_board(state, &board, out);
    }
    if (state->depth == 0) {
        state->lone_row = judged.kind == VALUE_ROW ? judged.size : 0;
        state->after_json_line = state->may_be_json_line && place.line == state->first_line;
        return BRACKETS_CLOSED;
    }
    event *end = add_value(top_of(state), &judged, out);
    if (end) {
        end->end.is_reference = frame->is_call;
    }
    top_of(state)->after_brackets = true;
    return BRACKETS_GO_ON;
}

/* Whether the line at `index` is an object of its own, with no comma before the next. */
static bool is_among_json_lines(source *in, size_t index) {
    classes unused = 0;
    const size_t end = sudokuval_find_ahead(in, index, 0, &unused);
    const span text = span_ahead(in, index, end);
    return text.end[-1] == '}' && count_of(text, OPENER) == count_of(text, CLOSER) &&
           (sudokuval_is_ahead(in, end, "\n{\"") || sudokuval_is_ahead(in, end, "\r\n{\""));
}

/* Whether a line of JSON Lines has been cut short, and the next starts after `line_end`. */
static bool is_cut_line(brackets_state *state, source *in, const bracket_token *line_end) {
    const bracket_frame *frame = top_of(state);
    if (!state->may_be_json_line || in->place.line != state->first_line) {
        return false;
    }
    const bool expects_object =
        frame->has_key ||
        (frame->opener == '[' && (frame->elements.as_cells.count == 0 || frame->after_brackets));
    return sudokuval_is_ahead(in, line_end->end, "{\"") &&
           (state->after_json_line || !expects_object || is_among_json_lines(in, line_end->end));
}

/* Hands on a part of a string that is too long to see whole, or its last. */
static brackets_status read_long_string(brackets_state *state, source *in, events *out) {
    bracket_token rest = {.first = state->long_quote};
    sudokuval_finish_string(in, &rest, false);
    if (rest.kind == TOKEN_TOO_LONG) {
        open_groups(state, out);
        sudokuval_hand_on_part(out, in, ESCAPES_BACKSLASH);
        return BRACKETS_GO_ON;
    }
    const sudokuval_place place = in->place;
    const span text = text_of(in, &rest);
    state->long_quote = '\0';
    sudokuval_take(in, rest.end);
    if (rest.kind == TOKEN_CUT_STRING) {
        return break_off(in->place, "the line ends inside a string", out);
    }
    const excerpt last_part = excerpt_of(in, text, place, ESCAPES_BACKSLASH);
    hand_on(state, &last_part, out);
    add_value(top_of(state), &(value){VALUE_OTHER, place, .text = text}, out);
    return BRACKETS_GO_ON;
}

static brackets_status start_long_token(brackets_state *state, source *in,
                                        const bracket_token *next, events *out) {
    const sudokuval_place place = in->place;
    if (next->start > 0) {
        sudokuval_take(in, next->start);
    } else if (next->text_start > 0) {
        state->long_quote = next->first;
        sudokuval_take(in, next->text_start);
    } else if (starts_with(in->unread, "/*")) {
        return sudokuval_skip_comment(in, &sudokuval_block_comment)
                   ? BRACKETS_GO_ON
                   : break_off(place, "this comment is never closed", out);
    } else if (opens_comment(in->unread)) {
        sudokuval_skip_line(in);
    } else {
        open_groups(state, out);
        sudokuval_hand_on_part(out, in, ESCAPES_NONE);
    }
    return BRACKETS_GO_ON;
}

/* Takes bytes of a token. */
ALWAYS_INLINE void advance(source *in, const bracket_token *next, size_t size) {
    if (next->present & (UNFOLDED | LINE_END)) {
        sudokuval_take(in, size);
    } else {
        take_plain(in, size);
    }
}

/* Only an array's first string may start its lines, which keeps time linear. */
static escapes escapes_of(bracket_frame *frame, source *in, lexeme *scalar) {
    const bool is_first = !frame->has_scalars && frame->opener == '[' && !scalar->key_sign;
    frame->has_scalars = true;
    if (scalar->raw.kind != TOKEN_STRING) {
        return ESCAPES_NONE;
    }
    return is_first && sudokuval_join_lines(in, &scalar->raw) ? ESCAPES_BACKSLASH | ESCAPES_JOINT
                                                              : ESCAPES_BACKSLASH;
}

static void read_scalar(brackets_state *state, source *in, lexeme *next, events *out) {
    const bracket_token *raw = &next->raw;
    const bool quoted = raw->kind == TOKEN_STRING;
    const escapes used = escapes_of(top_of(state), in, next);
    const span bytes = text_of(in, raw);
    advance(in, raw, raw->text_start);
    const excerpt text = excerpt_of(in, bytes, in->place, used);
    advance(in, raw, raw->end - raw->text_start);
    if (next->key_sign) {
        add_key(state, &text, quoted, out);
    } else {
        add_scalar(state, in, next, &text, out);
    }
}

static brackets_status read_lexeme(brackets_state *state, source *in, events *out) {
    lexeme next;
    sudokuval_lexeme_at(in, 0, &next);
    const bracket_token *raw = &next.raw;
    if (raw->kind == TOKEN_STRING || raw->kind == TOKEN_WORD) {
        read_scalar(state, in, &next, out);
        return BRACKETS_GO_ON;
    }
    if (raw->kind == TOKEN_TOO_LONG) {
        return start_long_token(state, in, raw, out);
    }
    if (raw->kind == TOKEN_LINE_END && is_cut_line(state, in, raw)) {
        return leave_open(state, "line", out);
    }

    advance(in, raw, raw->start);
    const sudokuval_place place = in->place;
    advance(in, raw, raw->end - raw->start);
    switch (raw->kind) {
    case TOKEN_OPEN:
        return open_bracket(state, &next, place, out);
    case TOKEN_CLOSE:
        return close_bracket(state, raw->first, place, out);
    case TOKEN_COMMA:
        add_comma(top_of(state), raw->first, place, out);
        return BRACKETS_GO_ON;
    case TOKEN_CUT_STRING:
        return break_off(place, "this string is not closed on its line", out);
    case TOKEN_STRAY_ESCAPE:
        return break_off(place, "this has a backslash but is in no string, so a quote may be lost",
                         out);
    case TOKEN_CUT_COMMENT:
        return break_off(place, "this comment is never closed", out);
    case TOKEN_END:
        if (sudokuval_stop_at(in, 0) == STOP_END) {
            return leave_open(state, "input", out);
        }
        sudokuval_stop_reading(out, in, 0);
        return BRACKETS_STOPPED;
    default:
        return BRACKETS_GO_ON;
    }
}

/* The commonest tokens by far: a comma, and a digit before a comma or a bracket. */
static void read_digits_and_commas(bracket_frame *frame, source *in, events *out) {
    while (length_of(in->unread) >= 3 && frame->opener && !frame->has_key && !frame->is_call) {
        const size_t at = *in->unread.start == ' ';
        const char *next = in->unread.start + at;
        const sudokuval_place place = {in->place.line, in->place.column + at};
        if (*next == ',') {
            add_comma(frame, ',', place, out);
            take_plain(in, at + 1);
        } else if (in_class(*next, DIGIT) && in_class(next[1], COMMA | CLOSER)) {
            sudokuval_add_digit(&frame->elements, *next, place);
            frame->after_value = next[1] != ',';
            frame->after_brackets = false;
            take_plain(in, at + 1 + (next[1] == ','));
        } else {
            return;
        }
    }
}

brackets_status sudokuval_read_brackets(brackets_state *state, source *in, events *out) {
    brackets_status status = BRACKETS_GO_ON;
    while (status == BRACKETS_GO_ON && out->count == 0) {
        if (state->long_quote) {
            status = read_long_string(state, in, out);
        } else {
            read_digits_and_commas(top_of(state), in, out);
            status = read_lexeme(state, in, out);
        }
    }
    return status;
}
