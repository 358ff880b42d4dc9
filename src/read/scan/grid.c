#include "read/scan/grid.h"

#include "read/scan/beside.h"
#include "read/scan/examine.h"
#include "read/scan/numeric.h"
#include "read/scan/padding.h"

static const size_t FEWEST_IN_STUB = 5;    /* cells; fewer may be a count */
static const size_t MOST_SURPLUS_ROWS = 3; /* four are enough to be measured as another grid */
static const size_t SMALLEST_GRID = 16;    /* a 4x4 board, which deserves its message */

/* What the first rows of a group are taken for. */
typedef enum {
    AS_GRID,
    AS_AMBIGUOUS_GRID,
    AS_TITLE
} row_use;

void sudokuval_drop_rows(row_group *group, size_t first, size_t count) {
    grid_row *dropped = group->rows + first;
    const size_t below = group->count - first - count;
    if (below > 0 && !is_any_name(dropped[count].role)) {
        dropped[count].role = dropped->role;
    } else if (count == group->count) {
        group->role_below = dropped->role;
    }

    memmove(dropped, dropped + count, below * sizeof *dropped);
    group->count -= count;
}

/* ---- What is left of a board ---- */

static bool are_all_cells(const candidate *it) {
    for (size_t i = 0; i < it->count; i++) {
        const char mark = it->cells[i].mark;
        if (!is_cell(mark) && mark != MARK_VACANT && mark != MARK_NULL) {
            return false;
        }
    }
    return true;
}

/* Numbers are not, nor is the rule under a grid. */
static bool may_be_remnant(const grid_row *rows, const candidate *it) {
    if (it->rows == 1 && sudokuval_may_be_rule(rows, 1, 0)) {
        return false;
    }
    return !sudokuval_are_numbers(it) || is_cut_board(it, rows->is_cut);
}

/* Under a board a few cells will do. Under text it takes a whole row, which ends the text. */
static bool stands_as_stub(const grid_context *context, const grid_row *rows, const candidate *it,
                           row_use use) {
    if (context->above == ABOVE_TEXT) {
        return context->is_at_end && use != AS_TITLE && it->widths[0] == 9;
    }
    return it->count >= FEWEST_IN_STUB || rows[it->rows - 1].is_cut;
}

/* Whether too few cells to tell by their content are what is left of a board. */
static bool is_stub(const grid_context *context, const grid_row *rows, const candidate *it,
                    row_use use) {
    if (!context->expects_boards || it->setting != ALONE || !are_all_cells(it)) {
        return false;
    }
    const size_t digits = count_filled_cells(it->cells, it->count) + marks_in(it, '0');
    const bool is_number = digits + 1 >= it->count; /* one other mark may be its point */
    if (digits == 0 || (is_number && use == AS_TITLE && it->count < 9)) {
        return false;
    }

    return stands_as_stub(context, rows, it, use) && may_be_remnant(rows, it);
}

/* Whether they are a tenth row, and perhaps a few more, of the grid above. */
static bool is_surplus(const grid_context *context, const candidate *it, row_use use) {
    return context->above == ABOVE_GRID && use != AS_TITLE && it->widths[0] >= SHORTEST_ROW &&
           it->rows <= MOST_SURPLUS_ROWS;
}

/* ---- One grid ---- */

/* For nine rows of nine sound cells. */
static fault_number find_fault_between_rows(findings *found, const grid_row *rows, row_use use,
                                            sudokuval_place start) {
    for (size_t i = 1; i < 9; i++) {
        if (rows[i].gap == GAP_TEXT) {
            return sudokuval_fault(found, TROUBLE_STRAY_TEXT, rows[i].cells[0].place,
                                   "there is text inside the grid, above this row");
        }
    }
    if (rows->is_header && rows->is_blank) {
        return sudokuval_fault(
            found, TROUBLE_AMBIGUOUS_GRID, start,
            "the table has eight rows under an empty header; a row may be missing");
    }
    if (use == AS_AMBIGUOUS_GRID) {
        return sudokuval_fault(
            found, TROUBLE_AMBIGUOUS_GRID, start,
            "the empty row may be above this grid or below it; write 0 for its cells");
    }
    return NO_FAULT;
}

/* Returns NULL if the rows are too little to be anything but text. */
static const finding *add_grid(grid_context *context, const grid_row *rows, size_t count,
                               row_use use) {
    joined_rows joined;
    const candidate *it = &joined.whole;
    const bool are_two = sudokuval_are_side_by_side(rows, count, &joined);
    if (!are_two) {
        sudokuval_join_rows(rows, count, &joined);
    }

    const bool is_tenth_row = is_surplus(context, it, use) && may_be_remnant(rows, it);
    const bool is_too_small =
        it->count < SMALLEST_GRID && !is_tenth_row && !is_stub(context, rows, it, use);
    const bool are_column_labels = count == 1 && sudokuval_counts_up(rows);
    if (is_too_small || are_column_labels) {
        return NULL;
    }

    finding *grid = sudokuval_add_candidate(context->found, it);
    grid->label = rows->role;
    if (grid->fault && (is_tenth_row || is_stub(context, rows, it, use))) {
        grid->spot = SPOT_REMNANT;
    }
    if (are_two) {
        grid->fault = sudokuval_fault(context->found, TROUBLE_TOO_MANY_BOARDS, rows->cells[0].place,
                                      "two grids stand side by side; put one below the other");
    } else if (is_tenth_row) {
        grid->fault =
            sudokuval_fault(context->found, TROUBLE_ROW_COUNT, grid->place,
                            "grid has %zu rows, expected 9; this is the tenth", 9 + count);
    } else if (count == 9 && !grid->fault) {
        grid->fault = find_fault_between_rows(context->found, rows, use, grid->place);
    }
    return grid;
}

