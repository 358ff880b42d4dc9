#include "read/scan/stack.h"

#include "read/scan/bands.h"
#include "read/scan/beside.h"
#include "read/scan/progress.h"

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
    row_group group = group_of(stack, stack->rows.count);
    sudokuval_drop_rules(&group);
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

static void settle_rows(row_stack *stack) {
    const size_t count = stack->rows.count;
    switch (sudokuval_state_of_rows(stack->rows.at, count)) {
    case ROWS_UNCLEAR:
        break;
    case ROWS_HAVE_LABELS:
        drop_column_labels(stack, count - ROWS_TO_SHOW_LABELS);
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
        take_above(stack, sudokuval_find_widest_gap(stack->rows.at, count));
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
    const grid_row *last = above + 1;
    const bool is_left = line_of(above) == line_of(last);
    const bool is_right = line_of(row) == line_of(last);
    const bool are_alike = above->is_in_brackets == last->is_in_brackets &&
                           (above->group == GROUP_CELL) == (last->group == GROUP_CELL);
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
        return; /* the refusal above covers it */
    }
    stack->context.is_in_doubt = false;

    if (!continues_grid(stack, row)) {
        sudokuval_end_grid(stack, ABOVE_BOARD);
    }
    if (!RESERVE(stack->rows, 1, stack->context.found->memory)) {
        return;
    }
    if (stack->rows.count == 0) {
        stack->lowest_depth = -1; /* a row may close a bracket of its own */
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
        /* One line may interrupt a grid, or its halves might each be too small to notice. */
        const bool is_grid_under_way = count > 1 && count < 9;
        return !is_grid_under_way || stack->gap == GAP_TEXT;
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
