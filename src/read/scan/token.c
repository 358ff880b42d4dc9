#include "read/scan/token.h"

#include "read/scan/fold.h"

enum {
    LONGEST_TOKEN = 4096, /* keeps time linear, as it is measured again after each board in it */
    CELLS_PER_SLIP = 8,   /* with more letters than that, a long token is a hash or a word */
    NEARLY_A_BOARD = 72   /* characters; a shorter token with a word in it is a path or a name */
};

/* A letter, or any character beyond ASCII. */
static bool is_alphabetic(char c) {
    return is_letter(c) || (c & NON_ASCII);
}

/* A sign that parts nothing, so that among cells it can only be a slip. */
static bool is_stray_sign(char c) {
    return c == '%' || c == '$' || c == '@' || c == '^' || c == '~';
}

bool sudokuval_is_null_word(span text) {
    static const char *const words[] = {"null",      "nullptr", "none", "nil",
                                        "undefined", "na",      "nan",  NULL};
    return is_listed(text, words);
}

/* Whether `rest` can follow a digit and leave its value as it is: 5.0, 5e+00, 50e-1, 5u8. */
static bool keeps_value(span rest) {
    static const char *const types[] = {"u",   "l",   "f",   "ul",  "u8",    "i8", "u16", "i16",
                                        "u32", "i32", "u64", "i64", "usize", "n",  NULL};
    const size_t zeros = count_leading(rest, "0");
    rest = span_from(rest, zeros);
    if (starts_with(rest, ".")) {
        rest = span_from(rest, 1 + count_leading(span_from(rest, 1), "0"));
    }
    if (rest.size > 1 && to_lower(rest.at[0]) == 'e') {
        const span power = trim(span_from(rest, 1), zeros > 0 ? "" : "+-0");
        return zeros > 0 ? power.size == 2 && power.at[0] == '-' && power.at[1] == '0' + (int)zeros
                         : power.size == 0;
    }
    return zeros == 0 && (rest.size == 0 || is_listed(trim(rest, "_"), types));
}

/* The mark of text that spells exactly one cell, or else 0. */
static char spelled_cell(span text) {
    const span inner = trim(text, holds(text, "**") ? "*" : "_");
    if (inner.size == 1 && text.size > 2 && text.size < 6 && text.size != 4) {
        text = inner; /* it is bold, or at an end of bold text */
    }
    if (text.size == 1) {
        return (char)(is_cell(text.at[0]) ? text.at[0] : MARK_BAD);
    }
    if (starts_with(text, "0x") && text.size > 2) {
        text = span_from(text, starts_with(text, "0x0") && text.size == 4 ? 3 : 2);
    }
    if (is_digit(text.at[0]) && keeps_value(span_from(text, 1))) {
        return text.at[0];
    }
    const bool is_minus_one = starts_with(text, "-1") && keeps_value(span_from(text, 2));
    return is_minus_one || sudokuval_is_null_word(text) ? MARK_NULL : 0;
}

static char number_mark(span text) {
    for (size_t i = 0; i < text.size; i++) {
        if (!is_filled(text.at[i]) || (i > 0 && text.at[i] <= text.at[i - 1])) {
            return MARK_NUMBER;
        }
    }
    return MARK_PENCIL;
}

/* The power of ten of a number such as 5.3E+80, or else a span of no size. */
static span exponent_of(span text) {
    const span rest = span_from(text, count_leading(text, DIGITS "."));
    const bool is_one = is_digit(text.at[0]) && to_lower(char_at(rest, 0)) == 'e' &&
                        is_one_of(char_at(rest, 1), "+-") && is_only(span_from(rest, 2), DIGITS);
    return span_from(rest, is_one ? 1 : rest.size);
}

/* 81 digits, less up to ten leading zeros. */
static bool is_rounded_board(span exponent) {
    const span power = span_from(exponent, count_leading(exponent, "+0"));
    return power.size == 2 && (power.at[0] == '7' || starts_with(power, "80"));
}

static bool starts_with_year(span text) {
    return count_leading(text, DIGITS) == 4 && (starts_with(text, "19") || starts_with(text, "20"));
}

/* 2026-01-05, 05.01.2026 or 1999-2026. */
static bool is_date(span text) {
    if (text.size < 9 || text.size > 10 || count_of(text, DIGITS) != 8) {
        return false;
    }
    const bool ends_in_year = starts_with_year(span_from(text, text.size - 4));
    return text.size == 9 ? starts_with_year(text) && ends_in_year && text.at[4] == '-'
                          : (starts_with_year(text) && text.at[7] == '-') ||
                                (ends_in_year && text.at[2] == text.at[5]);
}

