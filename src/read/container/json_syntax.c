#include "read/container/json.h"

static const size_t ROW_WEIGHT = 7;    /* a shorter value is one cell */
static const size_t BOARD_WEIGHT = 60; /* more than a row in a frame */
static const size_t MANY_VALUES = 64;  /* with fewer, a record is not long: a string in it is */

static void stop(json_cursor *at, json_status status) {
    at->status = at->status ? at->status : status;
}

/* The next byte that is not space. */
static inline int peek(json_cursor *at) {
    int c = byte_at(at->in, at->offset);
    while (c == ' ' || c == '\n' || c == '\r' || c == '\t') {
        c = byte_at(at->in, ++at->offset);
    }
    return c;
}

bool sudokuval_accept_json(json_cursor *at, char wanted) {
    const bool is_there = peek(at) == wanted;
    at->offset += is_there;
    return is_there;
}

static void stop_at_unexpected(json_cursor *at) {
    stop(at, peek(at) == END_OF_INPUT || is_one_of(peek(at), "]}") ? JSON_CUT : JSON_OTHER);
}

/* Returns its weight. One line of a text that is stored as a list of them has none to speak of, and
 * escapes, as of a frame, are longer than what they stand for. */
static size_t skip_string(json_cursor *at, char quote) {
    const size_t start = at->offset + 1;
    for (size_t slashes = 1; slashes % 2 == 1;) {
        at->offset = find_in_line(at->in, at->offset + 1, quote, quote);
        if (byte_at(at->in, at->offset) != quote) {
            stop(at, quote == '"' ? JSON_CUT : JSON_OTHER);
            return 0;
        }
        for (slashes = 0; byte_at(at->in, at->offset - 1 - slashes) == '\\'; slashes++) {
        }
    }
    const span text = text_of(at->in, (extent){start, at->offset++});
    const size_t escape = text.size < BOARD_WEIGHT ? text.size : find_text(text, "\\");
    if (escape < text.size && find_text(text, "\\n") + 2 == text.size) {
        return 1;
    }
    return starts_with(span_from(text, escape), "\\u") && escape < 3 ? text.size / 4 : text.size;
}

/* A string, a number or a bare word. Returns its weight. */
static size_t skip_scalar(json_cursor *at) {
    int c = peek(at);
    if (c == '"' || c == '\'') {
        return skip_string(at, (char)c);
    }
    const size_t start = at->offset;
    while (is_digit(c) || c == '.' || (c > ' ' && !is_one_of(c, ",}]:[{()\"'=#/"))) {
        c = byte_at(at->in, ++at->offset);
    }
    if (at->offset == start) {
        stop_at_unexpected(at);
    }
    return at->offset - start < BOARD_WEIGHT ? 1 : BOARD_WEIGHT;
}

extent sudokuval_skip_json_key(json_cursor *at) {
    const size_t quote = is_one_of(peek(at), "\"'");
    const size_t start = at->offset + quote;
    skip_scalar(at);
    const extent key = {start, at->offset - quote};
    if (!at->status && !sudokuval_accept_json(at, ':')) {
        stop(at, peek(at) == END_OF_INPUT ? JSON_CUT : JSON_OTHER);
    }
    return key;
}

static void skip_members(json_cursor *at, json_value *container, size_t depth) {
    const bool is_keyed = container->kind == VALUE_OBJECT;
    const char closer = is_keyed ? '}' : ']';
    size_t weight = 0;
    bool is_light = !is_keyed;
    while (!at->status && !sudokuval_accept_json(at, closer)) {
        if (is_keyed) {
            sudokuval_skip_json_key(at);
        }
        const size_t next = at->status ? 0 : sudokuval_skip_json_value(at, depth + 1).weight;
        weight += next >= ROW_WEIGHT ? next : 1;
        is_light &= next < BOARD_WEIGHT;
        if (!at->status && !sudokuval_accept_json(at, ',') && peek(at) != closer) {
            stop_at_unexpected(at);
        }
        if (at->offset > MIB && at->values > MANY_VALUES) {
            stop(at, JSON_LONG);
        }
    }
    if (is_light && !at->status) {
        *container = (json_value){VALUE_TEXT, container->text, weight, 1};
    }
}

json_value sudokuval_skip_json_value(json_cursor *at, size_t depth) {
    const int c = peek(at);
    json_value value = {c == '{' ? VALUE_OBJECT : VALUE_LIST, {at->offset, 0}, BOARD_WEIGHT, 1};
    at->values++;
    if (c != '{' && c != '[') {
        value.kind = c == '"' || c == '\'' ? VALUE_STRING : VALUE_SCALAR;
        value.weight = skip_scalar(at);
    } else if (depth == DEEPEST) {
        stop(at, JSON_TOO_DEEP);
    } else {
        at->offset++;
        skip_members(at, &value, depth);
    }
    value.text.to = at->offset;
    return value;
}

json_value sudokuval_skip_json_elements(json_cursor *at, size_t depth) {
    json_value all = sudokuval_skip_json_value(at, depth);
    /* Very many are parted, but only where whole grids end. */
    while (!at->status && all.weight < BOARD_WEIGHT &&
           (at->offset < MIB / 8 || all.count % SUDOKUVAL_CELLS > 0)) {
        json_cursor ahead = *at;
        if (!sudokuval_accept_json(&ahead, ',') ||
            sudokuval_skip_json_value(&ahead, depth).weight >= BOARD_WEIGHT || ahead.status) {
            break;
        }
        *at = ahead;
        all = (json_value){VALUE_TEXT, {all.text.from, at->offset}, 0, all.count + 1};
    }
    return all;
}
