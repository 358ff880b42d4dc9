#include "read/scan/progress.h"

#include "read/scan/bands.h"
#include "read/scan/beside.h"
#include "read/scan/measure.h"

static const size_t BAND_ROWS = 3;

/* ---- Nine rows that need no more ---- */

size_t sudokuval_find_widest_gap(const grid_row *rows, size_t count) {
    size_t index = 0;
    row_gap widest = GAP_BLANK;
    for (size_t i = 1; i < count; i++) {
        if (rows[i].gap >= widest) {
            index = i;
            widest = rows[i].gap;
        }
    }
    return index;
}

/* Blank lines may stand between all rows, between the bands, or nowhere. */
static bool have_regular_gaps(const grid_row *rows) {
    const bool parts_rows = rows[1].gap == GAP_BLANK;
    const bool parts_bands = parts_rows || rows[BAND_ROWS].gap == GAP_BLANK;
    for (size_t i = 1; i < 9; i++) {
        const bool is_parted = i % BAND_ROWS == 0 ? parts_bands : parts_rows;
        if (rows[i].gap == GAP_TEXT || (rows[i].gap == GAP_BLANK) != is_parted) {
            return false;
        }
    }
    return true;
}

static bool have_same_marks(const raw_cell *row, const raw_cell *other) {
    for (size_t i = 0; i < 9; i++) {
        if (row[i].mark != other[i].mark) {
            return false;
        }
    }
    return true;
}

static bool has_doubled_row(const candidate *grid) {
    for (size_t i = 9; i < SUDOKUVAL_CELLS; i += 9) {
        if (have_same_marks(&grid->cells[i], &grid->cells[i - 9])) {
            return true;
        }
    }
    return false;
}

/* Whether a blank line or a comment is inside nine rows that have no conflict, and not between two
 * grids. A whole band from another grid would hardly fit, unless it were nearly empty. */
static bool is_gap_inside(const grid_row *rows, const candidate *grid) {
    const size_t gap = sudokuval_find_widest_gap(rows, 9);
    const bool has_band_on_each_side = gap >= BAND_ROWS && gap + BAND_ROWS <= 9;
    const bool has_digit_per_row_above = count_filled_cells(grid->cells, 9 * gap) >= gap;
    return has_band_on_each_side && rows[gap].gap == GAP_BLANK && has_digit_per_row_above;
}

/* Whether nothing that follows can change what these nine rows are. */
static bool are_finished(const grid_row *rows) {
    joined_rows joined;
    sudokuval_join_rows(rows, 9, &joined);
    if (count_rows(&joined.whole, 9, 9) < 9 || sudokuval_may_have_rules(rows)) {
        return false;
    }

    const bool is_sound = sudokuval_is_sound_grid(&joined.whole);
    if (!have_regular_gaps(rows)) {
        return is_sound && is_gap_inside(rows, &joined.whole);
    }
    if (is_sound) {
        return true;
    }

    /* The conflict may come from a row of labels, or one that was typed twice. */
    const bool may_have_tenth = sudokuval_counts_up(rows) || has_doubled_row(&joined.whole);
    return !may_have_tenth && sudokuval_measure(&joined.whole) == LIKE_BOARD;
}

/* ---- Any rows ---- */

static bool end_in_labelled_rows(const grid_row *rows, size_t count) {
    if (count < ROWS_TO_SHOW_LABELS) {
        return false;
    }
    const grid_row *column_labels = &rows[count - ROWS_TO_SHOW_LABELS];
    return sudokuval_counts_up(column_labels) &&
           sudokuval_have_labels(column_labels + 1, ROWS_TO_SHOW_LABELS - 1);
}

/* A short tenth row, under a whole ninth. */
static bool end_in_title(const grid_row *rows, size_t count) {
    return count == 9 + 1 && rows[9].count < SHORTEST_ROW && rows[8].count >= 9;
}

row_state sudokuval_state_of_rows(const grid_row *rows, size_t count) {
    if (end_in_labelled_rows(rows, count)) {
        return ROWS_HAVE_LABELS;
    }
    if (count < 9) {
        return ROWS_UNCLEAR;
    }

    if (sudokuval_end_in_ruled_bands(rows, count)) {
        return ROWS_HAVE_RULES;
    }
    const size_t titles = sudokuval_count_titles(rows, count);
    if (sudokuval_stand_in_pairs(rows + titles, count - titles)) {
        return count - titles < PAIRED_ROWS ? ROWS_UNCLEAR : ROWS_SIDE_BY_SIDE;
    }

    const bool has_blank = sudokuval_count_blank(rows, count) > 0;
    const size_t grid_end = titles + 9;
    if (count == grid_end && !has_blank && are_finished(rows + titles)) {
        return ROWS_FINISHED;
    }
    if (!has_blank && end_in_title(rows, count)) {
        return ROWS_END_IN_TITLE;
    }
    if (count == grid_end + 1 && !rows[0].is_blank && !rows[count - 1].is_blank) {
        return ROWS_ONE_TOO_MANY;
    }
    if (count > MOST_GRID_ROWS && !has_blank) {
        return ROWS_TWO_GRIDS;
    }
    return count == MOST_ROWS ? ROWS_FILL_STACK : ROWS_UNCLEAR;
}
