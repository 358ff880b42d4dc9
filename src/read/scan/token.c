#include "read/scan/token.h"

static const size_t LONGEST_TOKEN = 4096; /* it is measured again after each board in it */
static const size_t CELLS_PER_SLIP = 8;   /* with more letters, a long token is a hash or a word */
static const size_t MOST_SLIPS = 2;       /* in a row, or in half a board */
static const size_t NEARLY_A_BOARD = 72; /* a shorter token with a word in it is a path or a name */

/* Letters, digits and marks that touch. */
typedef struct {
    span text;
    size_t letters; /* other than x, and signs that part nothing, which among cells are slips too */
    bool has_word;  /* two different letters running */
} stretch;

/* ---- Spellings of one cell ---- */

/* Whether `rest` can follow a digit and leave its value as it is: 5.0, 5e+00, 50e-1, 5u8. */
static bool keeps_value(span rest) {
    static const char *const types[] = {"u",   "l",   "f",   "ul",  "u8",    "i8", "u16", "i16",
                                        "u32", "i32", "u64", "i64", "usize", "n",  NULL};
    const size_t zeros = count_leading(rest, "0");
    if (zeros > 0) {
        const char exponent[] = {'e', '-', (char)('0' + zeros), '\0'};
        return same_name(span_from(rest, zeros), span_of(exponent));
    }
    rest = span_from(rest, starts_with(rest, ".") ? 1 + count_leading(span_from(rest, 1), "0") : 0);
    const bool has_exponent = rest.size > 1 && to_lower(rest.at[0]) == 'e';
    return has_exponent ? is_only(span_from(rest, 1), "+-0")
                        : rest.size == 0 || is_listed(trim(rest, "_"), types);
}

static bool is_null_word(span text) {
    static const char *const words[] = {"null", "nullptr", "none",  "nil", "undefined",
                                        "na",   "nan",     "false", NULL};
    return is_listed(text, words);
}

/* The mark of text that spells exactly one cell, or else 0. */
static char spelled_cell(span text) {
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
    return is_minus_one || is_null_word(text) ? MARK_NULL : 0;
}

static char number_mark(span text) {
    size_t rising = 0;
    while (is_filled(char_at(text, rising)) && text.at[rising] > char_at(text, rising - 1)) {
        rising++;
    }
    return rising == text.size ? MARK_PENCIL : MARK_NUMBER;
}

/* Without ** or __ at either end, if that leaves a cell, a row or a board where there was none. */
static span without_bold(span text) {
    span inner = span_from(text, starts_with(text, "**") || starts_with(text, "__") ? 2 : 0);
    const span end = span_from(inner, inner.size > 2 ? inner.size - 2 : inner.size);
    inner.size -= starts_with(end, "**") || starts_with(end, "__") ? 2 : 0;
    const bool is_whole = inner.size == 1 || inner.size == 9 || inner.size == SUDOKUVAL_CELLS;
    return is_whole && text.size != 9 && text.size != SUDOKUVAL_CELLS ? inner : text;
}

/* ---- Stretches ---- */

