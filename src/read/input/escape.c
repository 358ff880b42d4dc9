#include "read/input/escape.h"

static const size_t LONGEST_LINK = 512;    /* how far back a % looks for the start of one */
static const size_t FEWEST_IN_MANGLED = 3; /* digits; with fewer it may be a word, as in \users */

static uint32_t read_code(span digits, uint32_t base) {
    static const char all_digits[] = "0123456789abcdef";
    uint32_t code = 0;
    for (size_t i = 0; i < digits.size && code < NO_ESCAPE; i++) {
        const char *digit = memchr(all_digits, to_lower(digits.at[i]), base);
        if (!digit) {
            return NO_ESCAPE;
        }
        code = code * base + (uint32_t)(digit - all_digits);
    }
    return code > 0 && code < NO_ESCAPE ? code : NO_ESCAPE;
}

/* Each of these takes what follows the first character of an escape. */

static uint32_t read_backslash_letter(char letter) {
    switch (letter) {
    case 'n':
        return '\n';
    case 'r':
        return ' ';
    case 't':
        return '\t';
    default:
        return is_one_of(letter, "\\\"'/") ? (uint32_t)letter : NO_ESCAPE;
    }
}

static uint32_t read_backslash(span rest) {
    if (rest.size == 1) {
        return read_backslash_letter(rest.at[0]);
    }
    const bool is_hex = (rest.at[0] == 'u' && rest.size == strlen("u0031")) ||
                        (rest.at[0] == 'x' && rest.size == strlen("x31"));
    if (!is_hex) {
        return NO_ESCAPE;
    }

    /* A mangled one, such as \u00z1, is still one character, or its digits would pass for cells. */
    const uint32_t code = read_code(span_from(rest, 1), 16);
    if (code == NO_ESCAPE && count_of(rest, DIGITS) >= FEWEST_IN_MANGLED &&
        !starts_escape(last_of(rest))) {
        return REPLACEMENT_CHARACTER;
    }
    return code;
}

static uint32_t read_entity(span rest) {
    static const struct {
        const char *name;
        char character;
    } entities[] = {{"quot;", '"'}, {"apos;", '\''}, {"nbsp;", ' '},
                    {"amp;", '&'},  {"lt;", '<'},    {"gt;", '>'}};
    if (last_of(rest) != ';') {
        return NO_ESCAPE;
    }
    for (size_t i = 0; i < sizeof entities / sizeof *entities; i++) {
        if (starts_with(rest, entities[i].name)) {
            return (uint32_t)entities[i].character;
        }
    }

    const span number = head_of(rest, rest.size - 1);
    if (starts_with(number, "#x")) {
        return read_code(span_from(number, 2), 16);
    }
    if (starts_with(number, "#")) {
        return read_code(span_from(number, 1), 10);
    }
    return NO_ESCAPE;
}

static uint32_t read_percent(span before, span rest) {
    if (rest.size != 2) {
        return NO_ESCAPE;
    }
    /* Before two digits and outside a link, it is more likely a slip. */
    before = tail_of(before, LONGEST_LINK);
    if (is_only(rest, DIGITS) && !holds(before, "?") && !holds(before, "://")) {
        return NO_ESCAPE;
    }
    return read_code(rest, 16);
}

utf8_character sudokuval_read_character(span text) {
    char bytes[4];
    size_t count = 0;
    for (span rest = text; count < sizeof bytes && rest.size >= 3 && rest.at[0] == '%';
         rest = span_from(rest, 3)) {
        bytes[count++] = (char)(read_code(slice(rest, 1, 3), 16) & 0xFF);
    }

    if (count > 1) {
        const utf8_character escaped = decode_utf8(bytes, count);
        if (escaped.size > 1) {
            return (utf8_character){escaped.code, 3 * escaped.size};
        }
    }
    return decode_utf8(text.at, text.size);
}

uint32_t sudokuval_read_escape(span before, span escape) {
    if (escape.size < 2) {
        return NO_ESCAPE;
    }
    const span rest = span_from(escape, 1);
    switch (escape.at[0]) {
    case '\\':
        return read_backslash(rest);
    case '&':
        return read_entity(rest);
    case '%':
        return read_percent(before, rest);
    case ESC:
        if (rest.at[0] == '[' && is_letter(last_of(rest))) {
            return NO_CHARACTER;
        }
        return NO_ESCAPE;
    default:
        return NO_ESCAPE;
    }
}