/* Takes the first rows as one. */
static void take_rows(grid_context *context, row_group *group, size_t count, row_use use) {
    grid_row *rows = group->rows;
    const finding *grid = add_grid(context, rows, count, use);
    if (!grid && context->expects_boards && !sudokuval_counts_up(rows)) {
        sudokuval_add_finding(context->found, FOUND_WORDS, rows->cells[0].place);
    }

    const row_gap gap = count < group->count ? rows[count].gap : group->gap_below;
    if (!grid || !is_certain(grid) || gap == GAP_TEXT) {
        context->above = ABOVE_TEXT;
    } else {
        context->above = gap == GAP_NONE && count == 9 ? ABOVE_GRID : ABOVE_BOARD;
    }

    if (use != AS_TITLE) {
        rows->role = ROLE_NONE; /* a title's name is still to be used */
    }
    sudokuval_drop_rows(group, 0, count);
}

/* ---- Groups ---- */

static void drop_blank_rows(row_group *group) {
    for (size_t end = group->count; end > 0; end--) {
        if (group->rows[end - 1].is_blank) {
            sudokuval_drop_rows(group, end - 1, 1);
        }
    }
}

/* Nine blank rows between two sheets may be an empty one. */
static void refuse_empty_sheet(grid_context *context, const row_group *group) {
    const grid_row *rows = group->rows;
    if (context->above == ABOVE_GRID && group->count > 9 && !rows[9].is_blank &&
        sudokuval_count_blank(rows, 9) == 9) {
        sudokuval_add_trouble(
            context->found, FOUND_LOSS, TROUBLE_AMBIGUOUS_GRID, rows->cells[0].place,
            "nine empty rows may be a grid or padding; write 0 for a grid's cells");
    }
}

/* No row gets a verdict up to the next blank one, which may be the first of another grid. */
static void refuse_rows(grid_context *context, row_group *group, size_t count, bool goes_on) {
    const finding *grid = add_grid(context, group->rows, 9, AS_AMBIGUOUS_GRID);
    if (!grid || !is_certain(grid)) { /* it may pass as text, and must hide no other rows */
        count = smaller(count, 9);
    }
    context->is_in_doubt = goes_on && count == group->count;
    context->above = ABOVE_BOARD;
    group->rows->role = ROLE_NONE;
    sudokuval_drop_rows(group, 0, count);
}

/* Takes one grid from rows of which some are blank. Where those cannot be its rows, drops them. */
static void take_padded(grid_context *context, row_group *group, bool goes_on) {
    if (group->count > 9 && group->rows->is_header && group->rows->is_blank) {
        sudokuval_drop_rows(group, 0, 1);
    }

    const padding read = sudokuval_read_padding(group->rows, group->count, goes_on);
    if (read.kind == PADDING_ONLY) {
        drop_blank_rows(group);
        return;
    }
    refuse_empty_sheet(context, group);

    sudokuval_drop_rows(group, 0, read.start);
    if (read.kind == PADDING_ABOVE) {
        context->above = ABOVE_TEXT;
    } else if (read.kind == PADDING_AMBIGUOUS) {
        refuse_rows(context, group, read.rows, goes_on);
    } else {
        take_rows(context, group, read.rows, AS_GRID);
    }
}

void sudokuval_take_first_grid(grid_context *context, row_group *group) {
    if (sudokuval_count_blank(group->rows, group->count) > 0) {
        take_padded(context, group, true);
    } else {
        take_rows(context, group, 9, AS_GRID);
    }
}

void sudokuval_take_group(grid_context *context, row_group *group) {
    while (sudokuval_count_blank(group->rows, group->count) > 0) {
        take_padded(context, group, false);
    }

    const size_t extra = group->count % 9;
    if (group->count > 9 && extra > 0 &&
        extra <= sudokuval_count_titles(group->rows, group->count)) {
        take_rows(context, group, extra, AS_TITLE);
    }
    while (group->count > MOST_GRID_ROWS) {
        joined_rows half;
        const bool are_two = sudokuval_are_side_by_side(group->rows, PAIRED_ROWS, &half);
        take_rows(context, group, are_two ? PAIRED_ROWS : 9, AS_GRID);
    }
    if (group->count > 0) {
        take_rows(context, group, group->count, AS_GRID);
    }
}
