#include "read/scan/one_line.h"

#include "kernel/screen.h"
#include "read/scan/examine.h"
#include "read/scan/numeric.h"
#include "read/scan/words.h"

#define AROUND_VALUES " \t,;|:\"'`"

/* Records where on its line a new finding stands, and what it is called. */
static void place_on_line(line_scan *scan, finding *added, bool is_set_off) {
    added->is_set_off = is_set_off;
    added->brackets = scan->brackets;
    added->bracket = scan->bracket;

    if (is_readable(added) || added->likeness != LIKE_TEXT || is_certain(added)) {
        added->label = sudokuval_take_label(scan, false);
        scan->has_board = true;
    }
    if (is_certain(added)) {
        sudokuval_follow_board(&scan->scanner->stack);
    }
}

static bool has_own_line(const line_scan *scan, surroundings setting) {
    return setting == ALONE && scan->scanner->stack.context.expects_boards;
}

/* ---- Any cells ---- */

/* A separator or a full stop may follow the last cell. */
static candidate without_punctuation(candidate cells) {
    const char last = cells.cells[cells.count - 1].mark;
    const bool is_full_stop = last == '.' && cells.group == GROUP_ROW && marks_in(&cells, '.') == 1;
    if (cells.count % SUDOKUVAL_CELLS == 1 && (last == MARK_VACANT || is_full_stop)) {
        cells.count--;
    }
    if (is_full_stop) {
        cells.out_of_step = NULL;
    }
    return cells;
}

/* The first line of a list has no board above it, and shows only by being one cell short. */
static bool is_in_list_of_boards(const line_scan *scan, const candidate *cells) {
    const bool follows_board = scan->scanner->stack.context.above == ABOVE_BOARD;
    const bool has_lost_one_cell = cells->count == SUDOKUVAL_CELLS - 1;
    const bool is_packed = cells->group == GROUP_ROW || is_one_token(cells);
    return has_own_line(scan, cells->setting) && (follows_board || has_lost_one_cell) &&
           is_packed && !sudokuval_are_numbers(cells);
}

static void take_board(line_scan *scan, const candidate *cells, bool is_set_off) {
    board_scanner *scanner = scan->scanner;
    finding *added = sudokuval_add_candidate(scanner->found, cells);
    if (added->filled > 0 && is_in_list_of_boards(scan, cells)) {
        added->spot = SPOT_OWN_LINE;
    }

    scanner->has_dashes_as_cells = marks_in(cells, '-') > 0;
    place_on_line(scan, added, is_set_off);
}

void sudokuval_take_long_run(line_scan *scan, candidate cells, bool is_set_off) {
    sudokuval_end_grid(&scan->scanner->stack, ABOVE_BOARD);
    cells = without_punctuation(cells);

    if (cells.count == (size_t)2 * SUDOKUVAL_CELLS && !is_one_token(&cells)) {
        cells.count = SUDOKUVAL_CELLS;
        take_board(scan, &cells, is_set_off);
        cells.cells += SUDOKUVAL_CELLS;
    }
    take_board(scan, &cells, is_set_off);
}

/* ---- Packed cells ---- */

/* Digits and dots are most of what there is to read, and have a rule of their own in place of the
 * measure: 81 that are not all empty are a board if they have no conflict, or if they have a line
 * to themselves, however many conflicts they have. */
static bool take_plain_board(line_scan *scan, token packed, surroundings setting, bool is_set_off) {
    const char *cells = scan->line->text.at + packed.offset;
    if (packed.size != SUDOKUVAL_CELLS || scan->line->columns || !are_digits_or_dots(cells)) {
        return false;
    }
    uint8_t filled = (uint8_t)count_shared_digits(cells, cells);
    const bool is_alone = has_own_line(scan, setting);
    const bool is_sound = !is_alone && sudokuval_screen_portable(&cells, 1, &filled) == 1;
    if (filled == 0 || !(is_alone || is_sound)) {
        return false;
    }

    board_scanner *scanner = scan->scanner;
    sudokuval_end_grid(&scanner->stack, ABOVE_BOARD);
    const sudokuval_place place = place_in_line(scan->line, packed.offset);
    finding *added = sudokuval_add_finding(scanner->found, FOUND_CELLS, place);
    copy_cells(added->board.cells, cells);
    added->filled = filled;
    added->likeness = LIKE_BOARD;
    added->setting = setting;
    added->is_sound = is_sound;

    scanner->has_dashes_as_cells = false;
    place_on_line(scan, added, is_set_off);
    return true;
}

bool sudokuval_take_plain_line(line_scan *scan) {
    const token whole = {.size = scan->line->text.size};
    return take_plain_board(scan, whole, ALONE, true);
}

static bool is_edge_of_value(char c) {
    return c == '\0' || is_one_of(c, AROUND_VALUES);
}

void sudokuval_take_long_token(line_scan *scan, token packed) {
    const span line = scan->line->text;
    const bool is_set_off = is_edge_of_value(char_before(line, packed.offset)) &&
                            is_edge_of_value(char_at(line, packed.offset + packed.size));
    const bool is_alone = !scan->has_board && trim(line, AROUND_VALUES).size == packed.size;
    const surroundings setting = setting_in_line(scan, is_alone);
    if (take_plain_board(scan, packed, setting, is_set_off)) {
        return;
    }

    candidate cells = sudokuval_read_characters(&scan->scanner->run, scan->line, packed);
    cells.setting = setting;
    if (cells.count > 0) {
        sudokuval_take_long_run(scan, cells, is_set_off);
    }
}

void sudokuval_take_rounded(line_scan *scan, token number) {
    board_scanner *scanner = scan->scanner;
    sudokuval_end_grid(&scanner->stack, ABOVE_BOARD);
    finding *added = sudokuval_add_trouble(
        scanner->found, FOUND_LOSS, TROUBLE_SPREADSHEET_NUMBER,
        place_in_line(scan->line, number.offset),
        "a spreadsheet has rounded this board; import that column again, as text");
    place_on_line(scan, added, true);
}
