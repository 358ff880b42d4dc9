#include "read/scan/grid.h"

static const size_t FEWEST_IN_STUB = 5;          /* cells; fewer may be a count */
static const size_t SMALLEST_GRID = 16;          /* a 4x4 board, which deserves its message */
static const size_t BAND_GAPS = 1 << 3 | 1 << 6; /* a bit for each row under a blank line */
static const size_t ALL_GAPS = 0x1FE;            /* likewise */

static void drop_rows(row_stack *stack, size_t first, size_t count) {
    grid_row *rows = stack->rows.at + first;
    stack->rows.count -= count;
    if (first < stack->rows.count) {
        rows[count].role = rows[count].role ? rows[count].role : rows[0].role;
        memmove(rows, rows + count, (stack->rows.count - first) * sizeof *rows);
    }
    stack->first_line = stack->rows.count > 0 ? stack->rows.at[0].cells[0].place.line : 0;
}

static size_t count_blank(const row_stack *stack) {
    size_t count = 0;
    for (size_t i = 0; i < stack->rows.count; i++) {
        count += stack->rows.at[i].is_blank;
    }
    return count;
}

/* ---- Judging ---- */

/* Whether too few cells to tell by their content are what is left of a board. */
static bool is_stub(const row_stack *stack, const candidate *it, bool is_title) {
    size_t digits = 0;
    bool is_plain = stack->expects_boards && it->setting == ALONE;
    for (size_t i = 0; i < it->count; i++) {
        digits += is_digit(it->cells[i].mark);
        is_plain &= is_cell(it->cells[i].mark) ||
                    is_one_of(it->cells[i].mark, (char[]){MARK_VACANT, MARK_NULL, 0});
    }
    const bool is_number = digits + 1 >= it->count;
    const bool is_time =
        is_number && it->count > 2 && it->cells[0].mark == '0' && it->cells[1].mark == '.';
    if (!is_plain || digits == 0 || is_time || (is_title && is_number && it->count < 9)) {
        return false;
    }
    const bool is_enough = it->count >= FEWEST_IN_STUB || stack->rows.at[it->rows - 1].is_cut;
    const bool is_last_row = stack->is_at_end && !is_title && it->widths[0] == 9;
    return stack->above == ABOVE_TEXT ? is_last_row : is_enough;
}

/* Returns what the rows are, or NULL if they are too little to be anything but text. */
static finding *judge_rows(row_stack *stack, const candidate *it, bool is_title) {
    const grid_row *rows = stack->rows.at;
    const bool is_surplus =
        stack->above == ABOVE_GRID && it->widths[0] >= SHORTEST_ROW && it->rows < 4 && !is_title;
    const bool is_part = is_surplus || is_stub(stack, it, is_title);
    if ((it->count < SMALLEST_GRID && !is_part) || (it->rows == 1 && sudokuval_counts_up(rows))) {
        return NULL;
    }
    finding *grid = sudokuval_add_candidate(stack->found, it);
    grid->role = rows->role;
    grid->likeness = is_part && grid->kind == FOUND_DAMAGE ? LIKE_BOARD : grid->likeness;
    for (size_t i = 1; i < 9 && grid->kind == FOUND_BOARD; i++) {
        if (rows[i].gap == GAP_TEXT) {
            sudokuval_set_error(stack->found, grid, TROUBLE_STRAY_TEXT, rows[i].cells[0].place,
                                "there is text inside the grid, above this row");
        }
    }
    if (is_surplus) {
        SET_ERROR(stack->found, grid, TROUBLE_ROW_COUNT,
                  "grid has %zu rows, expected 9; this is the tenth", 9 + it->rows);
    } else if (grid->kind == FOUND_BOARD && rows->is_header && rows->is_blank) {
        SET_ERROR(stack->found, grid, TROUBLE_AMBIGUOUS_GRID,
                  "the table has eight rows under an empty header; a row may be missing");
    }
    return grid;
}

/* Judges the first rows as one, and drops them. */
static finding *take_rows(row_stack *stack, size_t count, bool is_title) {
    grid_row *rows = stack->rows.at;
    joined_rows joined;
    sudokuval_join_rows(rows, count, &joined);
    finding *grid = judge_rows(stack, &joined.whole, is_title);
    if (!grid && stack->expects_boards && !sudokuval_counts_up(rows)) {
        sudokuval_add_finding(stack->found, FOUND_TEXT, rows->cells[0].place);
    }
    const row_gap gap = count < stack->rows.count ? rows[count].gap : stack->gap;
    const above_rows if_board = gap == GAP_NONE && count == 9 ? ABOVE_GRID : ABOVE_BOARD;
    stack->above = grid && is_certain(grid) && gap != GAP_TEXT ? if_board : ABOVE_TEXT;
    rows->role = is_title ? rows->role : ROLE_NONE;
    drop_rows(stack, 0, count);
    return grid;
}

