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
        if (marks < rows[i].count && (marks > 0 || i == index)) {
            return false;
        }
    }
    return true;
}

/* ---- Labels and titles ---- */

bool sudokuval_counts_up(const grid_row *row) {
    const size_t count = row->count > 9 && ends_vacant(row) ? row->count - 1 : row->count;
    const bool has_corner = count == 10 && !is_digit(row->cells[0].mark);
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
        if (label != expected && !(i == 8 && label == 'J')) { /* some skip I */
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
    return ends_vacant(row) || (row->count >= 10 && row->cells[row->count - 1].mark == MARK_BAD);
}

/* Whether each row has the same tenth cell, which is like no other: a full stop, a star, a sum. */
static bool end_in_same_mark(const grid_row *rows, size_t count) {
    const char mark = rows->cells[rows->count - 1].mark;
    for (const grid_row *row = rows; row < rows + count; row++) {
        if (row->count < 10 || row->cells[row->count - 1].mark != mark ||
            count_marks(row->cells, row->count, mark) > 1) {
            return false;
        }
    }
    return count == 9 && !is_filled(mark);
}

static margins find_margins(const grid_row *rows, size_t count) {
    const bool has_labels = sudokuval_have_labels(rows, count);
    if (end_in_same_mark(rows, count) && (!has_labels || rows->count > 10)) {
        return (margins){.at_start = has_labels, .at_every_end = true};
    }

    size_t closed = 0;
    size_t opened = 0;
    for (size_t i = 0; i < count; i++) {
        if (rows[i].count >= 10 && ends_in_margin(&rows[i])) {
            closed++;
        }
        if (rows[i].count == 10 && rows[i].cells[0].mark == MARK_VACANT) {
            opened++;
        }
    }

    const bool labels = has_labels && (rows->count > 10 || closed < count);
    const bool are_closed = closed == count || (closed * 2 > count && opened < count && !labels);
    return (margins){.at_start = labels || (!are_closed && opened == count), .at_end = are_closed};
}

/* Where only separators show the places of empty cells, every row must have the same. */
static const raw_cell *find_uneven_row(const grid_row *rows, size_t count, bool has_vacant) {
    for (size_t i = 0; i < count; i++) {
        if (rows[i].is_uneven || (has_vacant && rows[i].spacing != rows[count / 2].spacing)) {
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
    const bool is_punctuation = width == 10 && (last == '.' || last == MARK_VACANT);
    return (is_cut || is_punctuation) && marks_in(whole, last) == 1;
}

void sudokuval_join_rows(const grid_row *rows, size_t count, joined_rows *to) {
    const margins margin = find_margins(rows, count);
    const size_t first = margin.at_start ? 1 : 0;
    candidate *whole = &to->whole;
    *whole = (candidate){to->cells, .is_regular = true, .setting = ALONE, count, to->widths};

    number_tally numbers = {0};
    for (size_t i = 0; i < count; i++) {
        size_t width = rows[i].count - first;
        if (margin.at_every_end || (margin.at_end && width > 1 && ends_in_margin(&rows[i]))) {
            width--;
        }
        memcpy(to->cells + whole->count, rows[i].cells + first, width * sizeof *to->cells);
        whole->count += width;
        to->widths[i] = width;
        if (rows[i].setting < whole->setting) {
            whole->setting = rows[i].setting;
        }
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
