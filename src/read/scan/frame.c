#include "read/scan/frame.h"

/* The offset of the middle of a box's first, second or third cell, in a box of this width. */
static size_t middle_of_cell(size_t third, size_t width) {
    return (2 * third + 1) * width / 6;
}

/* `offset` is from the frame's first bar. Returns false unless the digit has a cell to itself. */
static bool place_in_frame(raw_cell *cells, raw_cell digit, size_t offset, size_t width) {
    const size_t box = (offset - 1) / (width + 1);
    const size_t in_box = (offset - 1) % (width + 1);
    const size_t third = in_box * 3 / width;
    const bool is_centred = width % 2 == 0 || in_box == middle_of_cell(third, width);
    if (third >= 3 || !is_centred || (is_cell(digit.mark) && !is_filled(digit.mark)) ||
        cells[3 * box + third].mark != MARK_VACANT) {
        return false;
    }
    cells[3 * box + third] = digit;
    return true;
}

/* Stores the nine cells between the bars `left` and `right`, if their digits fit. */
static bool fill_frame(const cell_run *run, const run_token *left, const run_token *right,
                       raw_cell *cells) {
    const size_t step = (right->offset - left->offset) / 3; /* from one bar to the next */
    if (step <= 3 || right->offset != left->offset + 3 * step) {
        return false;
    }

    const size_t width = step - 1; /* of a box */
    for (size_t i = 0; i < 9; i++) {
        cells[i] = vacant_cell(left, i / 3 * step + 1 + middle_of_cell(i % 3, width));
    }

    for (const run_token *it = left; it <= right; it++) {
        const size_t offset = it->offset - left->offset;
        const bool is_bar = it->separator != 0;
        const bool is_at_edge_of_box = offset % step == 0;
        if (is_bar != is_at_edge_of_box) {
            return false;
        }
        for (size_t i = 0; !is_bar && i < it->size; i++) {
            if (!place_in_frame(cells, run->characters.at[it->first + i], offset + i, width)) {
                return false;
            }
        }
    }
    return true;
}

size_t sudokuval_read_frame(const survey *seen, raw_cell *cells) {
    if (seen->bars != FRAME_BARS || seen->separators != FRAME_BARS) {
        return 0;
    }
    const size_t labels = seen->first->separator ? 0 : 1;
    const run_token *left = seen->first + labels;
    const bool has_vacant_cells = seen->characters < labels + 9;
    if (!has_vacant_cells || !left->separator || !seen->last->separator) {
        return 0;
    }

    cells[0] = seen->first->whole;
    if (fill_frame(seen->run, left, seen->last, cells + labels)) {
        return labels + 9;
    }
    return 0;
}