/* Takes one grid from rows of which some are blank. Where they cannot be its rows, drops those. */
static void take_padded(row_stack *stack, bool goes_on) {
    const grid_row *rows = stack->rows.at;
    drop_rows(stack, 0, stack->rows.count > 9 && rows->is_header && rows->is_blank);
    const size_t all = stack->rows.count;
    const size_t others = all - count_blank(stack);
    size_t start = 0;
    const size_t choices = others > 0 ? sudokuval_find_start(rows, all, goes_on, &start) : all == 9;
    bool have_marks = others >= 9; /* for empty cells, so that they would write no blank row */
    for (size_t i = 0; i < stack->rows.count; i++) {
        const candidate row = {.cells = rows[i].cells, .count = smaller(rows[i].count, 9)};
        have_marks &=
            rows[i].is_blank || count_marks(&row, MARK_VACANT) + count_marks(&row, '-') == 0;
    }
    if (have_marks || (choices == 0 && others % 9 == 0)) {
        for (size_t i = stack->rows.count; i-- > 0;) {
            drop_rows(stack, i, rows[i].is_blank);
        }
        return;
    }
    drop_rows(stack, 0, start);
    size_t count = smaller(stack->rows.count, 9);
    while (choices == 0 && rows[count - 1].is_blank) {
        count--;
    }
    finding *grid = take_rows(stack, count, false);
    if (grid && grid->kind == FOUND_BOARD && choices > 1) {
        SET_ERROR(stack->found, grid, TROUBLE_AMBIGUOUS_GRID,
                  "the empty row may be above this grid or below it; write 0 for its cells");
    }
}

/* Judges all rows above the one with this index. */
static void take_above(row_stack *stack, size_t index) {
    const size_t rest = stack->rows.count - index;
    const row_gap gap = stack->gap;
    stack->gap = rest > 0 ? stack->rows.at[index].gap : gap;
    stack->rows.count = index;
    while (count_blank(stack) > 0) {
        take_padded(stack, false);
    }
    const size_t titles = stack->rows.count > 9 ? stack->rows.count % 9 : 0;
    if (titles > 0 && titles <= sudokuval_count_titles(stack->rows.at, stack->rows.count)) {
        take_rows(stack, titles, true);
    }
    while (stack->rows.count > 0) {
        take_rows(stack, stack->rows.count > MOST_GRID_ROWS ? 9 : stack->rows.count, false);
    }
    stack->gap = gap;
    stack->rows.count = index + rest;
    drop_rows(stack, 0, index);
}

void sudokuval_end_grid(row_stack *stack, above_rows next) {
    if (stack->rows.count > 0) {
        take_above(stack, stack->rows.count);
    }
    stack->above = next < stack->above ? next : stack->above;
    stack->depth = stack->lowest_depth = 0;
}

/* ---- Stacking ---- */

/* Whether nothing that follows can change what these nine rows are. */
static bool are_finished(const grid_row *rows) {
    joined_rows joined;
    sudokuval_join_rows(rows, 9, &joined);
    unsigned gaps = 0;
    sudokuval_board board;
    bool may_have_tenth = sudokuval_counts_up(rows); /* if one is labels, or was typed twice */
    if (count_rows(&joined.whole, 9, 9) < 9) {
        return false;
    }
    for (size_t i = 0; i < SUDOKUVAL_CELLS; i++) {
        board.cells[i] = joined.cells[i].mark;
    }
    for (size_t i = 1; i < 9; i++) {
        gaps |= (unsigned)(rows[i].gap >= GAP_BLANK) << i | (rows[i].gap == GAP_TEXT);
        may_have_tenth |= memcmp(board.cells + 9 * i - 9, board.cells + 9 * i, 9) == 0;
    }
    return (gaps == 0 || gaps == BAND_GAPS || gaps == ALL_GAPS) &&
           (sudokuval_check(&board, NULL, 0, NULL, 0) == 0 ||
            (!may_have_tenth && sudokuval_measure(&joined.whole) == LIKE_BOARD));
}

