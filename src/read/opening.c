/* Where data in brackets starts. Titles and rows have brackets too, so:
 *
 * - It starts the line, or follows a label such as `board =`, `Out[1]:` or `array`.
 * - Brackets that close on their line, with no others and too little for a board inside, are left
 *   to the line layouts: [Puzzle], [5, 3, 0, ...]. An object or [] that starts a line is data. */
#include "read/opening.h"

#include "read/looks.h"
#include "read/oneline.h"

static bool is_short_and_flat(span from_opener) {
    const span inside = {from_opener.start + 1, from_opener.end};
    const char *next = find(inside, OPENER | CLOSER);
    return next < inside.end && is(*next, CLOSER) && next - inside.start < SUDOKUVAL_CELLS;
}

static bool is_row_in_braces(span inside) {
    return length_of(inside) > 0 && is(*inside.start, CELL | QUOTE) && !holds(inside, COLON) &&
           !memchr(inside.start, '=', length_of(inside));
}

static bool opens_data(span before, span from_opener) {
    const char opener = *from_opener.start;
    const span inside = {skip((span){from_opener.start + 1, from_opener.end}, BLANK),
                         from_opener.end};
    const bool starts_line = length_of(before) == 0;
    if (starts_line && (opener == '{' ? !is_row_in_braces(inside) : equals(from_opener, "[]"))) {
        return true;
    }
    if (is_short_and_flat(from_opener)) {
        return false;
    }

    if (opener != '(') {
        return starts_line || strchr("=:>]", before.end[-1]);
    }
    /* Prose is full of parentheses, so these count only around other brackets. */
    return (length_of(inside) == 0 || is(*inside.start, OPENER)) &&
           (starts_line || is_letter(from_opener.start[-1]) || before.end[-1] == '=');
}

const char *sudokuval_find_opening(const line *text) {
    if (sudokuval_is_comment(text->text)) {
        return NULL;
    }
    const span all = {skip(text->text, BLANK), sudokuval_find_comment(text->text)};
    for (span rest = all; (rest.start = find(rest, OPENER)) < rest.end; rest.start++) {
        const span before = trimmed((span){all.start, rest.start}, BLANK);
        if (opens_data(before, (span){rest.start, text->text.end})) {
            return sudokuval_find_boards(before).count == 0 ? rest.start : NULL;
        }
    }
    return NULL;
}
