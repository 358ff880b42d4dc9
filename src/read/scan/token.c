#include "read/scan/token.h"

#define LOWER_CASE "abcdefghijklmnopqrstuvwxyz"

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

static token token_at(token_kind kind, span line, span text) {
    return (token){kind, .offset = (size_t)(text.at - line.at), .size = text.size};
}

static token cell_token(char mark, size_t offset, size_t size) {
    return (token){TOKEN_CELLS, .mark = mark, .offset = offset, .size = size};
}

static bool starts_bold(span text) {
    return starts_with(text, "**") || starts_with(text, "__");
}

/* Without ** or __ at either end, if that leaves a cell, a row or a board where there was none. */
static span without_bold(span text) {
    span inner = text;
    if (starts_bold(inner)) {
        inner = span_from(inner, 2);
    }
    if (inner.size > 2 && starts_bold(tail_of(inner, 2))) {
        inner.size -= 2;
    }
    const bool is_whole = inner.size == 1 || inner.size == 9 || inner.size == SUDOKUVAL_CELLS;
    if (is_whole && text.size != 9 && text.size != SUDOKUVAL_CELLS) {
        return inner;
    }
    return text;
}

static bool is_bracketed_digit(span rest) {
    return has_at(rest, 0, "[(") && is_digit(char_at(rest, 1)) && has_at(rest, 2, "])");
}

/* ---- Stretches ---- */

static bool is_any_letter(char c) {
    return is_letter(c) || (c & NON_ASCII);
}

/* The + of 5e+00. */
static bool is_exponent_sign(span text, size_t offset) {
    return text.at[offset] == '+' && offset >= 2 && to_lower(text.at[offset - 1]) == 'e' &&
           is_digit(text.at[offset - 2]);
}

