#include "read/scan/padding.h"

/* Rows that have a mark for their empty cells would write no row as a blank one. */
static bool have_marks(const grid_row *rows, size_t count) {
    for (const grid_row *row = rows; row < rows + count; row++) {
        const size_t cells = smaller(row->count, 9);
        const size_t unmarked =
            count_marks(row->cells, cells, MARK_VACANT) + count_marks(row->cells, cells, '-');
        if (!row->is_blank && unmarked > 0) {
            return false;
        }
    }
    return true;
}

/* Stores where the first grid starts, and returns how many such starts let all the other rows make
 * grids too. Some row is not blank. */
static size_t find_start(const grid_row *rows, size_t count, bool goes_on, size_t *start) {
    bool make_grids[MOST_ROWS + 1]; /* the rows from each on */
    make_grids[count] = true;
    for (size_t end = count; end > 0; end--) {
        const size_t i = end - 1;
        const bool as_first_row = i + 9 <= count ? make_grids[i + 9] : goes_on;
        make_grids[i] = as_first_row || (rows[i].is_blank && make_grids[i + 1]);
    }

    size_t first = 0;
    while (first < count && rows[first].is_blank) {
        first++;
    }
    *start = first;
    if (first + 9 <= count && make_grids[first + 9] && !rows[first + 8].is_blank) {
        return 1; /* it needs no blank row at either edge */
    }

    size_t choices = 0;
    for (size_t i = first - smaller(first, 8); i <= first && i + 9 <= count; i++) {
        if (make_grids[i + 9]) {
            choices++;
            *start = i;
        }
    }
    return choices;
}

padding sudokuval_read_padding(const grid_row *rows, size_t count, bool goes_on) {
    const size_t filled = count - sudokuval_count_blank(rows, count);
    if (filled == 0 && count == 9) {
        return (padding){PADDING_AROUND_GRID, 0, 9};
    }
    if (filled == 0 || (filled >= 9 && have_marks(rows, count))) {
        return (padding){.kind = PADDING_ONLY};
    }

    size_t start = 0;
    const size_t choices = find_start(rows, count, goes_on, &start);
    if (choices > 0) {
        return (padding){choices > 1 ? PADDING_AMBIGUOUS : PADDING_AROUND_GRID, start,
                         smaller(count - start, 9)};
    }
    if (filled % 9 == 0) {
        return (padding){.kind = PADDING_ONLY};
    }

    size_t end = smaller(start + 9, count);
    while (rows[end - 1].is_blank) {
        end--;
    }
    return (padding){PADDING_AROUND_GRID, start, end - start};
}
