#include "read/text/escapes.h"

enum {
    NO_ESCAPE = 0x110000, /* beyond Unicode */
    LONGEST_ENTITY_NUMBER = 7
};

/* Takes from `least` to `most` digits. Returns their value, or NO_ESCAPE. */
static uint32_t take_number(span *rest, uint32_t base, size_t least, size_t most) {
    static const char digits[] = "0123456789abcdef";
    uint32_t value = 0;
    size_t count = 0;
    for (; count < most && !is_empty(*rest); count++, rest->start++) {
        const char *digit = memchr(digits, lower_case(*rest->start), base);
        if (!digit) {
            break;
        }
        value = value * base + (uint32_t)(digit - digits);
    }
    return count >= least && value < NO_ESCAPE ? value : NO_ESCAPE;
}

static uint32_t take_utf16(span *rest) {
    const uint32_t first = take_number(rest, 16, 4, 4);
    if (is_high_surrogate(first) && starts_with(*rest, "\\u")) {
        span after = {rest->start + 2, rest->end};
        const uint32_t second = take_number(&after, 16, 4, 4);
        if (is_low_surrogate(second)) {
            *rest = after;
            return join_surrogates(first, second);
        }
    }
    return first;
}

/* These take what follows the escape's first byte. */

static uint32_t take_backslash(span *rest) {
    static const char letters[] = "nrtbf/\"'\\";
    static const char meanings[] = "\n\r\t  /\"'\\";
    const char letter = take_one_of(rest, "nrtbf/\"'\\ux");
    switch (letter) {
    case '\0':
        return NO_ESCAPE;
    case 'u':
        return take_utf16(rest);
    case 'x':
        return take_number(rest, 16, 2, 2);
    default:
        return (uint32_t)meanings[strchr(letters, letter) - letters];
    }
}

static bool take_joint(span *rest) {
    if (!starts_with(*rest, "n\",")) {
        return false;
    }
    rest->start += strlen("n\",");
    take_all(rest, BLANK | LINE_END);
    return take_one_of(rest, "\"");
}

static uint32_t take_entity(span *rest) {
    static const struct {
        const char *name;
        char meaning;
    } entities[] = {{"quot;", '"'}, {"apos;", '\''}, {"amp;", '&'},
                    {"lt;", '<'},   {"gt;", '>'},    {"nbsp;", ' '}};
    if (take_one_of(rest, "#")) {
        const uint32_t base = take_one_of(rest, "xX") ? 16 : 10;
        const uint32_t code = take_number(rest, base, 1, LONGEST_ENTITY_NUMBER);
        return take_one_of(rest, ";") ? code : NO_ESCAPE;
    }
    for (size_t i = 0; i < sizeof entities / sizeof *entities; i++) {
        if (starts_with(*rest, entities[i].name)) {
            rest->start += strlen(entities[i].name);
            return (uint32_t)entities[i].meaning;
        }
    }
    return NO_ESCAPE;
}

/* Each byte of a character has an escape of its own. */
static uint32_t take_percent(span *rest) {
    char bytes[LONGEST_UTF8];
    const char *ends[LONGEST_UTF8];
    size_t count = 0;
    span ahead = *rest;
    do {
        const uint32_t byte = take_number(&ahead, 16, 2, 2);
        if (byte == NO_ESCAPE) {
            break;
        }
        bytes[count] = (char)byte;
        ends[count++] = ahead.start;
    } while (count < LONGEST_UTF8 && take_one_of(&ahead, "%"));
    if (count == 0) {
        return NO_ESCAPE;
    }
    const character first = sudokuval_decode(bytes, count);
    rest->start = ends[first.size - 1];
    return first.code;
}

static uint32_t take_escape(char first, span *rest, escapes used) {
    switch (first) {
    case '\\':
        if ((used & ESCAPES_JOINT) && take_joint(rest)) {
            return '\n';
        }
        return used & ESCAPES_BACKSLASH ? take_backslash(rest) : NO_ESCAPE;
    case '&':
        return used & ESCAPES_ENTITY ? take_entity(rest) : NO_ESCAPE;
    case '%':
        return used & ESCAPES_PERCENT ? take_percent(rest) : NO_ESCAPE;
    case '+':
        return used & ESCAPES_PLUS ? ' ' : NO_ESCAPE;
    case '"':
        return (used & ESCAPES_DOUBLED_QUOTE) && take_one_of(rest, "\"") ? '"' : NO_ESCAPE;
    case '\r':
        return take_one_of(rest, "\n") ? '\n' : NO_ESCAPE;
    default:
        return NO_ESCAPE;
    }
}

character sudokuval_unescape(span text, escapes used) {
    if (used == ESCAPES_BACKSLASH && starts_with(text, "\\n")) {
        return (character){'\n', 2, '\n'}; /* by far the commonest */
    }
    span rest = {text.start + 1, text.end};
    uint32_t code = take_escape(*text.start, &rest, used);
    if (code == NO_ESCAPE) {
        return sudokuval_decode(text.start, length_of(text));
    }
    if (code == 0 || is_surrogate(code)) {
        code = REPLACEMENT_CHARACTER;
    }
    return (character){code, (uint8_t)(rest.start - text.start), sudokuval_fold_code(code)};
}

size_t sudokuval_count_escapes(span text, escapes used) {
    size_t count = 0;
    while ((text.start = find(text, ESCAPE)) < text.end) {
        const size_t size = sudokuval_unescape(text, used).size;
        count += size > 1;
        text.start += size;
    }
    return count;
}

size_t sudokuval_unescape_text(span text, escapes used, char *out, size_t room) {
    size_t size = 0;
    while (!is_empty(text) && size + LONGEST_UTF8 <= room) {
        if (in_class(*text.start, ESCAPE | QUOTE | UNFOLDED)) {
            const character next = sudokuval_unescape(text, used);
            size += sudokuval_encode(next.code, out + size);
            text.start += next.size;
        } else {
            out[size++] = *text.start++;
        }
    }
    return size;
}
