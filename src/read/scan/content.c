#include "read/scan/content.h"

#include "read/scan/outline.h"

static void add_unfilled(content *seen, char mark) {
    switch (mark) {
    case '0':
        seen->zeros++;
        break;
    case '.':
        seen->dots++;
        break;
    case MARK_BAD:
        seen->signs++;
        break;
    case MARK_NUMBER:
        seen->numbers++;
        break;
    case MARK_PENCIL:
        break;
    default:
        seen->other_marks++;
    }
}

/* Takes each nine cells for a row. */
static void add_rows(content *seen, const raw_cell *cells, size_t count) {
    unsigned in_row = 0;
    for (size_t i = 0; i < count; i++) {
        const char mark = cells[i].mark;
        if (i % 9 == 0) {
            in_row = 0;
        }
        if (!is_filled(mark)) {
            add_unfilled(seen, mark);
            continue;
        }

        seen->filled++;
        if (in_row & digit_bit(mark)) {
            seen->repeats++;
        }
        if (i >= 10 && mark == cells[i - 10].mark) {
            seen->echoes++;
        }
        in_row |= digit_bit(mark);
        seen->digits |= digit_bit(mark);
    }
}

/* Leaves out rows that are too wide to tell which of their cells belong together. */
static content content_of_rows(const candidate *it) {
    const bool is_other_size = other_size(it) > 0;
    const raw_cell *cells = it->cells;
    content seen = {0};
    for (size_t row = 0; row < it->rows; row++) {
        const size_t width = it->widths[row];
        if (width == ROW_WITH_MARGIN) {
            add_rows(&seen, cells + 1, 9); /* the first may be a label */
        } else if (width <= 9 || width == TWO_ROWS || is_other_size) {
            add_rows(&seen, cells, width);
        }
        cells += width;
    }
    return seen;
}

/* A run that has lost cells does not show where its rows start, so each start is tried. */
static content content_of_run(const candidate *it) {
    content best = {0};
    add_rows(&best, it->cells, it->count);
    for (size_t start = 1; start < 9 && it->count != SUDOKUVAL_CELLS; start++) {
        content seen = {0};
        add_rows(&seen, it->cells, start);
        add_rows(&seen, it->cells + start, it->count - start);
        if (seen.repeats < best.repeats) {
            best = seen;
        }
    }
    return best;
}

content sudokuval_content_of(const candidate *it) {
    if (it->rows > 0) {
        return content_of_rows(it);
    }
    return content_of_run(it);
}
