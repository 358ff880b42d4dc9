#include "read/scan/line.h"

#include "read/scan/run.h"

enum {
    MOST_SLIPS = 2
};

/* Nine marks may be a row, and 81 a board, unless they are packed dashes. */
static bool is_rule(span line) {
    if (!is_only(line, "-=+*_~:|!.'\",#<> \t")) {
        return false;
    }
    const size_t marks = count_of(line, "-_*");
    const bool may_be_cells = marks == 0 || marks == 9 || marks == SUDOKUVAL_CELLS;
    return holds(line, "--") || holds(line, "==") || (holds(line, "+") && marks > 0) ||
           holds(line, "|-|") || (!may_be_cells && !holds(line, "."));
}

/* The commonest row, which needs no tokens. */
static bool is_spaced_row(span line) {
    bool is_one = line.size == 17;
    for (size_t i = 0; is_one && i < line.size; i++) {
        is_one = i % 2 == 1 ? line.at[i] == ' ' : is_digit(line.at[i]) || line.at[i] == '.';
    }
    return is_one;
}

/* Whether it has the size of a row, with a sign or two in place of cells. */
static bool has_slips(span line) {
    size_t count = 0;
    size_t slips = 0;
    for (size_t i = 0; i < line.size && slips <= MOST_SLIPS; i++) {
        count += !is_spacing(line.at[i]);
        slips += !is_spacing(line.at[i]) && !is_cell(line.at[i]);
    }
    return slips > 0 && slips <= MOST_SLIPS && count == 9 && !holds(line, "**") &&
           count_of(line, "\t\"[]") == 0;
}

line_shape sudokuval_shape_of_line(span line, bool may_be_board_of_dashes) {
    line = trim(line, " \f\x1A");
    if (is_spaced_row(line)) {
        return SHAPE_CHARACTERS;
    }
    const bool is_quotes = line.size <= 4 && is_only(line, " \t\"',;");
    const span hint = span_from(line, starts_with(line, "\""));
    if (is_quotes || (starts_with(hint, "sep=") && hint.size <= strlen("sep=;\""))) {
        return SHAPE_BLANK;
    }
    if ((starts_with(line, "```") || starts_with(line, "~~~")) &&
        count_of(span_from(line, count_leading(line, "`~")), "`" DIGITS) < 3) {
        return SHAPE_FENCE;
    }
    if (may_be_board_of_dashes && line.size == SUDOKUVAL_CELLS && is_only(line, "-")) {
        return SHAPE_CHARACTERS;
    }
    if (is_rule(line)) {
        return SHAPE_RULE;
    }
    return has_slips(line) ? SHAPE_CHARACTERS : SHAPE_TOKENS;
}