/* The index of the last row with the widest gap above it, or 0 if no gap parts grids. */
static size_t find_widest_gap(const grid_row *rows, size_t count) {
    size_t widest = 0;
    for (size_t i = 1; i < count; i++) {
        widest = rows[i].gap >= (widest > 0 ? rows[widest].gap : GAP_BLANK) ? i : widest;
    }
    return widest;
}

/* Takes or drops whatever the last row has made clear. */
static void settle_rows(row_stack *stack) {
    const grid_row *rows = stack->rows.at;
    const size_t count = stack->rows.count;
    const bool has_blank = count >= 9 && count_blank(stack) > 0;
    const size_t grid_end = count >= 9 ? 9 + sudokuval_count_titles(rows, count) : SIZE_MAX - 1;
    if (count >= 3 && sudokuval_counts_up(rows + count - 3) &&
        sudokuval_have_labels(rows + count - 2, 2)) {
        drop_rows(stack, count - 3, 1);
        take_above(stack, count - 3 >= 9 ? count - 3 : 0);
    } else if (count == grid_end && !has_blank && are_finished(rows + count - 9)) {
        take_above(stack, count);
    } else if (count == 10 && !has_blank && rows[9].count < SHORTEST_ROW && rows[8].count >= 9) {
        take_above(stack, 9); /* the last is the title of the next */
    } else if (count == grid_end + 1 && !rows[0].is_blank && !rows[count - 1].is_blank) {
        take_above(stack, find_widest_gap(rows, count)); /* rows do not borrow across a gap */
    } else if (count > MOST_GRID_ROWS && !has_blank) {
        take_rows(stack, 9, false);
        settle_rows(stack);
    } else if (count == MOST_ROWS) {
        take_padded(stack, true);
    }
}

/* Rows with words before them belong together only if those are the same: "Row", "vec". The first
 * may have others. */
static bool continues_grid(const row_stack *stack, const grid_row *row) {
    if (stack->rows.count != 1) {
        return row->prefix == stack->prefix &&
               (stack->rows.count % 9 > 0 || row->setting == stack->setting);
    }
    const bool lies_deeper = stack->rows.at->is_in_brackets && stack->depth > 0;
    const bool is_on_same_line = row->cells[0].place.line == stack->first_line;
    return !lies_deeper && (row->prefix == stack->prefix || row->prefix == 0 ||
                            row->is_in_brackets || is_on_same_line);
}

void sudokuval_add_row(row_stack *stack, const grid_row *row) {
    if (!continues_grid(stack, row)) {
        sudokuval_end_grid(stack, ABOVE_BOARD);
    }
    if (stack->rows.count == 0) {
        stack->first_line = row->cells[0].place.line;
        stack->lowest_depth = -1;
    }
    if (RESERVE(stack->rows, 1, stack->found->memory)) {
        stack->rows.at[stack->rows.count] = *row;
        stack->rows.at[stack->rows.count++].gap = stack->gap;
    }
    stack->gap = GAP_NONE;
    stack->prefix = row->prefix;
    stack->setting = row->setting;
    stack->depth = 0;
    settle_rows(stack);
}

/* A grid ends when the depth falls below where it fell between its first two rows. */
void sudokuval_add_bracket(row_stack *stack, bool opens) {
    if (stack->rows.count > 0 || stack->above == ABOVE_GRID) {
        stack->depth += opens ? 1 : -1;
    }
    if (stack->depth < stack->lowest_depth && stack->rows.count == 1) {
        stack->lowest_depth = stack->depth;
    } else if (stack->depth < stack->lowest_depth) {
        sudokuval_end_grid(stack, ABOVE_BOARD);
    }
}

void sudokuval_add_gap(row_stack *stack, row_gap gap) {
    const grid_row *rows = stack->rows.at;
    const size_t count = stack->rows.count;
    /* One line of text may interrupt a grid, or its halves might each be too small to notice. */
    const bool is_interrupted = count >= 2 && count < 9 && stack->gap != GAP_TEXT;
    const bool lacks_last_row =
        count == 9 && sudokuval_count_titles(rows, 9) > 0 && rows[8].gap >= GAP_BLANK;
    const bool is_full = gap == GAP_BLANK && count >= 9 && !lacks_last_row;
    gap = gap == GAP_RULE && stack->gap == GAP_RULE ? GAP_BLANK : gap;
    stack->gap = gap > stack->gap ? gap : stack->gap;
    if (gap == GAP_TEXT ? !is_interrupted : count == 0 || is_full) {
        sudokuval_end_grid(stack, gap == GAP_TEXT ? ABOVE_TEXT : ABOVE_BOARD);
    }
}
