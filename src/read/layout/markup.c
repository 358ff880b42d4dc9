/* XML, as OpenSudoku writes it.
 *
 * - Each <game> must have a board in its `data` attribute.
 * - Every other value and all text is handed on to the search.
 * - Elements are counted, not matched, which is enough to notice a file that was cut short. */
#include "read/layout/markup.h"

#include "read/board/judge.h"
#include "read/board/scan.h"
#include "read/layout/stops.h"

bool sudokuval_starts_markup(const markup_state *state, span text) {
    take_all(&text, BLANK);
    if (!starts_with(text, "<")) {
        return false;
    }
    /* A title may start with < too, so other tags count only once there has been markup. */
    return state->seen || starts_with(text, "<?xml") || starts_with(text, "<opensudoku") ||
           sudokuval_search_for(text, "<game ");
}

static bool is_game(const markup_state *state) {
    return equals(span_of_snippet(&state->element), "game");
}

/* The index of the first of these bytes, on whatever line, or of where the bytes stop. */
static size_t find_any(source *in, const char *stops) {
    size_t index = 0;
    while (!strchr(stops, byte_at(in, index))) {
        index++;
    }
    return index;
}

static size_t find_text(source *in, const char *text) {
    size_t index = 0;
    while (byte_at(in, index) != '\0' && !sudokuval_is_ahead(in, index, text)) {
        index++;
    }
    return index;
}

/* A board with an element or an attribute for each row is not read, but must not pass. */
static void count_row(markup_state *state, excerpt text, events *out) {
    const span bytes = trimmed(text.bytes, BLANK | LINE_END);
    if (length_of(bytes) < 9) {
        return;
    }
    const line plain =
        sudokuval_make_line(bytes, classes_in(bytes) & ~(classes)UNFOLDED, text.place, NULL);
    grid_row row;
    state->rows = length_of(bytes) < NEAR_CELLS && sudokuval_read_row(&plain, false, &row)
                      ? state->rows + 1
                      : 0;
    if (state->rows == NEAR_ROWS) {
        sudokuval_fault(sudokuval_add_trouble(out, EVENT_ERROR, text.place), text.place,
                        "cell-count",
                        "these may be the rows of a board, each in its own tag; write its 81 "
                        "cells as one text");
    }
}

static excerpt take_text(source *in, size_t size, escapes used) {
    const excerpt text = excerpt_of(in, span_ahead(in, 0, size), in->place, used);
    sudokuval_take(in, size);
    return text;
}

static void add_name(const snippet *name, const source *in, events *out) {
    sudokuval_add_name(out, excerpt_of(in, span_of_snippet(name), in->place, ESCAPES_NONE));
}

/* Text goes under the name of its element. Returns whether it is all of it. */
static bool read_content(markup_state *state, source *in, size_t size, escapes used, events *out) {
    const bool is_part = size > LINE_LIMIT;
    const bool worth_search = is_part || may_hold_board(span_ahead(in, 0, size));
    if (worth_search) {
        sudokuval_open_group(out, GROUP_TAG, in->place);
        add_name(&state->element, in, out);
    }
    if (is_part) {
        sudokuval_hand_on_part(out, in, used);
    } else {
        const excerpt text = take_text(in, size, used);
        sudokuval_hand_on(out, text);
        count_row(state, text, out);
    }
    if (worth_search) {
        sudokuval_end_value(out, in->place);
        sudokuval_close_group(out, FORM_OTHER, (extent){0});
    }
    return !is_part;
}

/* The byte at `index` should not be there, or is not. */
static markup_status break_tag(markup_state *state, source *in, size_t index, events *out) {
    const bool stopped = byte_at(in, index) == '\0';
    if (stopped && sudokuval_stop_at(in, index) != STOP_END) {
        sudokuval_stop_reading(out, in, index);
        return MARKUP_STOPPED;
    }
    sudokuval_fault(sudokuval_add_trouble(out, EVENT_BROKEN, state->tag), state->tag,
                    "broken-markup", "this tag is not closed with >");
    sudokuval_take(in, index);
    state->mode = MARKUP_IN_TEXT;
    state->depth = stopped ? 0 : state->depth;
    return MARKUP_GOES_ON;
}

/* The line end goes with the tag if it has arrived, which leaves the short cut whole lines. */
static markup_status end_tag(markup_state *state, source *in) {
    state->mode = MARKUP_IN_TEXT;
    const bool ends_line = starts_with(in->unread, "\n") || starts_with(in->unread, "\r\n");
    if (ends_line) {
        sudokuval_take_line_end(in);
    }
    return ends_line && state->depth == 0 ? MARKUP_ENDED : MARKUP_GOES_ON;
}

static markup_status start_tag(markup_state *state, source *in, events *out) {
    state->tag = in->place;
    if (sudokuval_is_ahead(in, 0, "<!--")) {
        if (sudokuval_skip_comment(in, &sudokuval_markup_comment)) {
            return MARKUP_GOES_ON;
        }
        sudokuval_stop_in_comment(out, in, state->tag, &sudokuval_markup_comment);
        return MARKUP_STOPPED;
    }
    const char second = byte_at(in, 1);
    if (second == '/' || second == '?' || second == '!') {
        const bool is_cdata = sudokuval_is_ahead(in, 0, "<![CDATA[");
        state->mode = MARKUP_IN_OTHER;
        state->ending = is_cdata ? "]]>" : ">";
        state->depth -= second == '/' && state->depth > 0;
        state->element.size = is_cdata ? state->element.size : 0;
        take_plain(in, is_cdata ? strlen("<![CDATA[") : 2);
        return MARKUP_GOES_ON;
    }
    take_plain(in, 1);
    const size_t name_size = find_any(in, " \t\r\n=/<>\"'");
    state->element = sudokuval_snip_bytes(span_ahead(in, 0, name_size));
    state->mode = MARKUP_IN_TAG;
    state->has_data = false;
    sudokuval_open_group(out, GROUP_TAG, state->tag);
    return MARKUP_GOES_ON;
}