static stretch read_stretch(span rest) {
    stretch read = {.text = {rest.at, 0}};
    for (size_t i = 0; i < rest.size && i < LONGEST_TOKEN; i++) {
        const char c = rest.at[i];
        if (is_any_letter(c) && to_lower(c) != 'x') {
            const char before = char_before(rest, i);
            read.letters++;
            read.has_word = read.has_word || (is_any_letter(before) && c != before);
        } else if (is_one_of(c, "%$@^~")) {
            read.letters++;
        } else if (!is_cell(c) && !is_exponent_sign(rest, i)) {
            break;
        }
        read.text.size++;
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
    if (!fits || second.text.size <= CLOSE_COUNT || second.letters > MOST_SLIPS) {
        return first;
    }
    return (stretch){both, first.letters + 1 + second.letters, false};
}

/* ---- Long stretches ---- */

/* The cells of a board in it, if a name or punctuation is stuck to them; or else no text. */
static span find_board(span text, bool is_among_text) {
    size_t to = 0;
    for (size_t from = 0; from + NEARLY_A_BOARD < text.size; from = to + 1) {
        to = from;
        while (is_cell(char_at(text, to))) {
            to++;
        }
        span cells = slice(text, from, to);
        if (cells.size == SUDOKUVAL_CELLS + 1 && to < text.size && last_of(cells) == '.') {
            cells.size--; /* the dot of a file's extension */
        }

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
    return head_of(text, 0);
}

/* About 81 cells with a + before some digits, as HoDoKu marks placed ones; or else no text. */
static span find_board_with_pluses(span line, size_t offset) {
    const span rest = span_from(line, offset);
    size_t size = 0;
    size_t cells = 0;
    for (; cells <= SUDOKUVAL_CELLS + CLOSE_COUNT; cells++) {
        if (has_at(rest, size, "+") && is_digit(char_at(rest, size + 1))) {
            size++;
        }
        if (!is_cell(char_at(rest, size))) {
            break;
        }
        size++;
    }

    const span before = head_of(line, offset);
    const bool is_inside = ends_with(before, "+") && is_cell(char_before(before, offset - 1));
    const bool is_close =
        cells + CLOSE_COUNT >= SUDOKUVAL_CELLS && !has_at(rest, size, DIGITS ".+");
    if (is_close && !is_inside && size > SUDOKUVAL_CELLS) {
        return head_of(rest, size);
    }
    return head_of(rest, 0);
}

static bool is_long_run_of_cells(stretch it) {
    const size_t size = it.text.size;
    if (size == SUDOKUVAL_CELLS && !it.has_word && it.letters < size) {
        return true; /* a letter may be its empty mark */
    }
    const bool is_elided =
        size < SUDOKUVAL_CELLS - 3 && find_text(it.text, ".") + 3 == size && holds(it.text, "...");
    const bool is_name = it.has_word && size < NEARLY_A_BOARD;
    return it.letters * CELLS_PER_SLIP <= size && !is_name && !is_elided;
}

static token token_of_long(span line, stretch read) {
    const span board = find_board(read.text, read.text.size < line.size);
    if (board.size > 0) {
        return token_at(TOKEN_LONG, line, board);
    }
    return token_at(is_long_run_of_cells(read) ? TOKEN_LONG : TOKEN_WORD, line, read.text);
}

/* ---- Short stretches ---- */

/* A letter is a slip in a row or a box, but r1 and 3s are neither. */
static bool are_letters_slips(stretch it) {
    const size_t size = it.text.size;
    if (size == 3) {
        return it.letters == 1 && is_cell(it.text.at[0]);
    }
    if (size == 9) {
        return it.letters < 9;
    }
    return size >= 7 && it.letters <= MOST_SLIPS;
}

/* For one that does not spell a single cell. */
static token_kind kind_of_short(stretch it, number_kind number) {
    if (it.has_word && (it.letters > MOST_SLIPS || it.text.size != 9)) {
        return TOKEN_WORD;
    }
    if (number == NUMBER_ROUNDED) {
        return TOKEN_ROUNDED;
    }
    if (number == NUMBER_DATE || starts_with(it.text, "0x")) {
        return TOKEN_OTHER;
    }
    if (it.letters == 0 || number != NUMBER_NONE || are_letters_slips(it)) {
        return TOKEN_CELLS;
    }
    return TOKEN_OTHER;
}

/* 5,0;3,0 as a spreadsheet writes it where the comma is the decimal point. */
static bool has_decimal_comma(span line, size_t offset, span after) {
    const bool starts_field = offset == 0 || line.at[offset - 1] == ';';
    const bool is_last = offset > 0 && same_name(after, span_of(",0"));
    return starts_field && (is_last || starts_with(after, ",0;"));
}

static token token_of_short(span line, size_t offset, stretch read) {
    const size_t size = read.text.size;
    const span after = span_from(line, offset + size);
    if (read.has_word && starts_with(after, "(") && is_bracketed_digit(after)) {
        return cell_token(after.at[1], offset + size + 1, 2); /* np.int64(5) */
    }
    if (read.has_word && read.letters == size && !sudokuval_is_null_word(read.text)) {
        return token_at(TOKEN_WORD, line, read.text);
    }

    read.text = without_bold(read.text);
    const char mark = sudokuval_spelled_cell(read.text);
    const number_kind number = size > 1 ? sudokuval_kind_of_number(read.text) : NUMBER_NONE;
    token made = cell_token(mark, offset, size);
    if (mark == MARK_NONE) {
        made = token_at(kind_of_short(read, number), line, read.text);
        made.mark = sudokuval_number_mark(read.text);
    } else if (has_decimal_comma(line, offset, after)) {
        made.size += 2;
    }
    made.number = number;
    return made;
}

/* ---- All else ---- */

/* Its bracket opens nothing for the lines below. */
static bool is_frown(span line, size_t offset) {
    const span rest = span_from(line, offset);
    return rest.at[0] == ':' && (offset == 0 || line.at[offset - 1] == ' ') &&
           same_name(without_start(span_from(rest, 1), "-"), span_of("("));
}

static token token_of_punctuation(span line, size_t offset) {
    const span rest = span_from(line, offset);
    if (is_bracketed_digit(rest) && (offset == 0 || is_one_of(line.at[offset - 1], " |,\t"))) {
        return cell_token(rest.at[1], offset, 3); /* highlighted, and not an index */
    }
    if (starts_with(rest, "<NA>")) {
        return cell_token(MARK_NULL, offset, 4);
    }
    if (starts_with(rest, "<>")) {
        return cell_token(MARK_NULL, offset, 2);
    }
    if (is_frown(line, offset)) {
        return token_at(TOKEN_OTHER, line, rest);
    }

    token made = {TOKEN_OTHER, .sign = rest.at[0], .offset = offset, .size = 1};
    if (made.sign == '!') {
        made.sign = '|';
    }
    if (is_one_of(made.sign, ",;|\t/&")) {
        made.kind = TOKEN_SEPARATOR;
    } else if (is_one_of(made.sign, "[({")) {
        made.kind = TOKEN_OPEN;
    } else if (is_one_of(made.sign, "])}")) {
        made.kind = TOKEN_CLOSE;
    }
    return made;
}

size_t sudokuval_size_of_tex_rules(span text) {
    span rest = text;
    while (starts_with(rest, "\\")) {
        const span name = {rest.at + 1, count_leading(span_from(rest, 1), LOWER_CASE "X")};
        if (!ends_with(name, "line") && !ends_with(name, "rule")) {
            break;
        }
        rest = span_from(rest, 1 + name.size);
        if (starts_with(rest, "{")) {
            rest = without_start(trim_start(span_from(rest, 1), LOWER_CASE DIGITS ".-"), "}");
        }
        rest = trim_start(rest, " ");
    }
    return text.size - rest.size;
}

/* The size of what means nothing: a quote, a string's prefix, a rule, an arrow's shaft, or the end
 * of bold text. */
static size_t decoration_size(span rest, char before) {
    const char c = rest.at[0];
    if (is_digit(c)) {
        return 0;
    }
    if (is_one_of(c, "\"'`") || (has_at(rest, 1, "\"'") && is_one_of(c, "bruLf@$"))) {
        return 1;
    }
    if (is_cell(before) && starts_bold(rest)) {
        return 2;
    }
    if (c == '\\') { /* a lone one ends a row in TeX */
        return rest.size == 1 || rest.at[1] == ' ' ? 1 : sudokuval_size_of_tex_rules(rest);
    }

    if (!is_one_of(c, "-+=")) {
        return 0;
    }

    /* Nine dashes may be a row, and those before a digit are cells. */
    const size_t size = count_leading(rest, "-+=");
    const bool are_cells =
        count_leading(rest, "-") == size && (size == 9 || is_digit(char_at(rest, size)));
    const bool is_arrow = has_at(rest, size, ">");
    if ((size > 3 || is_arrow) && !are_cells) {
        return size;
    }
    return c == '+' ? 1 : 0;
}

/* "53  7    " is a row, whose spaces are reported. */
static bool is_quoted_row_with_spaces(span rest) {
    if (!has_at(rest, 0, "\"'") || char_at(rest, 10) != rest.at[0]) {
        return false;
    }
    const span quoted = slice(rest, 1, 10);
    return holds(quoted, "  ") && is_only(quoted, " 123456789");
}

static token read_token(span line, size_t offset) {
    const span rest = span_from(line, offset);
    const stretch first = read_stretch(rest);
    if (has_at(rest, first.text.size, "+")) {
        token board = token_at(TOKEN_LONG, line, find_board_with_pluses(line, offset));
        board.sign = '+';
        if (board.size > 0) {
            return board;
        }
    }

    const stretch read = with_other_half(rest, first);
    if (read.text.size == 0) {
        return token_of_punctuation(line, offset);
    }
    if (read.text.size >= LONG_TOKEN) {
        return token_of_long(line, read);
    }
    return token_of_short(line, offset, read);
}

bool sudokuval_next_token(span line, size_t offset, token *next) {
    while (offset < line.size) {
        if (line.at[offset] == ' ') {
            offset++;
            continue;
        }
        const span rest = span_from(line, offset);
        if (is_quoted_row_with_spaces(rest)) {
            *next = cell_token(MARK_NUMBER, offset + 1, 9);
            return true;
        }
        const size_t skipped = decoration_size(rest, char_before(line, offset));
        if (skipped == 0) {
            *next = read_token(line, offset);
            return true;
        }
        offset += skipped;
    }
    return false;
}
