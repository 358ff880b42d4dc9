#include "read/scan/token.h"

#include "read/scan/long_token.h"

#define LOWER_CASE "abcdefghijklmnopqrstuvwxyz"

static const size_t SHORTEST_RULE = 4; /* three dashes may be an empty box */

static token cell_token(char mark, size_t offset, size_t size) {
    return (token){TOKEN_CELLS, .mark = mark, .offset = offset, .size = size};
}

static bool is_bracketed_digit(span rest) {
    return has_at(rest, 0, "[(") && is_digit(char_at(rest, 1)) && has_at(rest, 2, "])");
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
    return size >= SHORTEST_ROW && it.letters <= MOST_SLIPS;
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
        made.size += strlen(",0");
    }
    made.number = number;
    return made;
}

/* ---- Punctuation ---- */

/* The bracket of :( or :-( opens nothing for the lines below. */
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
        return cell_token(MARK_NULL, offset, strlen("<NA>"));
    }
    if (starts_with(rest, "<>")) {
        return cell_token(MARK_NULL, offset, strlen("<>"));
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

/* ---- Decoration ---- */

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
    if ((size >= SHORTEST_RULE || is_arrow) && !are_cells) {
        return size;
    }
    return c == '+' ? 1 : 0;
}

/* ---- Any token ---- */

/* "53  7    " is a row, whose spaces are reported. */
static bool is_quoted_row_with_spaces(span rest) {
    if (!has_at(rest, 0, "\"'") || char_at(rest, 1 + 9) != rest.at[0]) {
        return false;
    }
    const span quoted = slice(rest, 1, 1 + 9);
    return holds(quoted, "  ") && is_only(quoted, " 123456789");
}

static token read_token(span line, size_t offset) {
    const span rest = span_from(line, offset);
    const stretch first = read_stretch(rest);
    if (has_at(rest, first.text.size, ":") && sudokuval_size_of_time(rest) > 0) {
        return token_at(TOKEN_OTHER, line, head_of(rest, sudokuval_size_of_time(rest)));
    }
    if (has_at(rest, first.text.size, "+")) {
        token board = token_at(TOKEN_LONG, line, sudokuval_find_board_with_pluses(line, offset));
        board.has_pluses = true;
        if (board.size > 0) {
            return board;
        }
    }

    const stretch read = with_other_half(rest, first);
    if (read.text.size == 0) {
        return token_of_punctuation(line, offset);
    }
    if (read.text.size >= LONG_TOKEN) {
        return sudokuval_token_of_long(line, read);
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
