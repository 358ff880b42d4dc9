#include "read/scan/grid.h"

enum {
    FEWEST_IN_STUB = 5,     /* cells; fewer may be a count */
    FEWEST_IN_FINDING = 16, /* a 4x4 board, which deserves its message */
    MOST_PADDING = 18,      /* blank rows running; more change nothing */
    BAND_GAPS = 1 << 3 | 1 << 6,
    ALL_GAPS = 0x1FE
};

/* Where some rows stand, as far as that makes them more or less of a board. */
typedef enum {
    IN_TEXT,
    AS_TITLE,
    AT_END
} rows_position;

static void drop_rows(row_stack *stack, size_t first, size_t count) {
    grid_row *rows = stack->rows.at;
    stack->rows.count -= count;
    if (first < stack->rows.count) {
        rows[first + count].role =
            rows[first + count].role ? rows[first + count].role : rows[first].role;
        memmove(rows + first, rows + first + count, (stack->rows.count - first) * sizeof *rows);
    }
    stack->first_line = stack->rows.count > 0 ? rows[0].cells[0].place.line : 0;
}

static size_t count_blank(const row_stack *stack) {
    size_t count = 0;
    for (size_t i = 0; i < stack->rows.count; i++) {
        count += stack->rows.at[i].is_blank;
    }
    return count;
}

/* Whether too few cells to tell by their content are what is left of a board. */
static bool is_stub(const row_stack *stack, const candidate *it, rows_position position) {
    size_t digits = 0;
    for (size_t i = 0; i < it->count; i++) {
        digits += is_digit(it->cells[i].mark);
        if (is_one_of(it->cells[i].mark, (const char[]){MARK_BAD, MARK_NUMBER, MARK_PENCIL, 0})) {
            return false;
        }
    }
    const bool is_time = it->count > 2 && it->cells[0].mark == '0' && it->cells[1].mark == '.' &&
                         digits + 1 == it->count;
    const bool is_title = position == AS_TITLE && digits + 1 >= it->count && it->count < 9;
    if (!stack->expects_boards || it->setting != ALONE || digits == 0 || is_time || is_title) {
        return false;
    }
    if (stack->above == ABOVE_TEXT) {
        return position == AT_END && it->widths[0] == 9 && !sudokuval_counts_up(stack->rows.at);
    }
    return it->count >= FEWEST_IN_STUB || stack->rows.at[it->rows - 1].is_cut;
}

static void check_grid(row_stack *stack, finding *grid) {
    const grid_row *rows = stack->rows.at;
    for (size_t i = 1; i < 9 && grid->kind == FOUND_BOARD; i++) {
        if (rows[i].gap == GAP_TEXT) {
            sudokuval_set_error(stack->found, grid, TROUBLE_STRAY_TEXT, rows[i].cells[0].place,
                                "there is text inside the grid, above this row");
        }
    }
    if (grid->kind == FOUND_BOARD && rows[0].is_header && rows[0].is_blank) {
        sudokuval_set_error(stack->found, grid, TROUBLE_AMBIGUOUS_GRID, grid->place,
                            "the table has eight rows under an empty header; a row may be missing");
    }
}

/* Returns what the rows are, or NULL if they are too little to be anything but text. */
static finding *judge_rows(row_stack *stack, const candidate *it, rows_position position) {
    const grid_row *first = stack->rows.at;
    const bool is_footer = it->rows == 1 && sudokuval_counts_up(first);
    const bool is_surplus = stack->above == ABOVE_GRID && it->widths[0] >= SHORTEST_ROW &&
                            it->rows < 4 && !is_footer && position != AS_TITLE;
    const bool is_part = is_surplus || (!is_footer && is_stub(stack, it, position));
    if (it->count < FEWEST_IN_FINDING && !is_part) {
        return NULL;
    }
    finding *judged = sudokuval_add_candidate(stack->found, it);
    if (judged) {
        judged->role = first->role;
        judged->likeness = is_part && judged->kind == FOUND_DAMAGE ? LIKE_BOARD : judged->likeness;
        check_grid(stack, judged);
    }
    if (is_surplus) {
        sudokuval_set_error(stack->found, judged, TROUBLE_ROW_COUNT, first->cells[0].place,
                            "grid has %zu rows, expected 9; this is the tenth", 9 + it->rows);
    }
    return judged;
}

