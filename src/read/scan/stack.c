#include "read/scan/stack.h"

#include "read/scan/beside.h"
#include "read/scan/measure.h"

/* ---- Taking rows off ---- */

static row_group group_of(const row_stack *stack, size_t count) {
    const row_gap gap = count < stack->rows.count ? stack->rows.at[count].gap : stack->gap;
    return (row_group){stack->rows.at, count, .gap_below = gap};
}

static void set_row_count(row_stack *stack, size_t count) {
    stack->rows.count = count;
    stack->first_line = count > 0 ? line_of(stack->rows.at) : 0;
}

/* Takes all rows above the one with this index. */
static void take_above(row_stack *stack, size_t index) {
    row_group group = group_of(stack, index);
    sudokuval_take_group(&stack->context, &group);

    grid_row *rows = stack->rows.at;
    const size_t rest = stack->rows.count - index;
    memmove(rows, rows + index, rest * sizeof *rows);
    if (rest > 0 && !is_any_name(rows->role)) {
        rows->role = group.role_below;
    }
    set_row_count(stack, rest);
}

static void take_first_grid(row_stack *stack) {
    row_group group = group_of(stack, stack->rows.count);
    sudokuval_take_first_grid(&stack->context, &group);
    set_row_count(stack, group.count);
}

/* If a grid's worth of rows stands above the labels, those are a group of their own. */
static void drop_column_labels(row_stack *stack, size_t index) {
    row_group group = group_of(stack, stack->rows.count);
    sudokuval_drop_rows(&group, index, 1);
    set_row_count(stack, group.count);
    if (index >= 9) {
        take_above(stack, index);
    }
}

static void drop_rules(row_stack *stack) {
    const size_t count = stack->rows.count;
    row_group group = group_of(stack, count);
    const bool has_top = count > 10 && sudokuval_may_be_rule(group.rows + count - 11, 11, 0);
    sudokuval_drop_rows(&group, count - 3, 1);
    sudokuval_drop_rows(&group, count - 7, 1);
    if (has_top) {
        sudokuval_drop_rows(&group, count - 11, 1);
    }
    set_row_count(stack, group.count);
}

void sudokuval_end_grid(row_stack *stack, above_rows next) {
    if (stack->rows.count > 0) {
        take_above(stack, stack->rows.count);
    }
    if (next < stack->context.above) {
        stack->context.above = next;
    }
    stack->context.is_in_doubt = false;
    stack->depth = 0;
    stack->lowest_depth = 0;
}

void sudokuval_end_stack(row_stack *stack) {
    stack->context.is_at_end = true;
    sudokuval_end_grid(stack, ABOVE_TEXT);

    stack->context.is_at_end = false;
    stack->gap = GAP_NONE;
    stack->prefix = 0;
    stack->setting = AMONG_WORDS;
}

/* ---- Nine rows that need no more ---- */

/* The index of the last row with the widest gap above it, or 0 if no gap parts grids. */
static size_t find_widest_gap(const grid_row *rows, size_t count) {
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
    const bool parts_bands = parts_rows || rows[3].gap == GAP_BLANK;
    for (size_t i = 1; i < 9; i++) {
        const bool is_parted = i % 3 == 0 ? parts_bands : parts_rows;
        if (rows[i].gap == GAP_TEXT || (rows[i].gap == GAP_BLANK) != is_parted) {
            return false;
        }
    }
    return true;
}

/* Whether this row may be the rule under the second band, as there is one under the first. */
static bool ends_bands(const grid_row *rows, size_t count, size_t index) {
    return sudokuval_may_be_rule(rows, count, index) &&
           sudokuval_may_be_rule(rows, count, index - 4);
}

static bool has_doubled_row(const candidate *grid) {
    size_t alike = 0; /* cells of this row so far, with those above them */
    for (size_t i = 9; i < SUDOKUVAL_CELLS; i++) {
        if (i % 9 == 0) {
            alike = 0;
        }
        if (grid->cells[i].mark == grid->cells[i - 9].mark && ++alike == 9) {
            return true;
        }
    }
    return false;
}