/* Narrows the token to about 81 cells, if a name or punctuation is stuck to them. */
static bool narrow_to_board(span line, token *it) {
    const size_t end = it->offset + it->size;
    for (size_t from = it->offset, to = from; from + NEARLY_A_BOARD < end; from = ++to) {
        while (to < end && is_cell(line.at[to])) {
            to++;
        }
        span cells = {line.at + from, to - from};
        const span digits = trim(cells, ".?*_-");
        const bool is_bold = cells.size > SUDOKUVAL_CELLS && is_one_of(cells.at[0], "*_") &&
                             cells.at[1] == cells.at[0];
        if (digits.size == SUDOKUVAL_CELLS && is_only(digits, DIGITS) &&
            (cells.size < line.size || is_bold)) {
            cells = digits;
        } else if (is_bold) {
            cells = (span){cells.at + 2, cells.size - 4};
        }
        if (cells.size == SUDOKUVAL_CELLS ||
            (cells.size > NEARLY_A_BOARD && it->size >= cells.size + CLOSE_COUNT)) {
            *it = (token){TOKEN_LONG, 0, (size_t)(cells.at - line.at), cells.size};
            return true;
        }
    }
    return false;
}

/* What a stretch of letters, digits and marks is made of. */
typedef struct {
    span text;
    size_t letters; /* other than x, and stray signs */
    bool has_word;  /* two different letters running */
} stretch;

static stretch read_stretch(span rest) {
    stretch read = {.text = {rest.at, 0}};
    char before = '\0';
    for (; read.text.size < rest.size && read.text.size < LONGEST_TOKEN; read.text.size++) {
        const char c = rest.at[read.text.size];
        if (is_alphabetic(c) && (c | 0x20) != 'x') {
            read.letters++;
            read.has_word |= is_alphabetic(before) && c != before;
        } else if (is_stray_sign(c)) {
            read.letters++;
        } else if (!is_cell(c) && (c != '+' || (before | 0x20) != 'e' ||
                                   !is_digit(char_at(rest, read.text.size - 2)))) {
            break;
        }
        before = c;
    }
    return read;
}

/* Two stretches that make about 81 with the one sign between them are a board with a slip. */
static stretch with_other_half(span rest, stretch first) {
    const size_t size = first.text.size;
    if (size < 9 || size >= SUDOKUVAL_CELLS - 1 || rest.size < SUDOKUVAL_CELLS || first.has_word) {
        return first;
    }
    const stretch second = read_stretch(span_from(rest, size + 1));
    const size_t total = size + 1 + second.text.size;
    const bool is_board = total >= SUDOKUVAL_CELLS && total <= SUDOKUVAL_CELLS + CLOSE_COUNT &&
                          second.text.size > CLOSE_COUNT && second.text.size < SUDOKUVAL_CELLS &&
                          second.letters < 3;
    return is_board ? (stretch){{rest.at, total}, first.letters + 1 + second.letters, false}
                    : first;
}

static token_kind kind_of_long(stretch it) {
    const bool is_elided =
        find_text(it.text, ".") + 3 == it.text.size && holds(it.text, "...") && it.text.size < 78;
    const bool is_cells = it.letters * CELLS_PER_SLIP <= it.text.size &&
                          (!it.has_word || it.text.size >= NEARLY_A_BOARD);
    /* One letter throughout may be meant as the empty mark. */
    const bool is_board =
        it.text.size == SUDOKUVAL_CELLS && !it.has_word && it.letters < it.text.size;
    return (is_cells && !is_elided) || is_board ? TOKEN_LONG : TOKEN_WORD;
}

static token_kind kind_of_short(stretch it) {
    const size_t size = it.text.size;
    if (it.has_word && (it.letters > 2 || size != 9)) {
        return TOKEN_WORD;
    }
    const span exponent = exponent_of(it.text);
    if (exponent.size > 0) {
        return is_rounded_board(exponent) ? TOKEN_ROUNDED : TOKEN_CELLS;
    }
    /* A letter is a slip in a row or a box, but r1 and 3s are neither. */
    const bool is_box = size == 3 && it.letters == 1 && !is_alphabetic(it.text.at[0]);
    const bool is_row = size == 9 ? it.letters < 9 : size >= 7 && it.letters <= 2;
    return (it.letters == 0 || is_box || is_row) && !is_date(it.text) && !starts_with(it.text, "0x")
               ? TOKEN_CELLS
               : TOKEN_OTHER;
}

