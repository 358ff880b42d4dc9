#include "read/scan/classify.h"

#include "read/scan/one_line.h"
#include "read/scan/words.h"

static const size_t SHORTEST_EMPTY_ROW = 3; /* inside a grid, where a box of it will do */
static const size_t FARTHEST_BOARD = 256;   /* from the start of a line, so that time is linear */
static const size_t MOST_LETTERS = 2;       /* in a row: a label and a slip */

/* ---- What is no row ---- */

static bool has_packed_board(span line) {
    size_t packed = 0;
    for (size_t i = 0; i < line.size && i < FARTHEST_BOARD; i++) {
        if (!is_cell(line.at[i])) {
            packed = 0;
        } else if (++packed == SUDOKUVAL_CELLS) {
            return true;
        }
    }
    return false;
}

/* Puzzle #20260105 */
static bool is_number_in_title(const line_scan *scan) {
    const run_token *first = scan->scanner->run.tokens.at;
    const size_t gap = count_leading(sudokuval_after_words(scan), " #");
    return scan->words.are_any && first->offset == scan->words.to + gap &&
           first->size >= SHORTEST_ROW && first->size != 9;
}

/* Whether the run is a number in a title or stands beside a board. */
static bool is_id(const line_scan *scan) {
    if (scan->has_board) {
        return true;
    }
    return !is_inside_grid(&scan->scanner->stack) &&
           (is_number_in_title(scan) || has_packed_board(scan->line->text));
}

static bool has_digit(const candidate *it) {
    for (size_t i = 0; i < it->count; i++) {
        if (is_digit(it->cells[i].shown[0])) {
            return true;
        }
    }
    return false;
}

/* For cells that share their line with words or punctuation. */
static bool is_row_among_text(const line_scan *scan, const candidate *it, size_t letters) {
    static const char *const other_units[] = {"column", "col", "box", "block", "square", NULL};
    const bool is_array = scan->scanner->run.start == AFTER_BRACKET && it->group == GROUP_CELL;
    return it->count <= WIDEST_WITH_SLIPS && letters <= MOST_LETTERS &&
           (is_array || !is_id(scan)) && !is_listed(sudokuval_last_clause(scan), other_units);
}

static bool is_row(const line_scan *scan, const candidate *it) {
    const size_t letters = marks_in(it, MARK_BAD);
    const bool may_be_empty_row = letters <= 1 && (it->count == 9 || it->count == ROW_WITH_MARGIN);
    if (it->count == 0 || (it->setting != ALONE && it->count < SHORTEST_ROW)) {
        return false;
    }
    if (!has_digit(it) && !may_be_empty_row) {
        return is_inside_grid(&scan->scanner->stack) && it->count >= SHORTEST_EMPTY_ROW &&
               letters <= MOST_LETTERS;
    }
    return it->setting == ALONE || is_row_among_text(scan, it, letters);
}

/* ---- What is ---- */

static bool opens_string(const line_scan *scan) {
    const span line = scan->line->text;
    const cell_run *run = &scan->scanner->run;
    const run_token *last = &run->tokens.at[run->tokens.count - 1];
    return last->offset + last->size == line.size &&
           is_one_of(char_before(line, run->tokens.at->offset), "\"'`");
}

static void take_row(line_scan *scan, const candidate *cells) {
    row_stack *stack = &scan->scanner->stack;
    grid_row row = {.count = cells->count,
                    .group = cells->group,
                    .spacing = cells->spacing,
                    .setting = cells->setting};
    memcpy(row.cells, cells->cells, cells->count * sizeof *cells->cells);
    if (scan->words.are_any) {
        row.prefix = sudokuval_hash_name(sudokuval_all_words(scan), true);
    }
    row.role = sudokuval_take_label(scan, stack->rows.count == 0);

    row.is_in_brackets = scan->scanner->run.start == AFTER_BRACKET;
    row.is_blank =
        !row.is_in_brackets && marks_in(cells, MARK_VACANT) + marks_in(cells, '-') == cells->count;
    row.is_uneven = cells->out_of_step && cells->group == GROUP_CELL;
    row.packed_in = cells->packed_in;
    row.opens_string = cells->setting != ALONE && opens_string(scan);
    row.is_cut = scan->is_cut;
    sudokuval_add_row(stack, &row);
}

void sudokuval_classify_cells(line_scan *scan, candidate cells) {
    const board_scanner *scanner = scan->scanner;
    if (cells.packed_in == NUMBER_ONLY && !is_cut_board(&cells, scan->is_cut)) {
        return;
    }
    if (cells.count > WIDEST_ROW && cells.count < LONG_TOKEN && is_inside_grid(&scanner->stack)) {
        cells.count = WIDEST_ROW; /* two rows that have run together do not end their grid */
    }

    if (cells.count <= WIDEST_ROW) {
        if (is_row(scan, &cells)) {
            take_row(scan, &cells);
        }
    } else if (marks_in(&cells, MARK_VACANT) < cells.count) { /* else a wide sheet's padding */
        sudokuval_take_long_run(scan, cells, scanner->run.start != AFTER_BRACKET);
    }
}