/* For rows with no conflict. Were a band or more on either side of their blank line or comment
 * from another grid, its digits would hardly fit. */
static bool is_gap_inside(const grid_row *rows, const candidate *grid) {
    const size_t gap = find_widest_gap(rows, 9);
    size_t digits = 0;
    for (size_t i = 0; i < 9 * gap; i++) {
        if (is_filled(grid->cells[i].mark)) {
            digits++;
        }
    }
    return gap >= 3 && gap <= 6 && rows[gap].gap == GAP_BLANK && digits >= gap;
}

/* Whether nothing that follows can change what these nine rows are. */
static bool are_finished(const grid_row *rows) {
    joined_rows joined;
    sudokuval_join_rows(rows, 9, &joined);
    if (count_rows(&joined.whole, 9, 9) < 9 || ends_bands(rows, 9, 7) || ends_bands(rows, 9, 8)) {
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

/* ---- What a new row makes clear ---- */

typedef enum {
    ROWS_UNCLEAR,
    ROWS_HAVE_LABELS,  /* the third from last is the labels of the columns */
    ROWS_HAVE_RULES,   /* above each band but perhaps the first; the last has two rows so far */
    ROWS_SIDE_BY_SIDE, /* nine lines have two each, under any titles */
    ROWS_FINISHED,     /* the last nine are a grid, under any titles */
    ROWS_END_IN_TITLE, /* of the next grid */
    ROWS_ONE_TOO_MANY, /* and rows do not borrow across a gap */
    ROWS_TWO_GRIDS,
    ROWS_FILL_STACK /* with padding among them */
} row_state;

static row_state state_of(const grid_row *rows, size_t count) {
    if (count >= 3 && sudokuval_counts_up(&rows[count - 3]) &&
        sudokuval_have_labels(&rows[count - 2], 2)) {
        return ROWS_HAVE_LABELS;
    }
    if (count < 9) {
        return ROWS_UNCLEAR;
    }

    if (count >= 10 && ends_bands(rows + count - 10, 10, 7)) {
        return ROWS_HAVE_RULES;
    }
    const size_t titles = sudokuval_count_titles(rows, count);
    if (sudokuval_stand_in_pairs(rows + titles, count - titles)) {
        return count - titles < PAIRED_ROWS ? ROWS_UNCLEAR : ROWS_SIDE_BY_SIDE;
    }

    const bool has_blank = sudokuval_count_blank(rows, count) > 0;
    const size_t grid_end = titles + 9;
    if (count == grid_end && !has_blank && are_finished(&rows[count - 9])) {
        return ROWS_FINISHED;
    }
    if (count == 10 && !has_blank && rows[9].count < SHORTEST_ROW && rows[8].count >= 9) {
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

static void settle_rows(row_stack *stack) {
    const size_t count = stack->rows.count;
    switch (state_of(stack->rows.at, count)) {
    case ROWS_UNCLEAR:
        break;
    case ROWS_HAVE_LABELS:
        drop_column_labels(stack, count - 3);
        break;
    case ROWS_HAVE_RULES:
        drop_rules(stack);
        break;
    case ROWS_SIDE_BY_SIDE:
    case ROWS_FINISHED:
        take_above(stack, count);
        break;
    case ROWS_END_IN_TITLE:
        take_above(stack, count - 1);
        break;
    case ROWS_ONE_TOO_MANY:
        take_above(stack, find_widest_gap(stack->rows.at, count));
        break;
    case ROWS_TWO_GRIDS:
        take_first_grid(stack);
        settle_rows(stack);
        break;
    case ROWS_FILL_STACK:
        take_first_grid(stack);
        break;
    }
}

/* ---- Stacking ---- */

/* With two rows on each line, its words need only be those of the row on the line above. */
static bool continues_side_by_side(const row_stack *stack, const grid_row *row) {
    if (stack->rows.count < 2) {
        return false;
    }
    const grid_row *above = &stack->rows.at[stack->rows.count - 2];
    const bool is_left = line_of(above) == line_of(above + 1);
    const bool is_right = line_of(row) == line_of(above + 1);
    const bool are_alike = above->is_in_brackets == above[1].is_in_brackets &&
                           (above->group == GROUP_CELL) == (above[1].group == GROUP_CELL);
    return is_left != is_right && are_alike && row->prefix == above->prefix;
}

/* Rows with words before them belong together only if those are the same: "Row", "vec". The first
 * may have others. */
static bool continues_grid(const row_stack *stack, const grid_row *row) {
    if (continues_side_by_side(stack, row)) {
        return true;
    }
    const bool has_same_words = row->prefix == stack->prefix;
    if (stack->rows.count != 1) {
        return has_same_words && (is_inside_grid(stack) || row->setting == stack->setting);
    }

    const grid_row *first = stack->rows.at;
    const bool lies_deeper = first->is_in_brackets && stack->depth > 0;
    const bool is_on_same_line = line_of(row) == line_of(first);
    return !lies_deeper &&
           (has_same_words || row->prefix == 0 || row->is_in_brackets || is_on_same_line);
}

void sudokuval_add_row(row_stack *stack, const grid_row *row) {
    if (stack->context.is_in_doubt && !row->is_blank && stack->gap == GAP_NONE) {
        return;
    }
    stack->context.is_in_doubt = false;

    if (!continues_grid(stack, row)) {
        sudokuval_end_grid(stack, ABOVE_BOARD);
    }
    if (!RESERVE(stack->rows, 1, stack->context.found->memory)) {
        return;
    }
    if (stack->rows.count == 0) {
        stack->lowest_depth = -1;
    }

    grid_row *added = &stack->rows.at[stack->rows.count];
    *added = *row;
    added->gap = stack->gap;
    set_row_count(stack, stack->rows.count + 1);

    stack->gap = GAP_NONE;
    stack->prefix = row->prefix;
    stack->setting = row->setting;
    stack->depth = 0;
    settle_rows(stack);
}

/* A grid ends when the depth falls below where it fell between its first two rows. */
void sudokuval_add_bracket(row_stack *stack, bool opens) {
    if (stack->rows.count > 0 || stack->context.above == ABOVE_GRID) {
        stack->depth += opens ? 1 : -1;
    }
    if (stack->depth >= stack->lowest_depth) {
        return;
    }

    if (stack->rows.count == 1) {
        stack->lowest_depth = stack->depth;
    } else {
        sudokuval_end_grid(stack, ABOVE_BOARD);
    }
}

static bool ends_group(const row_stack *stack, row_gap gap) {
    const grid_row *rows = stack->rows.at;
    const size_t count = stack->rows.count;
    if (gap == GAP_TEXT) {
        /* One line of text may interrupt a grid, or its halves might each be too small to notice.
         */
        return count < 2 || count >= 9 || stack->gap == GAP_TEXT;
    }

    if (count > 9 && sudokuval_stand_in_pairs(rows, count)) {
        return false;
    }
    const bool lacks_last_row =
        count == 9 && sudokuval_count_titles(rows, 9) > 0 && rows[8].gap >= GAP_BLANK;
    return count == 0 || (gap == GAP_BLANK && count >= 9 && !lacks_last_row);
}

void sudokuval_add_gap(row_stack *stack, row_gap gap) {
    const bool ends = ends_group(stack, gap);
    if (gap == GAP_RULE && stack->gap == GAP_RULE) {
        stack->gap = GAP_BLANK;
    } else if (gap > stack->gap) {
        stack->gap = gap;
    }

    if (ends) {
        sudokuval_end_grid(stack, gap == GAP_TEXT ? ABOVE_TEXT : ABOVE_BOARD);
    }
}

void sudokuval_underline_row(row_stack *stack) {
    if (stack->rows.count == 1) {
        stack->rows.at->is_header = true;
    }
}

void sudokuval_follow_board(row_stack *stack) {
    stack->context.above = ABOVE_BOARD;
    stack->gap = GAP_NONE;
}
