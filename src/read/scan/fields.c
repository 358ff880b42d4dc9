#include "read/scan/fields.h"

static const size_t FEWEST_FIELD_SEPARATORS = 6; /* more than the bars around boxes */

typedef struct {
    size_t count;
    const raw_cell *out_of_step; /* one that ends a row too early or too late */
    bool ends_in_separator;
} stored_fields;

/* ---- Separators ---- */

/* Beside other separators, tabs only align the fields. */
static bool is_padding(const survey *seen, char separator) {
    return separator == '\t' && seen->separator != '\t';
}

static size_t count_separators(const survey *seen) {
    return is_padding(seen, '\t') ? seen->separators - seen->tabs : seen->separators;
}

/* A board with empty fields, and another separator between its rows: 5,3,,,7,,,,;6,,,1,9,5,,, */
static bool has_rows_of_fields(const survey *seen) {
    return !seen->has_spaces && seen->others <= MOST_ROW_SEPARATORS &&
           seen->separators >= FEWEST_IN_BOARD && seen->values < seen->separators;
}

static bool may_be_fields(const survey *seen) {
    return (!is_mixed(seen) || has_rows_of_fields(seen)) &&
           count_separators(seen) >= FEWEST_FIELD_SEPARATORS;
}

/* Whether it has a bar at either end, and needs no field outside them: |5|3| | |7| | | | | */
static bool is_framed(const survey *seen) {
    return seen->separator == '|' && seen->first->separator && seen->last->separator &&
           !is_full_count(count_separators(seen) + 1);
}

/* Two separators with nothing between them may also be one that was typed twice, as in
 * 5|3|4||6|7|8||9|1|2, where the values alone make a row or a board and the fields do not. */
static bool are_separators_doubled(const survey *seen, size_t fields) {
    return is_full_count(seen->values) && (seen->bars > 0 || seen->values > 9) &&
           fields > seen->values + 1 && !is_full_count(fields);
}

/* ---- Cells ---- */

static bool has_field_before_separators(const survey *seen) {
    return seen->run->start != AFTER_TEXT && !is_framed(seen);
}

/* A list in code may end in a comma: [5, 3, 4,] */
static bool has_field_after_separators(const survey *seen, size_t fields) {
    const bool ends_list =
        seen->run->start == AFTER_BRACKET && (is_full_count(fields) || fields == seen->values);
    return !ends_list && !seen->precedes_text && !is_framed(seen);
}

/* Stores all but an empty field after the last separator. */
static stored_fields store_fields(const survey *seen, raw_cell *cells) {
    bool is_field_empty = has_field_before_separators(seen);
    const raw_cell *out_of_step = NULL;
    size_t count = 0;
    for (const run_token *it = seen->first; it <= seen->last; it++) {
        if (!it->separator) {
            cells[count++] = it->whole;
            is_field_empty = false;
        } else if (!is_padding(seen, it->separator)) {
            if (is_field_empty) {
                cells[count++] = vacant_cell(it, 0);
            }
            const bool ends_row = it->separator != seen->separator;
            if (ends_row && count % 9 != 0) {
                out_of_step = &cells[count - 1];
            }
            is_field_empty = true;
        }
    }
    return (stored_fields){count, out_of_step, .ends_in_separator = is_field_empty};
}

bool sudokuval_read_fields(const survey *seen, raw_cell *cells, candidate *read) {
    if (!may_be_fields(seen)) {
        return false;
    }

    stored_fields fields = store_fields(seen, cells);
    if (fields.ends_in_separator && has_field_after_separators(seen, fields.count)) {
        cells[fields.count++] = vacant_cell(seen->last, 1);
    }
    if (are_separators_doubled(seen, fields.count)) {
        return false;
    }

    read->count = fields.count;
    read->out_of_step = fields.out_of_step;
    return true;
}
