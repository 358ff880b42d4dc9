#include "read/container/json_syntax.h"

static const size_t ROW_WEIGHT = 7;       /* a shorter value is one cell */
static const size_t BOARD_WEIGHT = 60;    /* more than a row in a frame */
static const size_t BYTES_PER_FRAMED = 4; /* character, where many are escapes of six */
static const size_t MANY_VALUES = 64;     /* with fewer, a record is not long: a string in it is */
static const size_t LONGEST_WHOLE = MIB;  /* in bytes, of a value with so many */
static const size_t LONGEST_ELEMENTS = MIB / 8; /* likewise, of those that are scanned as one */

static void stop(json_cursor *at, json_status status) {
    if (at->status == JSON_SOUND) {
        at->status = status;
    }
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
    if (peek(at) != wanted) {
        return false;
    }
    at->offset++;
    return true;
}

static void stop_at_unexpected(json_cursor *at) {
    const int c = peek(at);
    stop(at, c == END_OF_INPUT || is_one_of(c, "]}") ? JSON_CUT : JSON_OTHER);
}

/* ---- Scalars ---- */

static size_t weight_of_string(span text) {
    if (text.size < BOARD_WEIGHT || !holds(text, "\\")) {
        return text.size;
    }
    if (find_text(text, "\\n") + 2 == text.size) {
        return 1; /* it is one line of a text that is stored as a list of them */
    }
    /* Escapes, as of a frame, are longer than what they stand for. */
    const size_t escape = find_text(text, "\\");
    const bool is_framed = escape < 3 && starts_with(span_from(text, escape), "\\u");
    return is_framed ? text.size / BYTES_PER_FRAMED : text.size;
}

static bool is_escaped(input *in, size_t offset) {
    size_t slashes = 0;
    while (byte_at(in, offset - 1 - slashes) == '\\') {
        slashes++;
    }
    return slashes % 2 == 1;
}

/* Returns its weight. */
static size_t skip_string(json_cursor *at, char quote) {
    const size_t start = at->offset + 1;
    do {
        at->offset = find_in_line(at->in, at->offset + 1, quote);
        if (byte_at(at->in, at->offset) != quote) {
            stop(at, quote == '"' ? JSON_CUT : JSON_OTHER);
            return 0;
        }
    } while (is_escaped(at->in, at->offset));

    const extent inside = {start, at->offset++};
    return weight_of_string(text_of(at->in, inside));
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
    const size_t quote_size = is_one_of(peek(at), "\"'") ? 1 : 0;
    const size_t start = at->offset + quote_size;
    skip_scalar(at);
    const extent key = {start, at->offset - quote_size};

    if (!at->status && !sudokuval_accept_json(at, ':')) {
        stop(at, peek(at) == END_OF_INPUT ? JSON_CUT : JSON_OTHER);
    }
    return key;
}

/* ---- Arrays and objects ---- */

static void end_member(json_cursor *at, char closer) {
    if (!at->status && !sudokuval_accept_json(at, ',') && peek(at) != closer) {
        stop_at_unexpected(at);
    }
    if (at->offset > LONGEST_WHOLE && at->values > MANY_VALUES) {
        stop(at, JSON_LONG);
    }
}

bool sudokuval_ends_json_list(json_cursor at) {
    sudokuval_accept_json(&at, ',');
    return sudokuval_accept_json(&at, ']');
}

static value_tag tag_of_key(span key) {
    if (key.size != 4) {
        return TAG_NONE;
    }
    if (starts_with(key, "role")) {
        return TAG_ROLE;
    }
    return starts_with(key, "type") ? TAG_TYPE : TAG_NONE;
}

span sudokuval_tag_of(input *in, json_value object) {
    const size_t start = (size_t)object.tag_at + 1;
    const size_t end = find_in_line(in, start, (char)byte_at(in, object.tag_at));
    return text_of(in, (extent){start, end});
}

static void skip_object(json_cursor *at, size_t depth, json_value *object) {
    while (!at->status && !sudokuval_accept_json(at, '}')) {
        const extent key = sudokuval_skip_json_key(at);
        if (at->status) {
            return;
        }
        const json_value value = sudokuval_skip_json_value(at, depth + 1);
        const value_tag tag = tag_of_key(text_of(at->in, key));
        if (tag > object->tag && value.kind == VALUE_STRING) {
            object->tag = tag;
            object->tag_at = (uint32_t)value.text.from;
        }
        end_member(at, '}');
    }
}

/* An array is text if none of its elements may be a board. */
static void skip_array(json_cursor *at, size_t depth, json_value *array) {
    size_t weight = 0;
    size_t heaviest = 0;
    while (!at->status && !sudokuval_accept_json(at, ']')) {
        const json_value next = sudokuval_skip_json_value(at, depth + 1);
        weight += next.weight >= ROW_WEIGHT ? next.weight : 1;
        heaviest = larger(heaviest, next.weight);
        if (next.tag == TAG_ROLE && is_speaker(sudokuval_tag_of(at->in, next))) {
            array->tag = TAG_CHAT;
        }
        end_member(at, ']');
    }

    if (heaviest < BOARD_WEIGHT && !at->status) {
        array->kind = VALUE_TEXT;
        array->weight = weight;
    }
}

json_value sudokuval_skip_json_value(json_cursor *at, size_t depth) {
    const int c = peek(at);
    json_value value = {
        c == '{' ? VALUE_OBJECT : VALUE_LIST, {at->offset, 0}, BOARD_WEIGHT, .count = 1};
    at->values++;

    if (c != '{' && c != '[') {
        value.kind = c == '"' || c == '\'' ? VALUE_STRING : VALUE_SCALAR;
        value.weight = skip_scalar(at);
    } else if (depth == DEEPEST) {
        stop(at, JSON_TOO_DEEP);
    } else if (c == '{') {
        at->offset++;
        skip_object(at, depth, &value);
    } else {
        at->offset++;
        skip_array(at, depth, &value);
    }
    value.text.to = at->offset;
    return value;
}

json_value sudokuval_skip_json_elements(json_cursor *at, size_t depth) {
    json_value all = sudokuval_skip_json_value(at, depth);
    if (at->status || all.weight >= BOARD_WEIGHT) {
        return all;
    }

    /* Very many are parted, but only where whole grids end. */
    while (at->offset < LONGEST_ELEMENTS || all.count % SUDOKUVAL_CELLS > 0) {
        json_cursor ahead = *at;
        if (!sudokuval_accept_json(&ahead, ',') ||
            sudokuval_skip_json_value(&ahead, depth).weight >= BOARD_WEIGHT || ahead.status) {
            break;
        }
        *at = ahead;
        all.kind = VALUE_TEXT;
        all.text.to = at->offset;
        all.count++;
    }
    return all;
}
