#include "read/scan/grid.h"

static const size_t MOST_TITLES = 3; /* short rows above a grid: a number, a date, a rating */

static bool ends_vacant(const grid_row *row) {
    return row->cells[row->count - 1].mark == MARK_VACANT;
}

bool sudokuval_counts_up(const grid_row *row) {
    const size_t count = row->count - (row->count > 9 && ends_vacant(row));
    if (count != 9 && (count != 10 || is_digit(row->cells[0].mark))) {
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
    const int step = is_one_of(first, "01Aa") ? 1 : 0;
    size_t wide = 0;
    for (size_t i = 0; i < count; i++) {
        const char label = rows[i].cells[0].shown[0];
        if (label != first + step * (int)i && !(i == 8 && label == 'J')) { /* some skip I */
            return false;
        }
        wide += rows[i].count > 9;
    }
    return wide * 2 > count && count > 1 && (step == 1 || is_one_of(first, "-*"));
}

void sudokuval_join_rows(const grid_row *rows, size_t count, joined_rows *to) {
    size_t closed = 0;
    size_t opened = 0;
    for (size_t i = 0; i < count; i++) {
        closed += rows[i].count >= 10 && ends_vacant(&rows[i]);
        opened += rows[i].count == 10 && rows[i].cells[0].mark == MARK_VACANT;
    }
    const bool labels = sudokuval_have_labels(rows, count) && (rows->count > 10 || closed < count);
    const bool are_closed = closed == count || (closed * 2 > count && opened < count && !labels);
    const size_t skipped = labels || (!are_closed && opened == count);

    candidate *whole = &to->whole;
    *whole = (candidate){to->cells, .is_regular = true, .setting = ALONE, count, to->widths};
    for (size_t i = 0; i < count; i++) {
        const bool is_closed = are_closed && rows[i].count > 1 + skipped && ends_vacant(&rows[i]);
        to->widths[i] = rows[i].count - skipped - is_closed;
        for (size_t column = 0; column < to->widths[i]; column++) {
            to->cells[whole->count++] = rows[i].cells[skipped + column];
        }
        whole->setting = rows[i].setting < whole->setting ? rows[i].setting : whole->setting;
    }
    /* Where only separators show the places of empty cells, every row must have the same. */
    const bool has_vacant = count_marks(whole, MARK_VACANT) > 0;
    for (size_t i = count; i-- > 0;) {
        if (rows[i].is_uneven || (has_vacant && rows[i].spacing != rows[count / 2].spacing)) {
            whole->out_of_step = rows[i].cells;
        }
    }
    /* If no other cell is like the last, that may be punctuation, or what a cut has left of one. */
    const char last = to->cells[whole->count - 1].mark;
    const size_t width = to->widths[count - 1];
    const bool is_cut = last == MARK_VACANT && width == 9 && rows[count - 1].is_cut;
    if ((is_cut || (width == 10 && is_one_of(last, ". "))) && count_marks(whole, last) == 1) {
        to->widths[count - 1]--;
        whole->count--;
    }
}

size_t sudokuval_count_titles(const grid_row *rows, size_t count) {
    size_t titles = 0;
    while (titles < count && titles < MOST_TITLES && rows[titles].count < SHORTEST_ROW) {
        titles++;
    }
    if (titles + 1 >= count) {
        return titles;
    }
    const grid_row *top = &rows[titles];
    const bool is_header = sudokuval_counts_up(top) && (top->is_header || top->cells->mark == '0');
    const bool has_words = top->setting != ALONE && !top->is_in_brackets && top[1].setting == ALONE;
    const bool is_number = top->count < 9 && top[1].gap == GAP_BLANK;
    return titles + (is_header || has_words || is_number);
}

size_t sudokuval_find_start(const grid_row *rows, size_t count, bool goes_on, size_t *start) {
    bool make_grids[MOST_ROWS + 1]; /* the rows from each on */
    size_t first = 0;               /* that is not blank */
    make_grids[count] = true;
    for (size_t i = count; i-- > 0;) {
        make_grids[i] = (i + 9 <= count ? make_grids[i + 9] : goes_on) ||
                        (rows[i].is_blank && make_grids[i + 1]);
        first = rows[i].is_blank ? first : i;
    }
    *start = first;
    if (first + 9 <= count && make_grids[first + 9] && !rows[first + 8].is_blank) {
        return 1; /* it needs no blank row at either edge */
    }
    size_t choices = 0;
    for (size_t i = first > 8 ? first - 8 : 0; i <= first && i + 9 <= count; i++) {
        choices += make_grids[i + 9];
        *start = make_grids[i + 9] ? i : *start;
    }
    return choices;
}
