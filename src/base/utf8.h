/* The project's one UTF-8 decoder and encoder. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    uint32_t code;
    size_t size; /* in bytes */
} utf8_character;

static const uint32_t REPLACEMENT_CHARACTER = 0xFFFD;

static inline bool is_high_surrogate(uint32_t code) {
    return code >= 0xD800 && code <= 0xDBFF;
}

static inline bool is_low_surrogate(uint32_t code) {
    return code >= 0xDC00 && code <= 0xDFFF;
}

static inline uint32_t join_surrogates(uint32_t high, uint32_t low) {
    return 0x10000 + ((high & 0x3FF) << 10) + (low & 0x3FF);
}

/* Whether the byte goes on with a character, and does not start one. */
static inline bool is_continuation(char byte) {
    return (byte & 0xC0) == 0x80;
}

/* How many bytes the character takes. */
static inline size_t utf8_size(uint32_t code) {
    if (code < 0x800) {
        return code < 0x80 ? 1 : 2;
    }
    return code < 0x10000 ? 3 : 4;
}

/* Stores up to four bytes, and returns how many. */
static inline size_t encode_utf8(uint32_t code, char *bytes) {
    static const uint8_t lead_of_size[] = {0, 0, 0xC0, 0xE0, 0xF0};
    const size_t size = utf8_size(code);
    for (size_t i = size - 1; i > 0; i--) {
        bytes[i] = (char)(0x80 | (code & 0x3F));
        code >>= 6;
    }
    bytes[0] = (char)(lead_of_size[size] | code);
    return size;
}

/* Decodes the first character of `bytes`, of which there is at least one. What is malformed,
 * overlong, a surrogate or past U+10FFFF gives REPLACEMENT_CHARACTER with a size of 1. */
static inline utf8_character decode_utf8(const char *bytes, size_t size) {
    const utf8_character malformed = {REPLACEMENT_CHARACTER, 1};
    const uint8_t lead = (uint8_t)bytes[0];
    if (lead < 0x80) {
        return (utf8_character){lead, 1};
    }

    size_t length = 2;
    if (lead >= 0xE0) {
        length = lead < 0xF0 ? 3 : 4;
    }
    if (lead < 0xC0 || lead > 0xF7 || length > size) {
        return malformed;
    }

    uint32_t code = lead & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if (!is_continuation(bytes[i])) {
            return malformed;
        }
        code = code << 6 | ((uint8_t)bytes[i] & 0x3FU);
    }
    const bool is_surrogate = is_high_surrogate(code) || is_low_surrogate(code);
    if (utf8_size(code) != length || is_surrogate || code > 0x10FFFF) {
        return malformed;
    }
    return (utf8_character){code, length};
}

/* Also the characters that break a line or reverse its direction, and a malformed byte. */
static inline bool is_unprintable(utf8_character it) {
    const bool is_control = it.code < ' ' || (it.code >= 0x7F && it.code < 0xA0);
    return is_control || (it.code >= 0x2028 && it.code <= 0x202E) ||
           (it.code >= 0x2066 && it.code <= 0x2069) ||
           (it.code == REPLACEMENT_CHARACTER && it.size == 1);
}

/* A message may quote any input, and must be one line of UTF-8. */
static inline void make_printable(char *message) {
    while (*message >= ' ' && *message <= '~') {
        message++;
    }
    for (size_t left = strlen(message); left > 0;) {
        const utf8_character next = decode_utf8(message, left);
        if (is_unprintable(next)) {
            memset(message, next.code == '\t' ? ' ' : '?', next.size);
        }
        message += next.size;
        left -= next.size;
    }
}
