#include "read/scan/shape.h"

#include "read/scan/stretch.h"

static const size_t LONGEST_LEFTOVER = 4;   /* of quotes and separators; more may be an empty row */
static const size_t FENCE_SIZE = 3;         /* ``` */
static const size_t MOST_AFTER_FENCE = 2;   /* digits and backticks; more are code on that line */
static const size_t ROW_SEPARATORS = 8;     /* between nine fields */
static const size_t FEWEST_LONE_DIGITS = 2; /* in a row of fields; a title may have one */
static const size_t MOST_SPACES_IN_ROW = 9; /* between a label and nine cells that are words */
static const size_t LETTERS_PER_CELL = 3;   /* as in NaN or nil; the words of prose are longer */

/* Also what is left of a string or a list, and the line by which Excel names its separator. */
static bool is_blank(span line) {
    const span unquoted = trim(line, "\"");
    return (line.size <= LONGEST_LEFTOVER && is_only(line, " \t\"',;")) ||
           (starts_with(unquoted, "sep=") && unquoted.size <= strlen("sep=;"));
}

static bool is_fence(span line) {
    return count_leading(line, "`~") >= FENCE_SIZE &&
           count_of(span_from(line, FENCE_SIZE), "`" DIGITS) <= MOST_AFTER_FENCE;
}

static bool is_rule(span line) {
    if (line.at[0] == '\\') {
        return sudokuval_size_of_tex_rules(line) == line.size;
    }
    if (!is_only(line, "-=+*_~:|!.'\",#<> \t")) {
        return false;
    }
    const size_t marks = count_of(line, "-=_*");
    if (marks == 0) {
        return false;
    }

    /* Nine marks may be a row, and 81 a board, unless they are packed dashes. */
    const bool may_be_cells = marks == 9 || marks == SUDOKUVAL_CELLS || holds(line, ".");
    return !may_be_cells || holds(line, "--") || holds_any(line, "=+") || holds(line, "|-|");
}

/* Whether digits and dots take turns with single spaces. */
static bool is_spaced(span line) {
    for (size_t i = 0; i < line.size; i += 2) {
        const bool has_space = i + 1 == line.size || line.at[i + 1] == ' ';
        if (!has_space || !(is_digit(line.at[i]) || line.at[i] == '.')) {
            return false;
        }
    }
    return true;
}

/* 43.3,82.4 or 134,151,9 */
static bool are_numbers_with_commas(span line) {
    for (span rest = line; rest.size > 0;) {
        const span value = head_of(rest, find_text(rest, ","));
        if (value.size == 0 || sudokuval_kind_of_number(value) == NUMBER_NONE) {
            return false;
        }
        rest = without_start(span_from(rest, value.size), ",");
    }
    return true;
}

/* Whether it is nine digits and dots, packed or spaced. */
static bool is_plain_row(span line) {
    return (line.size == 9 && is_only(line, DIGITS ".")) ||
           (line.size == 2 * 9 - 1 && is_spaced(line));
}

/* Whether it is nine characters, with a sign or two among its cells. */
static bool is_row_with_slips(span line) {
    size_t count = 0;
    size_t slips = 0;
    for (size_t i = 0; i < line.size && count <= 9; i++) {
        if (line.at[i] == ' ' || line.at[i] == '|') {
            continue;
        }
        count++;
        if (!is_cell(line.at[i])) {
            slips++;
        }
    }

    return count == 9 && slips > 0 && slips <= MOST_SLIPS && !holds_any(line, "\t\"[]*") &&
           !are_numbers_with_commas(line);
}

/* Whether it is a row or a board, with pencil marks in brackets for some cells: 53{124}. */
static bool has_notes_as_cells(span line) {
    const size_t bracket =
        smaller(find_text(line, "{"), smaller(find_text(line, "["), find_text(line, "(")));
    if (sudokuval_size_of_notes(span_from(line, bracket)) == 0) {
        return false;
    }

    size_t count = 0;
    for (span rest = trim_start(line, " |"); rest.size > 0; count++) {
        const size_t notes = sudokuval_size_of_notes(rest);
        if (notes == 0 && !is_cell(rest.at[0])) {
            return false;
        }
        rest = trim_start(span_from(rest, larger(notes, 1)), " |");
    }
    return count == 9 || count == SUDOKUVAL_CELLS;
}

static bool is_lone_digit(span line, size_t offset) {
    return is_digit(line.at[offset]) && (offset == 0 || has_at(line, offset - 1, ",;\t")) &&
           (offset + 1 == line.size || has_at(line, offset + 1, ",;\t"));
}

/* Whether it is nine fields of a digit or none, but for one with a slip: 5,3,oops,,7,,,,
 * A label has a colon or shares its field with a cell. */
static bool is_row_of_fields(span line) {
    const span slip = trim(line, DIGITS ",;\t");
    if (slip.size == 0 || slip.size + ROW_SEPARATORS >= line.size) {
        return false;
    }

    size_t lone_digits = 0;
    for (size_t i = 0; i < line.size; i++) {
        if (is_lone_digit(line, i)) {
            lone_digits++;
        }
    }
    return lone_digits >= FEWEST_LONE_DIGITS &&
           line.size == slip.size + ROW_SEPARATORS + lone_digits &&
           count_of(line, ",;\t") == ROW_SEPARATORS && !holds_any(slip, ",;\t:");
}

bool sudokuval_is_sentence(span line) {
    if (has_at(line, line.size - 1, ".:")) {
        line.size--;
    }
    size_t spaces = 0;
    for (size_t i = 0; i < line.size; i++) {
        if (line.at[i] == ' ') {
            spaces++;
        } else if (!is_letter(line.at[i])) {
            return false;
        }
    }
    const size_t letters = line.size - spaces;
    return spaces > MOST_SPACES_IN_ROW && letters > LETTERS_PER_CELL * spaces &&
           !holds(line, "  "); /* as in aligned cells */
}

line_shape sudokuval_shape_of_line(span line, bool are_dashes_cells) {
    line = trim(line, " \f\x1A");
    if (is_plain_row(line)) { /* the commonest comes first */
        return SHAPE_CHARACTERS;
    }
    if (is_blank(line)) {
        return SHAPE_BLANK;
    }
    if (is_fence(line)) {
        return SHAPE_FENCE;
    }
    if (is_rule(line)) {
        const bool is_like_board = line.size == SUDOKUVAL_CELLS && is_only(line, "-");
        return is_like_board && are_dashes_cells ? SHAPE_CHARACTERS : SHAPE_RULE;
    }
    if (is_row_with_slips(line) || has_notes_as_cells(line)) {
        return SHAPE_CHARACTERS;
    }
    if (is_row_of_fields(line)) {
        return SHAPE_FIELDS;
    }
    if (sudokuval_is_sentence(line)) {
        return SHAPE_SENTENCE;
    }
    return SHAPE_TOKENS;
}
