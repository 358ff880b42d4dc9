#include "read/scan/token.h"

/* Nine marks may be a row, and 81 a board, unless they are packed dashes. */
static bool is_rule(span line) {
    const bool is_signs = !is_digit(char_at(line, 0)) && is_only(line, "-=+*_~:|!.'\",#<> \t");
    const size_t marks = is_signs ? count_of(line, "-=_*") : 0;
    const bool may_be_cells = marks == 9 || marks == SUDOKUVAL_CELLS || holds(line, ".");
    return marks > 0 &&
           (!may_be_cells || holds(line, "--") || count_of(line, "=+") > 0 || holds(line, "|-|"));
}

/* Whether it is nine characters: packed or spaced, or with a sign or two among its cells. */
static bool is_row_of_characters(span line) {
    size_t count = 0;
    size_t slips = 0;
    bool is_spaced = true;
    for (size_t i = 0; i < line.size && count <= 9; i++) {
        const bool is_spacing = line.at[i] == ' ' || line.at[i] == '|';
        count += !is_spacing;
        slips += !is_spacing && !is_cell(line.at[i]);
        is_spaced &= i % 2 == 1 ? line.at[i] == ' ' : is_digit(line.at[i]) || line.at[i] == '.';
    }
    return count == 9 && (is_spaced || is_only(line, DIGITS ".") ||
                          ((slips == 1 || slips == 2) && count_of(line, "\t\"[]*") == 0));
}

/* Whether it is nine fields of a digit or none, but for one with a slip: 5,3,oops,,7,,,,
 * A title has one lone digit at most, and a label has a colon or shares its field with a cell. */
static bool is_row_of_fields(span line) {
    const span slip = trim(line, DIGITS ",;\t");
    size_t lone_digits = 0;
    for (size_t i = 0; i < line.size && slip.size > 0 && slip.size + 8 < line.size; i++) {
        lone_digits += is_digit(line.at[i]) && (i == 0 || has_at(line, i - 1, ",;\t")) &&
                       (i + 1 == line.size || has_at(line, i + 1, ",;\t"));
    }
    return lone_digits >= 2 && line.size == slip.size + 8 + lone_digits &&
           count_of(line, ",;\t") == 8 && count_of(slip, ",;\t:") == 0;
}

static bool is_sentence(span line) {
    size_t letters = 0;
    size_t spaces = 0;
    for (size_t i = 0; i < line.size; i++) {
        letters += is_letter(line.at[i]);
        spaces += line.at[i] == ' ';
    }
    const size_t stops = is_one_of(line.at[line.size - 1], ".:");
    return letters + spaces + stops == line.size && spaces > 9 && letters > 3 * spaces;
}

line_shape sudokuval_shape_of_line(span line, bool are_dashes_cells) {
    line = trim(line, " \f\x1A");
    const span unquoted = trim(line, "\"");
    if ((line.size <= 4 && is_only(line, " \t\"',;")) ||
        (starts_with(unquoted, "sep=") && unquoted.size <= 5)) {
        return SHAPE_BLANK;
    }
    if (count_leading(line, "`~") >= 3 && count_of(span_from(line, 3), "`" DIGITS) < 3) {
        return SHAPE_FENCE;
    }
    if (is_rule(line)) {
        const bool is_like_board = line.size == SUDOKUVAL_CELLS && is_only(line, "-");
        return is_like_board && are_dashes_cells ? SHAPE_CHARACTERS : SHAPE_RULE;
    }
    const line_shape if_no_row =
        is_letter(line.at[0]) && is_sentence(line) ? SHAPE_SENTENCE : SHAPE_TOKENS;
    const line_shape if_not_characters = is_row_of_fields(line) ? SHAPE_FIELDS : if_no_row;
    return is_row_of_characters(line) ? SHAPE_CHARACTERS : if_not_characters;
}
