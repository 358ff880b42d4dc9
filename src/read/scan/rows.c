#include "read/scan/rows.h"

static const size_t MOST_TITLES = 3; /* short rows above a grid: a number, a date, a rating */

static bool ends_vacant(const grid_row *row) {
    return row->cells[row->count - 1].mark == MARK_VACANT;
}

size_t sudokuval_count_blank(const grid_row *rows, size_t count) {
    size_t blank = 0;
    for (size_t i = 0; i < count; i++) {
        if (rows[i].is_blank) {
            blank++;
        }
    }
    return blank;
}

bool sudokuval_may_be_rule(const grid_row *rows, size_t count, size_t index) {
    const char mark = rows[index].cells[0].mark;
    if (!is_one_of(mark, "_*")) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        const size_t marks = count_marks(rows[i].cells, rows[i].count, mark);
        const bool is_only_marks = marks == rows[i].count;
        if (!is_only_marks && (marks > 0 || i == index)) {
            return false;
        }
    }
    return true;
}

/* ---- Labels and titles ---- */

bool sudokuval_counts_up(const grid_row *row) {
    const size_t count = row->count > 9 && ends_vacant(row) ? row->count - 1 : row->count;
    const bool has_corner = count == ROW_WITH_MARGIN && !is_digit(row->cells[0].mark);
    if (count != 9 && !has_corner) {
        return false;
    }

    const raw_cell *labels = row->cells + count - 9;
    for (int i = 0; i < 9; i++) {
        if (!is_digit(labels[i].mark) || labels[i].mark != labels[0].mark + i) {
            return false;
        }
    }
    return true;
}

bool sudokuval_have_labels(const grid_row *rows, size_t count) {
    const char first = rows[0].cells[0].shown[0];
    const bool are_bullets = is_one_of(first, "-*");
    if (count < 2 || !(are_bullets || is_one_of(first, "01Aa"))) {
        return false;
    }

    size_t wide = 0;
    for (size_t i = 0; i < count; i++) {
        const char label = rows[i].cells[0].shown[0];
        const int expected = are_bullets ? first : first + (int)i;
        const bool skips_i = i == 8 && label == 'J'; /* as I looks like 1 */
        if (label != expected && !skips_i) {
            return false;
        }
        if (rows[i].count > 9) {
            wide++;
        }
    }
    return wide * 2 > count;
}

/* Whether a row that is wide enough for a grid's is not, by the one below it. */
static bool is_wide_title(const grid_row *row, const grid_row *below) {
    const bool is_header = sudokuval_counts_up(row) && (row->is_header || row->cells->mark == '0');
    const bool is_first_row = row->is_in_brackets || row->opens_string;
    const bool has_words = row->setting != ALONE && !is_first_row && below->setting == ALONE;
    const bool is_number = row->count < 9 && below->gap == GAP_BLANK;
    return is_header || has_words || is_number;
}

size_t sudokuval_count_titles(const grid_row *rows, size_t count) {
    size_t titles = 0;
    while (titles < count && titles < MOST_TITLES && rows[titles].count < SHORTEST_ROW) {
        titles++;
    }
    if (titles + 1 < count && is_wide_title(&rows[titles], &rows[titles + 1])) {
        titles++;
    }
    return titles;
}

/* ---- Joining ---- */

/* What the rows have at their edges that is no cell. */
typedef struct {
    bool at_start;     /* a label, or the vacant place before a separator */
    bool at_end;       /* a tick, or the vacant place after one */
    bool at_every_end; /* the same mark */
} margins;

static bool ends_in_margin(const grid_row *row) {
    return ends_vacant(row) ||
           (row->count >= ROW_WITH_MARGIN && row->cells[row->count - 1].mark == MARK_BAD);
}

/* Whether each row has the same tenth cell, which is like no other: a full stop, a star, a sum. */
static bool end_in_same_mark(const grid_row *rows, size_t count) {
    const char mark = rows->cells[rows->count - 1].mark;
    for (const grid_row *row = rows; row < rows + count; row++) {
        if (row->count < ROW_WITH_MARGIN || row->cells[row->count - 1].mark != mark ||
            count_marks(row->cells, row->count, mark) > 1) {
            return false;
        }
    }
    return count == 9 && !is_filled(mark);
}

