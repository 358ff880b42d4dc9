#include "read/scan/survey.h"

static const size_t MOST_BESIDE_BOXES = 2; /* values on a row: a label and a tick */
static const size_t MOST_ROW_PIECES = 4;   /* that slips make of a packed row; more are numbers */

/* ---- Counting ---- */

static bool is_single(const run_token *it) {
    return it->whole.mark != MARK_NUMBER && it->whole.mark != MARK_PENCIL;
}

static void add_separator(survey *seen, char separator) {
    if (seen->separators == seen->tabs) {
        seen->separator = separator;
    } else if (separator != seen->separator && separator != '\t') {
        seen->others++;
    }

    seen->separators++;
    if (separator == '|') {
        seen->bars++;
    } else if (separator == ',') {
        seen->commas++;
    } else if (separator == '\t') {
        seen->tabs++;
    }
}

static void add_value(survey *seen, const run_token *it) {
    if (it > seen->first && !it[-1].separator && it->whole.place.line == it[-1].whole.place.line) {
        seen->has_spaces = true;
    }

    seen->values++;
    seen->characters += it->size;
    if (is_single(it)) {
        seen->singles++;
    }
    seen->numbers.of_kind[it->number]++;
    if (it->number == NUMBER_ONLY) {
        return;
    }
    if (it->size == 3 && it->whole.mark != MARK_NULL && strcmp(it->whole.shown + 1, ".0") != 0) {
        seen->threes++;
    } else if (it->size >= 8 && it->size <= 10) {
        seen->nines++;
    }
}

static survey survey_of(const cell_run *run, bool precedes_text, const run_token *first,
                        const run_token *last) {
    survey seen = {run, precedes_text, first, .last = last};
    for (const run_token *it = first; it <= last; it++) {
        if (it->separator) {
            add_separator(&seen, it->separator);
        } else {
            add_value(&seen, it);
        }
    }
    return seen;
}

survey sudokuval_survey_run(const cell_run *run, bool precedes_text) {
    return survey_of(run, precedes_text, run->tokens.at, &run->tokens.at[run->tokens.count - 1]);
}

/* ---- Groups ---- */

/* One row, as in "A 53. .7. ... x", or two with a sign between: "53. .7. ... - 534 678 912". */
static bool are_boxes_of_rows(const survey *seen) {
    const size_t others = seen->values - seen->threes;
    const size_t cells = 3 * seen->threes;
    return (cells == 9 && others <= MOST_BESIDE_BOXES) || (cells == TWO_ROWS && others == 1);
}

cell_group sudokuval_usual_group(const survey *seen) {
    if (are_boxes_of_rows(seen)) {
        return GROUP_BOX;
    }
    if (seen->singles == seen->values) {
        return GROUP_CELL;
    }

    /* In 5 3 124 268 7 248 149 129 248, the threes are pencil marks or numbers. */
    const bool is_row_of_values = seen->values >= SHORTEST_ROW && seen->values <= WIDEST_WITH_SLIPS;
    if (seen->threes * 2 > seen->values && !is_row_of_values) {
        return GROUP_BOX;
    }
    if (seen->nines * 2 > seen->values || seen->values <= MOST_ROW_PIECES) {
        return GROUP_ROW;
    }
    return GROUP_CELL;
}

/* ---- Edges ---- */

static bool is_outsider(const run_token *it, cell_group group, bool is_beside_text) {
    if (it->separator) {
        return true;
    }
    if (group == GROUP_CELL) {
        return !is_single(it) || (is_beside_text && it->whole.mark == MARK_BAD);
    }
    return it->size != (group == GROUP_BOX ? 3 : 9);
}

/* A packed row beside numbers that are too long to be slips: 53..7.... 1e-3 */
static bool is_beside_numbers(const survey *all, const survey *row) {
    const size_t *kinds = all->numbers.of_kind;
    const size_t others = all->values - row->values;
    const bool is_only_non_number = row->first->number == NUMBER_NONE && kinds[NUMBER_NONE] == 1;
    return (is_only_non_number || kinds[NUMBER_ONLY] == others) &&
           all->characters > WIDEST_WITH_SLIPS;
}

/* A mere row is too little to trust, unless all that is left out is letters, or plainly numbers. */
static bool is_full_inside(const survey *all, const survey *inner, cell_group group) {
    const size_t cells = group == GROUP_CELL ? inner->values : inner->characters;
    if (cells == 9 && group == GROUP_ROW) {
        return is_beside_numbers(all, inner);
    }
    if (cells == 9) {
        return group == GROUP_CELL && all->singles == all->values;
    }
    return is_full_count(cells);
}

void sudokuval_leave_out_edges(survey *seen, cell_group group) {
    const run_token *first = seen->first;
    const run_token *last = seen->last;
    while (first < last && is_outsider(first, group, seen->run->start == AFTER_TEXT)) {
        first++;
    }
    while (first < last && is_outsider(last, group, seen->precedes_text)) {
        last--;
    }
    if (first == seen->first && last == seen->last) {
        return;
    }

    const survey inner = survey_of(seen->run, seen->precedes_text, first, last);
    if (inner.values < seen->values && is_full_inside(seen, &inner, group)) {
        *seen = inner;
    }
}
