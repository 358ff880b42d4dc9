#include "read/scan/token.h"

#include "base/utf8.h"

enum {
    ESC = 0x1B,
    LONGEST_LINK = 512,  /* how far back a % looks for the start of one */
    LONGEST_ENTITY = 10, /* &#x10FFFF; */
    LONGEST_ESCAPE = 40, /* a terminal's foreground and background colour */

    /* What an escape may stand for, besides a character: */
    NO_ESCAPE = 0x110000,
    NO_CHARACTER
};

/* The first range that holds a character decides. */
static const struct {
    uint32_t first;
    uint32_t last;
    char plain;
} plain_forms[] = {
    {0x00A0, 0x00A0, ' '}, {0x2000, 0x200B, ' '}, {0x202F, 0x202F, ' '},  {0x3000, 0x3000, ' '},
    {0x2010, 0x2015, '-'}, {0x2212, 0x2212, '-'}, {0x2018, 0x2019, '\''}, {0x201C, 0x201D, '"'},
    {0x2500, 0x2501, '-'}, {0x2504, 0x2505, '-'}, {0x2508, 0x2509, '-'},  {0x2550, 0x2550, '-'},
    {0x2502, 0x250B, '|'}, {0x254E, 0x254F, '|'}, {0x2551, 0x2551, '|'},  {0x2500, 0x257F, '+'},
    {0x2022, 0x2022, '>'}, {0x3002, 0x3002, ':'}, {0x00B7, 0x00B7, '.'},
};

static char plain_form(folded_line *line, uint32_t code) {
    code -= code >= 0xFF01 && code <= 0xFF5E ? 0xFF01 - '!' : 0; /* full-width */
    if (code < 0x80) {
        return (char)code;
    }
    for (size_t i = 0; i < sizeof plain_forms / sizeof *plain_forms; i++) {
        if (code >= plain_forms[i].first && code <= plain_forms[i].last) {
            return plain_forms[i].plain;
        }
    }
    const bool is_capital = code >= 0xC0 && code <= 0xDE; /* so that names match in any case */
    const uint32_t slot = (is_capital ? code | 0x20 : code) % NON_ASCII;
    line->codes[slot] = code;
    return (char)(NON_ASCII | slot);
}

static uint32_t read_code(span digits, uint32_t base) {
    uint32_t code = 0;
    for (size_t i = 0; i < digits.size && code < NO_ESCAPE; i++) {
        const size_t digit = find_text((span){"0123456789abcdef", base},
                                       (const char[]){to_lower(digits.at[i]), '\0'});
        code = digit < base ? code * base + (uint32_t)digit : NO_ESCAPE;
    }
    return code > 0 && code < NO_ESCAPE ? code : NO_ESCAPE;
}

static bool starts_escape(char c) {
    return c == '\\' || c == '&' || c == '%' || c == ESC;
}

/* Each of these takes what follows the first character of an escape. */

static uint32_t read_backslash(span rest) {
    static const char letters[] = "nrt\\\"'/";
    const char *letter = rest.size == 1 ? strchr(letters, rest.at[0]) : NULL;
    if (letter) {
        return (uint32_t) "\n \t\\\"'/"[letter - letters];
    }
    const bool is_hex = rest.at[0] == 'u' ? rest.size == 5 : rest.at[0] == 'x' && rest.size == 3;
    const uint32_t code = is_hex ? read_code(span_from(rest, 1), 16) : NO_ESCAPE;
    const bool is_mangled = code == NO_ESCAPE && is_hex && count_of(rest, DIGITS) > 2 &&
                            !starts_escape(rest.at[rest.size - 1]);
    return is_mangled ? REPLACEMENT_CHARACTER : code;
}

static uint32_t read_entity(span rest) {
    static const char *const names[] = {"quot;", "apos;", "nbsp;", "amp;", "lt;", "gt;"};
    if (rest.at[rest.size - 1] != ';') {
        return NO_ESCAPE;
    }
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        if (starts_with(rest, names[i])) {
            return (uint32_t) "\"' &<>"[i];
        }
    }
    const span number = {rest.at, rest.size - 1};
    if (starts_with(number, "#x")) {
        return read_code(span_from(number, 2), 16);
    }
    return starts_with(number, "#") ? read_code(span_from(number, 1), 10) : NO_ESCAPE;
}

