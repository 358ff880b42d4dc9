/* Terminals act on control characters, and CI runners on a line that starts with :: or holds ##[.
 */
#include "cli/escape.h"

#include <stdbool.h>
#include <stdio.h>

enum {
    NOT_UTF8 = 0xFFFD
};

typedef struct {
    uint32_t code;
    size_t size;
    bool safe;
} character;

/* Also the characters that break a line or reverse its direction. */
static bool is_control(uint32_t code) {
    return code < ' ' || (code >= 0x7F && code < 0xA0) || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069);
}

static character decode(const char *at) {
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    const character stray = {.code = NOT_UTF8, .size = 1};
    uint32_t code = (unsigned char)*at;
    const size_t more = (size_t)(code >= 0xC0) + (code >= 0xE0) + (code >= 0xF0);
    if (code >= 0x80) {
        if (more == 0 || code > 0xF4) {
            return stray;
        }
        code &= 0x3FU >> more;
    }
    for (size_t i = 1; i <= more; i++) {
        if ((at[i] & 0xC0) != 0x80) {
            return stray;
        }
        code = code << 6 | (at[i] & 0x3F);
    }
    if (code < least[more] || code > 0x10FFFF || code >> 11 == 0x1B) {
        return stray;
    }
    return (character){.code = code, .size = 1 + more, .safe = !is_control(code)};
}

/* Runners pass over any sort of white space before ::. */
static bool may_lead_line(const char *text, const char *at) {
    while (text < at && (*text <= ' ' || *text > '~')) {
        text++;
    }
    return text == at;
}

static character examine(const char *text, const char *at) {
    character next = decode(at);
    /* A colon follows every name, so one at its end makes two. */
    if ((*at == ':' && (at[1] == ':' || at[1] == '\0') && may_lead_line(text, at)) ||
        (*at == '#' && (strncmp(at, "##[", 3) == 0 || strncmp(at, "##vso[", 6) == 0))) {
        next.safe = false;
    }
    return next;
}

static void put_hex(console *out, const char *prefix, int digits, uint32_t value) {
    char escape[16];
    snprintf(escape, sizeof escape, "%s%0*x", prefix, digits, (unsigned)value);
    put(out, escape);
}

/* Writes the start of `text` that needs no closer look, and returns the rest. */
static const char *put_plain(console *out, const char *text) {
    size_t size = 0;
    while (size < 256 && text[size] >= ' ' && text[size] <= '~' && text[size] != ':' &&
           text[size] != '#' && text[size] != '"' && text[size] != '\\') {
        size++;
    }
    put_bytes(out, text, size);
    return text + size;
}

void put_escaped(console *out, const char *text) {
    for (const char *at = put_plain(out, text); *at; at = put_plain(out, at)) {
        const character next = examine(text, at);
        for (const char *end = at + next.size; at < end; at++) {
            if (next.safe) {
                put_bytes(out, at, 1);
            } else {
                put_hex(out, "\\x", 2, (unsigned char)*at);
            }
        }
    }
}

void put_json_string(console *out, const char *text) {
    put(out, "\"");
    for (const char *at = put_plain(out, text); *at; at = put_plain(out, at)) {
        const character next = examine(text, at);
        if (next.safe) {
            put(out, *at == '"' || *at == '\\' ? "\\" : "");
            put_bytes(out, at, next.size);
        } else {
            put_hex(out, "\\u", 4, next.code);
        }
        at += next.size;
    }
    put(out, "\"");
}
