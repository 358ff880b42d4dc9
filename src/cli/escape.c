#include "cli/escape.h"

#include <inttypes.h>
#include <string.h>

#include "core/utf8.h"

/* Also the characters that break a line or reverse its direction. */
static bool is_control(uint32_t code) {
    return code < ' ' || (code >= 0x7F && code < 0xA0) || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069);
}

/* Runners pass over any sort of white space before ::. */
static bool may_lead_line(const char *text, const char *at) {
    while (text < at && (*text <= ' ' || *text > '~')) {
        text++;
    }
    return text == at;
}

static bool starts_runner_command(const char *text, const char *at) {
    if (*at == ':') { /* a colon follows every name, so one at its end makes two */
        return (at[1] == ':' || at[1] == '\0') && may_lead_line(text, at);
    }
    return *at == '#' && (strncmp(at, "##[", 3) == 0 || strncmp(at, "##vso[", 6) == 0);
}

static void put_escape(FILE *out, const char *at, utf8_character next, bool as_json) {
    if (!as_json) {
        for (size_t i = 0; i < next.size; i++) {
            fprintf(out, "\\x%02x", (unsigned char)at[i]);
        }
    } else if (*at == '"' || *at == '\\') {
        fprintf(out, "\\%c", *at);
    } else {
        fprintf(out, "\\u%04" PRIx32, next.code);
    }
}

static void put_safely(FILE *out, const char *text, bool as_json) {
    const char *end = text + strlen(text);
    const char *unwritten = text;
    for (const char *at = text; at < end;) {
        const utf8_character next = decode_utf8(at, (size_t)(end - at));
        const bool is_malformed = next.code == REPLACEMENT_CHARACTER && next.size == 1;
        if (is_malformed || is_control(next.code) || starts_runner_command(text, at) ||
            (as_json && (*at == '"' || *at == '\\'))) {
            fwrite(unwritten, 1, (size_t)(at - unwritten), out);
            put_escape(out, at, next, as_json);
            unwritten = at + next.size;
        }
        at += next.size;
    }
    fwrite(unwritten, 1, (size_t)(end - unwritten), out);
}

void put_escaped(FILE *out, const char *text) {
    put_safely(out, text, false);
}

void put_json_escaped(FILE *out, const char *text) {
    put_safely(out, text, true);
}
