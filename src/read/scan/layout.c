#include "read/scan/layout.h"

#include "read/scan/fields.h"
#include "read/scan/frame.h"

static const size_t SPARE_CELLS = 10; /* a frame's, and its label, however few digits */

/* ---- Groups: 53..7.... or 53. .7. ... or 5 3 . | . 7 . | . . . ---- */

static bool are_groups_regular(const survey *seen, cell_group group) {
    if (group != GROUP_CELL) {
        return seen->nines * 2 >= seen->values || seen->values == 1;
    }

    /* Only between rows may the separator be another. */
    const bool has_none_in_rows = seen->separators <= MOST_ROW_SEPARATORS;
    const bool has_commas_in_rows = seen->commas + MOST_ROW_SEPARATORS > seen->values;
    return !is_mixed(seen) || has_none_in_rows || has_commas_in_rows;
}

/* One cell too many may be a label before the boxes, or a tick after those of a row. */
static bool is_inside_box(size_t index, size_t total) {
    const bool fits_tick = total == ROW_WITH_MARGIN && index % 3 == 0;
    const bool has_whole_rows = total % 9 <= 1;
    return has_whole_rows && (total - index) % 3 != 0 && !fits_tick;
}

static void read_groups(const survey *seen, raw_cell *cells, candidate *read) {
    const bool is_packed = read->group != GROUP_CELL;
    const size_t total = is_packed ? seen->characters : seen->values;
    const bool has_groups = is_packed || seen->separators * 2 < seen->values;

    read->count = 0;
    for (const run_token *it = seen->first; it <= seen->last; it++) {
        if (it->separator) {
            continue;
        }
        const bool starts_group = has_groups && read->count > 0 && (is_packed || it[-1].separator);
        if (starts_group && is_inside_box(read->count, total)) {
            read->out_of_step = &cells[read->count];
        }

        if (is_packed) {
            memcpy(&cells[read->count], &seen->run->characters.at[it->first],
                   it->size * sizeof *cells);
            read->count += it->size;
        } else {
            cells[read->count++] = it->whole;
        }
    }
    read->is_regular = are_groups_regular(seen, read->group);
    if (is_packed) {
        read->packed_in = sudokuval_usual_kind(&seen->numbers, seen->values);
    }
}

/* ---- Any run ---- */

candidate sudokuval_read_run(cell_run *run, bool precedes_text) {
    if (run->tokens.count == 0 ||
        !RESERVE(run->cells, run->characters.count + SPARE_CELLS, run->memory)) {
        return (candidate){0};
    }
    survey seen = sudokuval_survey_run(run, precedes_text);
    raw_cell *cells = run->cells.at;
    candidate read = {cells, .group = GROUP_CELL, .is_regular = true};
    read.spacing =
        (run_spacing){seen.separators, seen.bars, seen.last->offset - seen.first->offset};

    read.count = sudokuval_read_frame(&seen, cells);
    if (read.count > 0) {
        return read;
    }

    read.group = sudokuval_usual_group(&seen);
    sudokuval_leave_out_edges(&seen, read.group);
    if (read.group == GROUP_CELL && sudokuval_read_fields(&seen, cells, &read)) {
        return read;
    }
    read_groups(&seen, cells, &read);
    return read;
}
