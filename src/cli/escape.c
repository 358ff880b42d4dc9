#include "cli/escape.h"

#include <inttypes.h>
#include <string.h>

#include "base/utf8.h"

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

void put_escaped(FILE *out, const char *text, report_format format) {
    const bool as_json = format == FORMAT_JSON;
    const char *end = text + strlen(text);
    const char *unwritten = text;
    for (const char *at = text; at < end;) {
        const utf8_character next = decode_utf8(at, (size_t)(end - at));
        const bool is_special = as_json && (*at == '"' || *at == '\\');
        if (is_special || is_unprintable(next) || starts_runner_command(text, at)) {
            fwrite(unwritten, 1, (size_t)(at - unwritten), out);
            put_escape(out, at, next, as_json);
            unwritten = at + next.size;
        }
        at += next.size;
    }
    fwrite(unwritten, 1, (size_t)(end - unwritten), out);
}