/* Judges the first rows as one, and drops them. */
static finding *take_joined(row_stack *stack, const candidate *it, rows_position position) {
    grid_row *rows = stack->rows.at;
    finding *judged = judge_rows(stack, it, position);
    if (!judged && stack->expects_boards && !sudokuval_counts_up(rows)) {
        sudokuval_add_finding(stack->found, FOUND_TEXT, rows[0].cells[0].place);
    }
    const row_gap gap = it->rows < stack->rows.count ? rows[it->rows].gap : stack->gap;
    const above_rows if_board = gap == GAP_NONE && it->rows == 9 ? ABOVE_GRID : ABOVE_BOARD;
    stack->above = judged && is_certain(judged) && gap != GAP_TEXT ? if_board : ABOVE_TEXT;
    rows[0].role = position == AS_TITLE ? rows[0].role : ROLE_NONE;
    drop_rows(stack, 0, it->rows);
    return judged;
}

static finding *take_rows(row_stack *stack, size_t count, rows_position position) {
    joined_rows joined;
    sudokuval_join_rows(stack->rows.at, count, &joined);
    return take_joined(stack, &joined.whole, position);
}

/* ---- Blank rows ---- */

static bool has_mark(const row_stack *stack, char mark) {
    for (const grid_row *row = stack->rows.at; row < stack->rows.at + stack->rows.count; row++) {
        for (size_t i = 0; i < 9 && i < row->count && !row->is_blank; i++) {
            if (row->cells[i].mark == mark) {
                return true;
            }
        }
    }
    return false;
}

static void drop_blank_rows(row_stack *stack) {
    for (size_t i = stack->rows.count; i-- > 0;) {
        drop_rows(stack, i, stack->rows.at[i].is_blank);
    }
}

/* Takes one grid from rows of which some are blank, or drops those. */
static void take_padded(row_stack *stack, bool may_go_on) {
    const grid_row *rows = stack->rows.at;
    drop_rows(stack, 0, stack->rows.count > 9 && rows[0].is_header && rows[0].is_blank);
    const size_t others = stack->rows.count - count_blank(stack);
    if (others == 0) {
        stack->rows.count == 9 ? (void)take_rows(stack, 9, IN_TEXT) : drop_blank_rows(stack);
        return;
    }
    const grid_start found = sudokuval_find_grid_start(rows, stack->rows.count, may_go_on);
    const bool are_rules = others >= 9 && !has_mark(stack, MARK_VACANT) && !has_mark(stack, '-');
    if (are_rules || (found.choices == 0 && others % 9 == 0)) {
        drop_blank_rows(stack);
        return;
    }
    drop_rows(stack, 0, found.start);
    size_t count = stack->rows.count < 9 ? stack->rows.count : 9;
    while (found.choices == 0 && rows[count - 1].is_blank) {
        count--;
    }
    finding *grid = take_rows(stack, count, IN_TEXT);
    if (grid && grid->kind == FOUND_BOARD && found.choices > 1) {
        sudokuval_set_error(
            stack->found, grid, TROUBLE_AMBIGUOUS_GRID, grid->place,
            "the empty row may be above this grid or below it; write 0 for its cells");
    }
}

/* ---- The end of a grid ---- */

static void take_all(row_stack *stack, rows_position position) {
    while (count_blank(stack) > 0) {
        take_padded(stack, false);
    }
    const size_t titles = stack->rows.count % 9;
    if (titles > 0 && stack->rows.count > 9 &&
        titles <= sudokuval_count_titles(stack->rows.at, stack->rows.count)) {
        take_rows(stack, titles, AS_TITLE);
    }
    while (stack->rows.count > 0) {
        take_rows(stack, stack->rows.count > MOST_GRID_ROWS ? 9 : stack->rows.count, position);
    }
}