static markup_status read_text(markup_state *state, source *in, events *out) {
    /* Text starts at the same place whether or not its tag has taken the line end. */
    do {
        if (in->place.column == 1) {
            sudokuval_start_line(in);
        }
    } while (state->depth > 0 && sudokuval_take_line_end(in));
    if (byte_at(in, 0) == '<') {
        return start_tag(state, in, out);
    }
    const size_t size = find_any(in, state->depth > 0 ? "<" : "<\r\n");
    if (size > 0) {
        read_content(state, in, size, ESCAPES_ENTITY, out);
        return MARKUP_GOES_ON;
    }
    if (state->depth > 0 && sudokuval_stop_at(in, 0) == STOP_END) {
        sudokuval_fault(sudokuval_add_trouble(out, EVENT_ERROR, state->root), state->root,
                        "broken-markup",
                        "this element is never closed; the input may be cut short");
    }
    state->depth = 0;
    sudokuval_take_line_end(in);
    return MARKUP_ENDED;
}

static markup_status read_other(markup_state *state, source *in, events *out) {
    const size_t size = find_text(in, state->ending);
    if (size <= LINE_LIMIT && byte_at(in, size) == '\0') {
        return break_tag(state, in, size, out);
    }
    if (!read_content(state, in, size, ESCAPES_NONE, out)) {
        return MARKUP_GOES_ON;
    }
    take_plain(in, strlen(state->ending));
    return end_tag(state, in);
}

static void close_start_tag(markup_state *state, bool is_empty_element, events *out) {
    if (is_game(state) && !state->has_data) {
        sudokuval_fault(sudokuval_add_board(out, state->tag), state->tag, "missing-board",
                        "this <game> has no data=\"...\" with its board");
    }
    sudokuval_close_group(out, FORM_OTHER, (extent){0});
    if (is_empty_element) {
        state->element.size = 0;
    } else if (state->depth++ == 0) {
        state->root = state->tag;
    }
}

static span last_word_of(span text) {
    text = trimmed(text, BLANK | LINE_END | EQUALS);
    span word = {text.end, text.end};
    while (word.start > text.start && !in_class(word.start[-1], BLANK | LINE_END)) {
        word.start--;
    }
    return word;
}

/* Reads up to the next value, or the tag's end. */
static markup_status read_in_tag(markup_state *state, source *in, events *out) {
    const size_t size = find_any(in, "\"'<>");
    if (size > LINE_LIMIT) {
        sudokuval_hand_on_part(out, in, ESCAPES_ENTITY);
        return MARKUP_GOES_ON;
    }
    const char next = byte_at(in, size);
    if (next == '<' || next == '\0') {
        return break_tag(state, in, size, out);
    }
    const excerpt text = take_text(in, size, ESCAPES_ENTITY);
    sudokuval_hand_on(out, text);
    take_plain(in, 1);
    if (next == '>') {
        close_start_tag(state, !is_empty(text.bytes) && text.bytes.end[-1] == '/', out);
        return end_tag(state, in);
    }
    state->attribute = sudokuval_snip_bytes(last_word_of(text.bytes));
    state->ending = next == '"' ? "\"<" : "'<";
    state->mode = MARKUP_IN_VALUE;
    add_name(&state->attribute, in, out);
    if (is_game(state) && equals(span_of_snippet(&state->attribute), "data")) {
        state->has_data = last_event(out)->name.required = true;
    }
    return MARKUP_GOES_ON;
}

static void add_value(markup_state *state, excerpt text, events *out) {
    const span name = span_of_snippet(&state->attribute);
    if (is_game(state) && equals(name, "data") && only(text.bytes, CELL)) {
        const line plain = sudokuval_make_line(text.bytes, CELL, text.place, NULL);
        sudokuval_judge_field(sudokuval_add_board(out, text.place), &plain, plain.text);
    } else if (!is_game(state) || !equals(name, "command_stack") ||
               sudokuval_holds_packed(text.bytes)) {
        /* That one is a list of moves, with hundreds of single digits in a row. */
        sudokuval_hand_on(out, text);
    }
    count_row(state, text, out);
}

static markup_status read_value(markup_state *state, source *in, events *out) {
    const size_t size = find_any(in, state->ending);
    if (size > LINE_LIMIT) {
        sudokuval_hand_on_part(out, in, ESCAPES_ENTITY);
        return MARKUP_GOES_ON;
    }
    if (byte_at(in, size) != *state->ending) {
        return break_tag(state, in, size, out);
    }
    const excerpt text = take_text(in, size, ESCAPES_ENTITY);
    take_plain(in, 1);
    add_value(state, text, out);
    sudokuval_end_value(out, text.place);
    state->mode = MARKUP_IN_TAG;
    return MARKUP_GOES_ON;
}

markup_status sudokuval_read_markup(markup_state *state, source *in, events *out) {
    state->seen = true;
    switch (state->mode) {
    case MARKUP_IN_TAG:
        return read_in_tag(state, in, out);
    case MARKUP_IN_VALUE:
        return read_value(state, in, out);
    case MARKUP_IN_OTHER:
        return read_other(state, in, out);
    default:
        return read_text(state, in, out);
    }
}