static margins find_margins(const grid_row *rows, size_t count) {
    const bool has_labels = sudokuval_have_labels(rows, count);
    const bool has_room_for_both = rows->count > ROW_WITH_MARGIN;
    if (end_in_same_mark(rows, count) && (!has_labels || has_room_for_both)) {
        return (margins){.at_start = has_labels, .at_every_end = true};
    }

    size_t closed = 0;
    size_t opened = 0;
    for (size_t i = 0; i < count; i++) {
        if (rows[i].count >= ROW_WITH_MARGIN && ends_in_margin(&rows[i])) {
            closed++;
        }
        if (rows[i].count == ROW_WITH_MARGIN && rows[i].cells[0].mark == MARK_VACANT) {
            opened++;
        }
    }

    /* What all rows have at their end counts first, then what all have at their start, and last
     * what most have at their end. */
    if (closed == count) {
        return (margins){.at_start = has_labels && has_room_for_both, .at_end = true};
    }
    if (has_labels || opened == count) {
        return (margins){.at_start = true};
    }
    return (margins){.at_end = closed * 2 > count};
}

/* What shows the places of empty cells: spaces in a frame, and separators in any other row. */
static size_t spacing_of(const grid_row *row) {
    return row->spacing.bars == FRAME_BARS ? row->spacing.width : row->spacing.separators;
}

/* If empty cells have no mark, every row must have the spacing of the middle one. */
static const raw_cell *find_uneven_row(const grid_row *rows, size_t count, bool has_vacant) {
    for (size_t i = 0; i < count; i++) {
        if (rows[i].is_uneven ||
            (has_vacant && spacing_of(&rows[i]) != spacing_of(&rows[count / 2]))) {
            return rows[i].cells;
        }
    }
    return NULL;
}

/* If no other cell is like the last, that may be punctuation, or what a cut has left of one. */
static bool ends_in_no_cell(const candidate *whole, const grid_row *last_row) {
    const char last = whole->cells[whole->count - 1].mark;
    const size_t width = whole->widths[whole->rows - 1];
    const bool is_cut = last == MARK_VACANT && width == 9 && last_row->is_cut;
    const bool is_punctuation = width == ROW_WITH_MARGIN && (last == '.' || last == MARK_VACANT);
    return (is_cut || is_punctuation) && marks_in(whole, last) == 1;
}

static surroundings more_crowded(surroundings one, surroundings other) {
    if (one == AMONG_WORDS || other == AMONG_WORDS) {
        return AMONG_WORDS;
    }
    return one == ALONE ? other : one;
}

void sudokuval_join_rows(const grid_row *rows, size_t count, joined_rows *to) {
    const margins margin = find_margins(rows, count);
    const size_t first = margin.at_start ? 1 : 0;
    candidate *whole = &to->whole;
    *whole = (candidate){to->cells, .rows = count, .widths = to->widths, .is_regular = true,
                         .setting = ALONE};

    number_tally numbers = {0};
    for (size_t i = 0; i < count; i++) {
        size_t width = rows[i].count - first;
        if (margin.at_every_end || (margin.at_end && width > 1 && ends_in_margin(&rows[i]))) {
            width--;
        }
        memcpy(to->cells + whole->count, rows[i].cells + first, width * sizeof *to->cells);
        whole->count += width;
        to->widths[i] = width;
        whole->setting = more_crowded(whole->setting, rows[i].setting);
        numbers.of_kind[rows[i].packed_in]++;
    }

    whole->group = rows[count / 2].group;
    whole->packed_in = sudokuval_usual_kind(&numbers, count);
    whole->out_of_step = find_uneven_row(rows, count, marks_in(whole, MARK_VACANT) > 0);
    if (ends_in_no_cell(whole, &rows[count - 1])) {
        to->widths[count - 1]--;
        whole->count--;
    }
}

bool sudokuval_is_sound_grid(const candidate *joined) {
    if (count_rows(joined, 9, 9) < 9) {
        return false;
    }
    sudokuval_board board;
    for (size_t i = 0; i < SUDOKUVAL_CELLS; i++) {
        board.cells[i] = joined->cells[i].mark;
    }
    return sudokuval_check(&board, NULL, 0, NULL, 0) == 0;
}