void sudokuval_end_grid(row_stack *stack, above_rows next) {
    take_all(stack, IN_TEXT);
    stack->above = next < stack->above ? next : stack->above;
    stack->depth = stack->lowest_depth = 0;
}

void sudokuval_end_last_grid(row_stack *stack) {
    take_all(stack, AT_END);
    sudokuval_end_grid(stack, ABOVE_TEXT);
    stack->gap = GAP_NONE;
    stack->prefix = 0;
    stack->setting = ALONE;
}

/* Ends the grid above the row with this index, which then starts the next. */
static void end_grid_above(row_stack *stack, size_t index) {
    const size_t rest = stack->rows.count - index;
    stack->rows.count = index;
    stack->gap = stack->rows.at[index].gap;
    take_all(stack, IN_TEXT);
    stack->gap = GAP_NONE;
    stack->rows.count = index + rest;
    drop_rows(stack, 0, index);
}

/* Nine rows that break the rules wait for a tenth if one may be column labels, or typed twice. */
static bool may_have_surplus_row(const grid_row *rows, const candidate *it) {
    sudokuval_board board;
    bool is_suspect = sudokuval_counts_up(rows);
    for (size_t i = 0; i < SUDOKUVAL_CELLS; i++) {
        board.cells[i] = it->cells[i].mark;
    }
    for (size_t i = 9; i < SUDOKUVAL_CELLS; i += 9) {
        is_suspect |= memcmp(board.cells + i - 9, board.cells + i, 9) == 0;
    }
    return is_suspect && sudokuval_check(&board, NULL, 0, NULL, 0) > 0;
}

/* Takes the last nine rows if nothing that follows can change what they are. */
static bool take_finished(row_stack *stack) {
    const size_t titles = stack->rows.count - 9;
    const grid_row *rows = stack->rows.at + titles;
    unsigned gaps = 0;
    for (unsigned i = 1; i < 9; i++) {
        gaps |= (unsigned)(rows[i].gap >= GAP_BLANK) << i | (unsigned)(rows[i].gap == GAP_TEXT);
    }
    if (sudokuval_count_titles(stack->rows.at, stack->rows.count) != titles ||
        (gaps != 0 && gaps != BAND_GAPS && gaps != ALL_GAPS)) {
        return false;
    }
    joined_rows joined;
    sudokuval_join_rows(rows, 9, &joined);
    if (count_rows(&joined.whole, 9, 9) < 9 || sudokuval_measure(&joined.whole) != LIKE_BOARD ||
        may_have_surplus_row(rows, &joined.whole)) {
        return false;
    }
    if (titles > 0) {
        take_rows(stack, titles, AS_TITLE);
    }
    take_joined(stack, &joined.whole, IN_TEXT);
    return true;
}

/* Takes or drops whatever the last row has made clear. */
static void settle_rows(row_stack *stack) {
    const grid_row *rows = stack->rows.at;
    const size_t last = stack->rows.count - 1;
    if (last >= 2 && sudokuval_counts_up(&rows[last - 2]) &&
        sudokuval_have_labels(&rows[last - 1], 2)) {
        drop_rows(stack, last - 2, 1);
        if (last - 2 >= 9) {
            end_grid_above(stack, last - 2);
        }
        return;
    }
    if (last < 8) {
        return;
    }
    const size_t blank = count_blank(stack);
    if (blank == 0 && take_finished(stack)) {
        return;
    }
    size_t widest_gap = 0;
    for (size_t i = 1; i <= last; i++) {
        widest_gap =
            rows[i].gap >= GAP_BLANK && (widest_gap == 0 || rows[i].gap >= rows[widest_gap].gap)
                ? i
                : widest_gap;
    }
    if (blank == 0 && last == 9 && rows[last].count < SHORTEST_ROW && rows[8].count >= 9) {
        end_grid_above(stack, last); /* it is the title of the next */
    } else if (!rows[0].is_blank && !rows[last].is_blank &&
               last == 9 + sudokuval_count_titles(rows, last) && widest_gap > 0) {
        end_grid_above(stack, widest_gap); /* rows do not borrow from those across a gap */
    } else if (blank == 0 && last >= MOST_GRID_ROWS) {
        take_rows(stack, 9, IN_TEXT);
        if (stack->rows.count == 9) {
            take_finished(stack);
        }
    } else if (stack->rows.count == MOST_ROWS) {
        take_padded(stack, true);
    }
}

