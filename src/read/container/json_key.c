#include "read/container/json_key.h"

#include <stdio.h>

#include "base/utf8.h"
#include "read/container/field.h"
#include "read/container/json_syntax.h"
#include "read/input/escape.h"

static const size_t LONGEST_LIST = 160; /* so that it fits in a message */
static const size_t UNICODE_ESCAPE = 6; /* \u7532 */

/* Reads the escape that starts the text, and moves past it. A lone backslash stands for itself. */
static uint32_t take_escape(span *text) {
    const span escape = head_of(*text, starts_with(*text, "\\u") ? UNICODE_ESCAPE : 2);
    const uint32_t code = sudokuval_read_escape(span_of(""), escape);
    *text = span_from(*text, code == NO_ESCAPE ? 1 : escape.size);
    return code == NO_ESCAPE ? '\\' : code;
}

span sudokuval_decode_key(span key, key_buffer *buffer) {
    if (!holds(key, "\\")) {
        return key;
    }
    size_t size = 0;
    while (key.size > 0 && size <= SUDOKUVAL_LONGEST_NAME) {
        if (key.at[0] != '\\') {
            buffer->bytes[size++] = key.at[0];
            key = span_from(key, 1);
            continue;
        }
        uint32_t code = take_escape(&key);
        if (is_high_surrogate(code) && starts_with(key, "\\u")) {
            code = join_surrogates(code, take_escape(&key));
        }
        size += encode_utf8(code, buffer->bytes + size);
    }
    return (span){buffer->bytes, size};
}

const char *sudokuval_list_keys(input *in, size_t offset, key_buffer *buffer) {
    json_cursor at = {in, .offset = offset};
    size_t size = 0;
    buffer->bytes[0] = '\0';
    if (!sudokuval_accept_json(&at, '{')) {
        return buffer->bytes;
    }

    while (!at.status && size < LONGEST_LIST && !sudokuval_accept_json(&at, '}')) {
        const extent key_at = sudokuval_skip_json_key(&at);
        sudokuval_skip_json_value(&at, 0);
        sudokuval_accept_json(&at, ',');

        key_buffer decoded;
        const span key = sudokuval_decode_key(text_of(in, key_at), &decoded);
        size += (size_t)snprintf(buffer->bytes + size, sizeof buffer->bytes - size, "%s'%.*s'",
                                 size > 0 ? ", " : "", (int)smaller(key.size, LONGEST_SHOWN_NAME),
                                 key.at);
    }
    return buffer->bytes;
}