static stretch read_stretch(span rest) {
    stretch read = {.text = {rest.at, 0}};
    for (size_t i = 0; i < rest.size && i < LONGEST_TOKEN; read.text.size = ++i) {
        const char c = rest.at[i];
        const char before = char_at(rest, i - 1);
        if ((is_letter(c) && (c | 0x20) != 'x') || (c & NON_ASCII)) {
            read.letters++;
            read.has_word |= (is_letter(before) || (before & NON_ASCII)) && c != before;
        } else if (c == '%' || c == '$' || c == '@' || c == '^' || c == '~') {
            read.letters++;
        } else if (!is_cell(c) &&
                   (c != '+' || (before | 0x20) != 'e' || !is_digit(char_at(rest, i - 2)))) {
            break;
        }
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
    const span both = {rest.at, size + 1 + second.text.size};
    const bool fits = both.size >= SUDOKUVAL_CELLS && both.size <= SUDOKUVAL_CELLS + CLOSE_COUNT;
    const bool is_board = fits && second.text.size > CLOSE_COUNT && second.letters <= MOST_SLIPS;
    return is_board ? (stretch){both, first.letters + 1 + second.letters, false} : first;
}

/* The cells of a board in it, if a name or punctuation is stuck to them; or else no text. */
static span find_board(span text, bool is_among_text) {
    for (size_t from = 0, to = 0; from + NEARLY_A_BOARD < text.size; from = ++to) {
        while (is_cell(char_at(text, to))) {
            to++;
        }
        const bool has_extension =
            to - from == SUDOKUVAL_CELLS + 1 && to < text.size && text.at[to - 1] == '.';
        const span cells = {text.at + from, to - from - has_extension};
        const span digits = trim(cells, ".?*_-");
        if (digits.size == SUDOKUVAL_CELLS && is_only(digits, DIGITS) &&
            (is_among_text || starts_with(cells, "**"))) {
            return digits;
        }
        const bool has_name = cells.size > NEARLY_A_BOARD && text.size >= cells.size + CLOSE_COUNT;
        if (has_name || without_bold(cells).size == SUDOKUVAL_CELLS) {
            return without_bold(cells);
        }
    }
    return (span){text.at, 0};
}

static token_kind kind_of_long(stretch it) {
    const size_t size = it.text.size;
    const bool is_elided =
        size < SUDOKUVAL_CELLS - 3 && find_text(it.text, ".") + 3 == size && holds(it.text, "...");
    const bool is_name = it.has_word && size < NEARLY_A_BOARD;
    const bool is_cells = it.letters * CELLS_PER_SLIP <= size && !is_name && !is_elided;
    const bool has_letter_for_empty = size == SUDOKUVAL_CELLS && !it.has_word && it.letters < size;
    return is_cells || has_letter_for_empty ? TOKEN_LONG : TOKEN_WORD;
}

static bool has_year_at(span text, size_t offset) {
    const span year = span_from(text, offset);
    return count_leading(year, DIGITS) == 4 && (starts_with(year, "19") || starts_with(year, "20"));
}

/* 2026-01-05, 05.01.2026 or 1999-2026. */
static bool is_date(span text) {
    return text.size == 9 ? has_year_at(text, 0) && has_year_at(text, 5) && text.at[4] == '-'
                          : text.size == 10 && count_of(text, DIGITS) == 8 &&
                                (has_year_at(text, 0) || has_year_at(text, 6));
}

static token_kind kind_of_short(stretch it) {
    const size_t size = it.text.size;
    if (it.has_word && (it.letters > MOST_SLIPS || size != 9)) {
        return TOKEN_WORD;
    }
    const span exponent = span_from(it.text, count_leading(it.text, DIGITS "."));
    if (it.letters == 1 && to_lower(char_at(exponent, 0)) == 'e' && has_at(exponent, 1, "+-")) {
        /* A board has 81 digits, less its leading zeros. */
        const span power = span_from(exponent, count_leading(exponent, "eE+0"));
        return power.size == 2 && (power.at[0] == '7' || starts_with(power, "80")) ? TOKEN_ROUNDED
                                                                                   : TOKEN_CELLS;
    }
    /* A letter is a slip in a row or a box, but r1 and 3s are neither. */
    const bool is_box = size == 3 && it.letters == 1 && is_cell(it.text.at[0]);
    const bool is_row = size == 9 ? it.letters < 9 : size >= 7 && it.letters <= MOST_SLIPS;
    const bool is_fraction = /* as a time is printed: too long for a row, or with six places */
        count_of(it.text, ".") == 1 &&
        (size > 10 ? find_text(it.text, ".") < 4 : size == 8 && starts_with(it.text, "0."));
    const bool is_other = is_fraction || is_date(it.text) || starts_with(it.text, "0x");
    return (it.letters == 0 || is_box || is_row) && !is_other ? TOKEN_CELLS : TOKEN_OTHER;
}

static bool is_bracketed_digit(span rest) {
    return has_at(rest, 0, "[(") && is_digit(char_at(rest, 1)) && has_at(rest, 2, "])");
}

static token token_of_stretch(span line, size_t offset, stretch read) {
    const size_t size = read.text.size;
    const span after = span_from(line, offset + size);
    if (size >= LONG_TOKEN) {
        const span board = find_board(read.text, size < line.size);
        return board.size > 0 ? (token){TOKEN_LONG, 0, (size_t)(board.at - line.at), board.size}
                              : (token){kind_of_long(read), 0, offset, size};
    }
    if (read.has_word && starts_with(after, "(") && is_bracketed_digit(after)) {
        return (token){TOKEN_CELLS, after.at[1], offset + size + 1, 2}; /* np.int64(5) */
    }
    if (read.has_word && read.letters == size && !is_null_word(read.text)) {
        return (token){TOKEN_WORD, 0, offset, size};
    }
    const span inner = without_bold(read.text);
    const char mark = spelled_cell(inner);
    if (!mark) {
        read.text = inner;
        return (token){kind_of_short(read), number_mark(inner), (size_t)(inner.at - line.at),
                       inner.size};
    }
    const bool is_last = offset > 0 && same_name(after, span_of(",0"));
    const bool has_decimal_comma =
        (offset == 0 || line.at[offset - 1] == ';') && (is_last || starts_with(after, ",0;"));
    return (token){TOKEN_CELLS, mark, offset, size + (has_decimal_comma ? 2 : 0)};
}

/* ---- All else ---- */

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

/* The size of what means nothing: a quote, a string's prefix, a rule, or the end of bold text. */
static size_t decoration_size(span rest, char before) {
    if (rest.at[0] == ' ' || is_digit(rest.at[0]) ||
        (is_letter(rest.at[0]) && char_at(rest, 1) > '\'')) {
        return rest.at[0] == ' '; /* the commonest by far */
    }
    const bool is_prefix = has_at(rest, 1, "\"'") && is_one_of(rest.at[0], "bruLf@$");
    if (is_one_of(rest.at[0], "\"'`") || is_prefix) {
        return 1;
    }
    if (is_cell(before) && (starts_with(rest, "**") || starts_with(rest, "__"))) {
        return 2;
    }
    /* Nine dashes may be a row, and those before a digit are cells. */
    const size_t size = count_leading(rest, "-+=");
    const bool are_cells =
        count_leading(rest, "-") == size && (size == 9 || is_digit(char_at(rest, size)));
    return size > 3 && !are_cells ? size : rest.at[0] == '+';
}

bool sudokuval_next_token(span line, token *next) {
    for (size_t offset = next->offset + next->size; offset < line.size;) {
        const span rest = span_from(line, offset);
        const span quoted = {rest.at + 1, 9}; /* "53  7    " is a row, whose spaces are reported */
        if (char_at(rest, 10) == rest.at[0] && is_one_of(rest.at[0], "\"'") &&
            holds(quoted, "  ") && is_only(quoted, " 123456789")) {
            *next = (token){TOKEN_CELLS, MARK_NUMBER, offset + 1, 9};
            return true;
        }
        const size_t skipped = decoration_size(rest, char_at(line, offset - 1));
        if (skipped == 0) {
            const stretch read = with_other_half(rest, read_stretch(rest));
            *next = read.text.size > 0 ? token_of_stretch(line, offset, read)
                                       : token_of_punctuation(line, offset);
            return true;
        }
        offset += skipped;
    }
    return false;
}