/* Rows with words before them belong together only if those are the same: "Row", "vec". The first
 * may have others. */
static bool continues_grid(const row_stack *stack, const grid_row *row) {
    const grid_row *first = stack->rows.at;
    if (stack->rows.count != 1) {
        return row->prefix == stack->prefix &&
               (is_inside_grid(stack) || row->setting == stack->setting);
    }
    const bool lies_deeper = first->is_in_brackets && stack->depth > 0;
    return !lies_deeper && (row->prefix == first->prefix || row->prefix == 0 ||
                            row->is_in_brackets || row->cells[0].place.line == stack->first_line);
}

static bool ends_in_padding(const row_stack *stack) {
    size_t count = 0;
    while (count < stack->rows.count && stack->rows.at[stack->rows.count - 1 - count].is_blank) {
        count++;
    }
    return count >= MOST_PADDING;
}

void sudokuval_add_row(row_stack *stack, const grid_row *row) {
    if (!continues_grid(stack, row)) {
        sudokuval_end_grid(stack, ABOVE_BOARD);
    }
    if ((row->is_blank && ends_in_padding(stack)) ||
        !RESERVE(stack->rows, 1, stack->found->failed)) {
        return;
    }
    if (stack->rows.count == 0) {
        stack->first_line = row->cells[0].place.line;
        stack->lowest_depth = -1;
    }
    stack->rows.at[stack->rows.count] = *row;
    stack->rows.at[stack->rows.count++].gap = stack->gap;
    stack->gap = GAP_NONE;
    stack->prefix = row->prefix;
    stack->setting = row->setting;
    stack->depth = 0;
    settle_rows(stack);
}

/* A grid ends when the depth falls below where it fell between its first two rows. */
void sudokuval_see_bracket(row_stack *stack, bool opens) {
    if (stack->rows.count == 0 && stack->above != ABOVE_GRID) {
        return;
    }
    stack->depth += opens ? 1 : -1;
    if (stack->depth < stack->lowest_depth && stack->rows.count == 1) {
        stack->lowest_depth = stack->depth;
    } else if (stack->depth < stack->lowest_depth) {
        sudokuval_end_grid(stack, ABOVE_BOARD);
    }
}

void sudokuval_see_blank_line(row_stack *stack) {
    const size_t count = stack->rows.count;
    stack->gap = stack->gap == GAP_TEXT ? GAP_TEXT : GAP_BLANK;
    if (count == 0 || count > 9 ||
        (count == 9 &&
         (sudokuval_count_titles(stack->rows.at, 9) == 0 || stack->rows.at[8].gap < GAP_BLANK))) {
        sudokuval_end_grid(stack, ABOVE_BOARD);
    }
}

void sudokuval_see_rule(row_stack *stack, bool may_underline_header) {
    stack->gap += stack->gap < GAP_BLANK;
    if (stack->rows.count == 1 && may_underline_header) {
        stack->rows.at[0].is_header = true;
    } else if (stack->rows.count == 0) {
        sudokuval_end_grid(stack, ABOVE_BOARD);
    }
}

/* One line of text may interrupt a grid, so that its halves are not each too small to notice. */
void sudokuval_see_text_line(row_stack *stack) {
    const bool may_go_on =
        stack->rows.count >= 2 && stack->rows.count < 9 && stack->gap != GAP_TEXT;
    stack->gap = GAP_TEXT;
    if (!may_go_on) {
        sudokuval_end_grid(stack, ABOVE_TEXT);
    }
}
