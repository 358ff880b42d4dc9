#include "read/input/fold.h"

#include "base/utf8.h"
#include "read/input/escape.h"

static const size_t LONGEST_ENTITY = 10; /* &#x10FFFF; */
static const size_t LONGEST_ESCAPE = 40; /* a terminal's foreground and background colour */
static const uint32_t BYTE_ORDER_MARK = 0xFEFF;

/* The first range that holds a character decides. */
static const struct {
    uint32_t first;
    uint32_t last;
    char plain;
} plain_forms[] = {
    {0x00A0, 0x00A0, ' '},  /* no-break space */
    {0x2000, 0x200B, ' '},  /* spaces of set widths, down to none */
    {0x202F, 0x202F, ' '},  /* narrow no-break space */
    {0x3000, 0x3000, ' '},  /* ideographic space */
    {0x2010, 0x2015, '-'},  /* hyphens and dashes */
    {0x2212, 0x2212, '-'},  /* minus sign */
    {0x2018, 0x2019, '\''}, /* curly single quotes */
    {0x201C, 0x201D, '"'},  /* curly double quotes */
    {0x2500, 0x2501, '-'},  /* horizontal lines: light and heavy */
    {0x2504, 0x2505, '-'},  /* in three dashes */
    {0x2508, 0x2509, '-'},  /* in four dashes */
    {0x2550, 0x2550, '-'},  /* double */
    {0x2502, 0x250B, '|'},  /* vertical lines: solid, and in three or four dashes */
    {0x254E, 0x254F, '|'},  /* in two dashes */
    {0x2551, 0x2551, '|'},  /* double */
    {0x2500, 0x257F, '+'},  /* all other box drawing, such as corners and crossings */
    {0x2022, 0x2022, '>'},  /* bullet, which must not pass for an empty mark */
    {0x3002, 0x3002, ':'},  /* ideographic full stop, likewise */
    {0x00B7, 0x00B7, '.'},  /* middle dot */
};

static char plain_form(folded_line *line, uint32_t code) {
    if (code < 0x80) {
        return (char)code;
    }
    if (code >= 0xFF01 && code <= 0xFF5E) { /* full-width */
        return (char)(code - 0xFF01 + '!');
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

/* ---- Characters that may be part of an escape ---- */

/* Where the last escape in the text may start, or else its size. */
static size_t find_escape(span text) {
    for (size_t back = 1; back <= text.size && back <= LONGEST_ESCAPE; back++) {
        if (starts_escape(text.at[text.size - back])) {
            return text.size - back;
        }
    }
    return text.size;
}

static bool may_be_unfinished(span escape) {
    return escape.at[0] == ESC || starts_escape(last_of(escape)) ||
           (starts_escape(escape.at[0]) && escape.size < LONGEST_ENTITY);
}

/* Adds a character. If that completes an escape, what it stands for takes its place, and may in
 * turn complete an outer one. Returns whether an escape may still be open. */
static bool add_character(fold_buffer *to, folded_line *line, uint32_t code, uint32_t column) {
    while (code != NO_CHARACTER) {
        const size_t start = find_escape((span){to->text.at, to->text.count});
        to->columns.at[to->text.count] = column;
        to->text.at[to->text.count++] = plain_form(line, code);

        const span escape = {to->text.at + start, to->text.count - start};
        code = sudokuval_read_escape((span){to->text.at, start}, escape);
        if (code == NO_ESCAPE) {
            return may_be_unfinished(escape);
        }
        column = to->columns.at[start];
        to->text.count = start;
    }
    return true;
}

/* ---- Lines ---- */

/* How many of the first bytes need no folding. */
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

static bool ends_line(span text, size_t offset) {
    return offset == text.size || is_line_end((unsigned char)text.at[offset]);
}

/* Leaves room for one more character. Returns false if memory is short. */
static bool append_plain(fold_buffer *to, span plain, uint32_t column) {
    to->columns.count = to->text.count;
    if (!RESERVE(to->text, plain.size + 1, to->memory) ||
        !RESERVE(to->columns, plain.size + 1, to->memory)) {
        return false;
    }

    char *text = to->text.at + to->text.count;
    uint32_t *columns = to->columns.at + to->text.count;
    for (size_t i = 0; i < plain.size; i++) {
        text[i] = plain.at[i];
        columns[i] = column + (uint32_t)i;
    }
    to->text.count += plain.size;
    return true;
}

/* Returns how many bytes it used: all before a real line end, or all up to the next line. */
static size_t fold_into(fold_buffer *to, span text, folded_line *line) {
    uint32_t column = 0;
    bool is_in_escape = false;
    for (size_t used = 0; used < text.size;) {
        span plain = {text.at + used, 0};
        if (!is_in_escape) {
            plain.size = count_plain(span_from(text, used));
        }
        if (!append_plain(to, plain, column)) {
            break;
        }
        used += plain.size;
        column += (uint32_t)plain.size;
        if (ends_line(text, used)) {
            return used;
        }

        const utf8_character next = sudokuval_read_character(span_from(text, used));
        const uint32_t width = text.at[used] == '%' ? (uint32_t)next.size : 1; /* in columns */
        used += next.size;
        if (next.code == BYTE_ORDER_MARK) { /* of a file that was appended */
            continue;
        }
        is_in_escape = add_character(to, line, next.code, column);
        column += width;
        if (last_of((span){to->text.at, to->text.count}) == '\n') { /* an escaped line end */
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
    } else if (!ends_line(*text, used)) {
        used = fold_into(to, *text, line);
        line->text = (span){to->text.count > 0 ? to->text.at : "", to->text.count};
        line->columns = to->columns.at;
        to->text.count = 0;
        to->columns.count = 0;
    }

    const span rest = without_start(without_start(span_from(*text, used), "\r"), "\n");
    if (rest.size > 0) {
        *place = sudokuval_place_after(*place, head_of(*text, text->size - rest.size));
    }
    *text = rest;
}