static bool is_bracketed_digit(span rest) {
    return is_one_of(char_at(rest, 0), "[(") && is_digit(char_at(rest, 1)) &&
           is_one_of(char_at(rest, 2), "])");
}

/* 5,0 between semicolons. */
static bool has_decimal_comma(span line, size_t offset) {
    const span rest = span_from(line, offset + 1);
    const bool follows_semicolon = char_at(line, offset - 1) == ';';
    return starts_with(rest, ",0;") ? follows_semicolon || offset == 0
                                    : follows_semicolon && same_name(rest, span_of(",0"));
}

static token token_of_stretch(span line, size_t offset, stretch read) {
    token it = {TOKEN_CELLS, 0, offset, read.text.size};
    const span after = span_from(line, offset + it.size);
    if (it.size >= LONG_TOKEN) {
        if (!narrow_to_board(line, &it)) {
            it.kind = kind_of_long(read);
        }
    } else if (read.has_word && read.letters == it.size && char_at(after, 0) != '(' &&
               !sudokuval_is_null_word(read.text)) {
        it.kind = TOKEN_WORD;
    } else if ((it.mark = spelled_cell(read.text))) {
        it.size += it.size == 1 && has_decimal_comma(line, offset) ? 2 : 0;
    } else if (read.has_word && starts_with(after, "(") && is_bracketed_digit(after)) {
        it = (token){TOKEN_CELLS, after.at[1], offset + it.size + 1, 2}; /* np.int64(5) */
    } else {
        it.kind = kind_of_short(read);
        it.mark = number_mark(read.text);
    }
    return it;
}

static token token_of_punctuation(span line, size_t offset) {
    const span rest = span_from(line, offset);
    const char c = rest.at[0];
    if (is_one_of(c, ",;|\t/!&")) {
        return (token){TOKEN_SEPARATOR, (char)(c == '!' ? '|' : c), offset, 1};
    }
    if (is_bracketed_digit(rest) && (offset == 0 || is_one_of(line.at[offset - 1], " |,\t"))) {
        return (token){TOKEN_CELLS, rest.at[1], offset, 3}; /* highlighted, and not an index */
    }
    if (starts_with(rest, "<NA>")) {
        return (token){TOKEN_CELLS, MARK_NULL, offset, 4};
    }
    const token_kind if_not_open = is_one_of(c, "])}") ? TOKEN_CLOSE : TOKEN_OTHER;
    return (token){is_one_of(c, "[({") ? TOKEN_OPEN : if_not_open, c, offset, 1};
}

/* The size of what means nothing: a quote, a string's prefix, a rule, or a plus. */
static size_t decoration_size(span rest) {
    switch (rest.at[0]) {
    case '"':
    case '\'':
    case '`':
        return 1;
    case 'b':
    case 'r':
    case 'u':
    case 'L':
        return rest.size > 2 && is_one_of(rest.at[1], "\"'");
    case '\\':
        return starts_with(rest, "\\hline") ? strlen("\\hline") : 0;
    default:
        break;
    }
    const size_t size = count_leading(rest, "-+=");
    if (size <= 3) {
        return rest.at[0] == '+';
    }
    /* Nine dashes may be a row, and those before a digit are cells. */
    const bool are_cells =
        count_leading(rest, "-") == size && (size == 9 || is_digit(char_at(rest, size)));
    return are_cells ? 0 : size;
}

/* "53  7    ", whose spaces are then reported. */
static bool is_row_with_spaces(span rest) {
    const span row = {rest.at + 1, 9};
    return is_one_of(rest.at[0], "\"'") && char_at(rest, 10) == rest.at[0] && holds(row, "  ") &&
           is_only(row, " 123456789");
}

bool sudokuval_next_token(span line, token *next) {
    for (size_t offset = next->offset + next->size; offset < line.size; offset++) {
        const span rest = span_from(line, offset);
        if (rest.at[0] == ' ') {
            continue;
        }
        if (is_digit(rest.at[0]) && char_at(rest, 1) == ' ') { /* the commonest by far */
            *next = (token){TOKEN_CELLS, rest.at[0], offset, 1};
            return true;
        }
        if (is_row_with_spaces(rest)) {
            *next = (token){TOKEN_CELLS, MARK_NUMBER, offset + 1, 9};
            return true;
        }
        const size_t decoration = decoration_size(rest);
        if (decoration > 0) {
            offset += decoration - 1;
            continue;
        }
        const stretch read = with_other_half(rest, read_stretch(rest));
        *next = read.text.size > 0 ? token_of_stretch(line, offset, read)
                                   : token_of_punctuation(line, offset);
        return true;
    }
    return false;
}