static uint32_t read_escape(span before, span escape) {
    const span rest = span_from(escape, 1);
    switch (rest.size > 0 ? escape.at[0] : '\0') {
    case '\\':
        return read_backslash(rest);
    case '&':
        return read_entity(rest);
    case '%':
        /* Before two digits and outside a link, it is more likely a slip. */
        before = span_from(before, before.size - smaller(before.size, LONGEST_LINK));
        const bool is_escape = rest.size == 2 && (!is_only(rest, DIGITS) || holds(before, "?") ||
                                                  holds(before, "://"));
        return is_escape ? read_code(rest, 16) : NO_ESCAPE;
    case ESC:
        return rest.at[0] == '[' && is_letter(rest.at[rest.size - 1]) ? NO_CHARACTER : NO_ESCAPE;
    default:
        return NO_ESCAPE;
    }
}

/* Where the last escape before `end` may start, or else `end`. */
static size_t find_escape(const char *text, size_t end) {
    for (size_t i = end; i-- > 0 && end - i <= LONGEST_ESCAPE;) {
        if (starts_escape(text[i])) {
            return i;
        }
    }
    return end;
}

/* Adds a character. If that completes an escape, what it stands for takes its place, and may in
 * turn complete an outer one. Returns whether an escape may still be open. */
static bool add_character(fold_buffer *to, folded_line *line, uint32_t code, uint32_t column) {
    for (;;) {
        const size_t start = find_escape(to->text.at, to->text.count);
        to->columns.at[to->text.count] = column;
        to->text.at[to->text.count++] = plain_form(line, code);
        const char first = to->text.at[start];
        const bool is_open = first == ESC || starts_escape(to->text.at[to->text.count - 1]) ||
                             (starts_escape(first) && to->text.count - start < LONGEST_ENTITY);
        code = read_escape((span){to->text.at, start},
                           (span){to->text.at + start, to->text.count - start});
        if (code == NO_ESCAPE) {
            return is_open;
        }
        column = to->columns.at[start];
        to->text.count = start;
        if (code == NO_CHARACTER) {
            return true;
        }
    }
}

static size_t count_plain(span text) {
    size_t count = 0;
    for (; count < text.size; count += BLOCK_SIZE) {
        const block bytes = load_block(text.at + count);
        const block others = ~(between(bytes, ' ', '~') | equal_to(bytes, '\t')) |
                             equal_to(bytes, '\\') | between(bytes, '%', '&');
        if (bits_of(others)) {
            count += first_of(others);
            break;
        }
    }
    return smaller(count, text.size);
}

/* Notebooks store text as a list of lines, so what joins two strings belongs to the line end. */
static size_t joint_size(span text) {
    if (!starts_with(text, "\",")) {
        return 0;
    }
    const size_t size = 2 + count_leading(span_from(text, 2), " \t\r\n");
    return char_at(text, size) == '"' ? size + 1 : 0;
}

/* Returns how many bytes it used: all before a real line end, or all up to the next line. */
static size_t fold_into(fold_buffer *to, span text, folded_line *line) {
    uint32_t column = 0;
    bool is_open = false;
    for (size_t used = 0; used < text.size; column++) {
        const size_t plain = is_open ? 0 : count_plain(span_from(text, used));
        to->columns.count = to->text.count;
        if (!RESERVE(to->text, plain + 1, to->memory) ||
            !RESERVE(to->columns, plain + 1, to->memory)) {
            break;
        }
        for (const size_t end = used + plain; used < end; to->text.count++) {
            to->text.at[to->text.count] = text.at[used++];
            to->columns.at[to->text.count] = column++;
        }
        if (used == text.size || is_line_end((unsigned char)text.at[used])) {
            return used;
        }
        const utf8_character next = decode_utf8(text.at + used, text.size - used);
        used += next.size;
        if (next.code == 0xFEFF) { /* the byte-order mark of a file that was appended */
            column--;
            continue;
        }
        is_open = add_character(to, line, next.code, column);
        if (to->text.count > 0 && to->text.at[to->text.count - 1] == '\n') {
            to->text.count--;
            return used + joint_size(span_from(text, used));
        }
    }
    return text.size;
}

void sudokuval_fold_line(fold_buffer *to, span *text, sudokuval_place *place, folded_line *line) {
    size_t used = count_plain(*text);
    line->start = *place;
    line->text = (span){text->at, used};
    line->columns = NULL;
    if (starts_with(span_from(*text, used), "\\n")) {
        used += 2 + joint_size(span_from(*text, used + 2));
    } else if (used < text->size && !is_line_end((unsigned char)text->at[used])) {
        used = fold_into(to, *text, line);
        line->text = (span){to->text.count > 0 ? to->text.at : "", to->text.count};
        line->columns = to->columns.at;
        to->text.count = to->columns.count = 0;
    }
    used += char_at(*text, used) == '\r';
    used += char_at(*text, used) == '\n';
    if (used < text->size) {
        *place = sudokuval_place_after(*place, (span){text->at, used});
    }
    *text = span_from(*text, used);
}
