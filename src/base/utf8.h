/* The project's one UTF-8 decoder. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint32_t code;
    size_t size; /* in bytes */
} utf8_character;

static const uint32_t REPLACEMENT_CHARACTER = 0xFFFD;

/* Decodes the first character of `bytes`, of which there is at least one. What is malformed,
 * overlong, a surrogate or past U+10FFFF gives REPLACEMENT_CHARACTER with a size of 1. */
static inline utf8_character decode_utf8(const char *bytes, size_t size) {
    static const uint32_t least_of_length[] = {0, 0, 0x80, 0x800, 0x10000};
    const utf8_character malformed = {REPLACEMENT_CHARACTER, 1};
    const uint8_t lead = (uint8_t)bytes[0];
    if (lead < 0x80) {
        return (utf8_character){lead, 1};
    }
    const size_t length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    if (lead < 0xC0 || lead > 0xF7 || length > size) {
        return malformed;
    }
    uint32_t code = lead & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        const uint8_t next = (uint8_t)bytes[i];
        if ((next & 0xC0) != 0x80) {
            return malformed;
        }
        code = code << 6 | (next & 0x3FU);
    }
    const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
    if (code < least_of_length[length] || is_surrogate || code > 0x10FFFF) {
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
