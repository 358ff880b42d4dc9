#include "read/board/array.h"

#include "read/board/classify.h"
#include "read/board/judge.h"
#include "read/board/refuse.h"

enum {
    NARROWEST_STRING_ROW = 4, /* that of a 4x4 board */
    /* Of nine numbers, a slip spoils at most two, and adds at most two elements. */
    FEWEST_NUMBER_ROWS = 7,
    MOST_NUMBER_ROWS = 11,
    FEWEST_PUZZLE_ZEROS = 18, /* over twice what nine random numbers have */
    /* A long array of fewer different digits is a mask or a count. */
    FEWEST_DIFFERENT_DIGITS = 4,
    /* A board has 27 groups of three, and a comma may come before the first of each row. */
    FEWEST_BOX_GROUPS = 14,
    MOST_BOX_GROUPS = 29,
    CELLS_16X16 = 16 * 16
};

void sudokuval_begin_array(array *elements, sudokuval_place place) {
    memset(elements, 0, offsetof(array, as_cells));
    elements->place = place;
    clear_cells(&elements->as_cells);
    clear_cells(&elements->as_rows);
}

static void add_as_cell(array *elements, const value *element) {
    if (element->kind == VALUE_CELL) {
        add_cell(&elements->as_cells, element->symbol, element->place);
        const char symbol = element->symbol;
        elements->digits_seen |= symbol >= '0' && symbol <= '9' ? 1U << (symbol - '0') : 0;
    } else {
        if (elements->as_cells.bad++ == 0) {
            elements->as_cells.first_bad = sudokuval_snip_bytes(element->text);
        }
        add_cell(&elements->as_cells, SYMBOL_BAD, element->place);
    }
    const bool runs_on = element->kind == VALUE_CELL || element->kind == VALUE_LOOSE_CELLS;
    elements->run = runs_on ? elements->run + element->size : 0;
    if (elements->run > elements->longest_run) {
        elements->longest_run = elements->run;
    }
}

static void add_row(cell_list *rows, const cell_list *row) {
    if (rows->bad == 0 && row->bad > 0) {
        rows->first_bad = row->first_bad;
    }
    if (rows->count < SUDOKUVAL_CELLS) {
        memcpy(rows->symbols + rows->count, row->symbols, 9);
        memcpy(rows->places + rows->count, row->places, 9 * sizeof *row->places);
    }
    rows->bad += row->bad;
    rows->count += 9;
}

static void add_as_row(array *elements, const value *element, size_t index) {
    const bool is_row = element->kind == VALUE_ROW || element->kind == VALUE_NUMBER_ROW;
    const size_t width = is_row ? element->row->count : 0;
    elements->first_width = index == 0 ? width : elements->first_width;
    elements->alike_rows += width == elements->first_width;
    elements->wrapped_rows += element->wraps_row && width != 9;
    if (width == 9) {
        add_row(&elements->as_rows, element->row);
    } else if (!elements->odd_row.found) {
        elements->odd_row.found = true;
        elements->odd_row.index = index;
        elements->odd_row.width = width;
        elements->odd_row.place = element->place;
    }

    if (element->kind == VALUE_NUMBER_ROW) {
        elements->number_rows++;
        for (size_t i = 0; i < 9; i++) {
            elements->zeros += element->row->symbols[i] == '0';
        }
        elements->has_leading_zero |= element->row->symbols[0] == '0';
    } else {
        elements->full_rows += width == 9;
        elements->near_rows += width >= 8 && width <= 10;
    }
}

/* Rows that are strings may have rules around them, and empty strings between the bands. */
static bool is_decoration(const array *elements, const value *element) {
    const size_t rows = elements->full_rows;
    const bool is_blank = element->kind == VALUE_CELL && element->symbol == SYMBOL_NOTHING &&
                          element->row && rows > 0 && rows % 3 == 0;
    return (element->kind == VALUE_RULE || is_blank) && rows == elements->as_cells.count;
}

void sudokuval_add_element(array *elements, const value *element) {
    if (is_decoration(elements, element)) {
        return;
    }
    add_as_row(elements, element, elements->as_cells.count);
    add_as_cell(elements, element);
    elements->digits_seen |= element->kind == VALUE_LOOSE_CELLS ? UINT16_MAX : 0;
    elements->fragments += element->kind == VALUE_FRAGMENT;
    elements->size += element->size;
}

void sudokuval_add_digit(array *elements, char digit, sudokuval_place place) {
    if (!elements->odd_row.found || elements->run != elements->longest_run) {
        sudokuval_add_element(elements, &(value){VALUE_CELL, place, digit, .size = 1});
        return;
    }
    add_cell(&elements->as_cells, digit, place);
    elements->digits_seen |= 1U << (digit - '0');
    elements->alike_rows += elements->first_width == 0;
    elements->longest_run = ++elements->run;
    elements->size++;
}

static value_kind judge_word(const line *text, cell_list *cells) {
    if (length_of(text->text) == 9 && only(text->text, CELL) && !sudokuval_is_decimal(text->text)) {
        clear_cells(cells);
        sudokuval_add_chars(cells, text, text->text);
        return only(text->text, DIGIT) ? VALUE_NUMBER_ROW : VALUE_ROW;
    }
    const bool is_ruled = (text->present & (BAR | SPACE | SLASH)) || only(text->text, RULE);
    return is_ruled && !has_word(text->text) ? VALUE_LOOSE_CELLS : VALUE_OTHER;
}

static value_kind judge_string(const line *text, cell_list *cells) {
    const line bare = sudokuval_part_of(text, trimmed(text->text, LINE_END));
    sudokuval_split(&bare, cells);
    if (!is_sound_row(cells) && length_of(bare.text) >= 9 && sudokuval_is_rule(&bare)) {
        return VALUE_RULE;
    }
    if (!is_sound_row(cells) && sudokuval_is_date(bare.text)) {
        return VALUE_OTHER;
    }
    if (cells->count >= NEAR_CELLS || ((text->present & LINE_END) && cells->count > WIDEST_ROW)) {
        return VALUE_OTHER; /* it is for the search */
    }
    if (cells->count >= FRAGMENT_CELLS && cells->bad == 0) {
        return VALUE_FRAGMENT;
    }
    return cells->count >= NARROWEST_STRING_ROW && mostly_cells(cells) ? VALUE_ROW : VALUE_OTHER;
}

/* Nine characters with spaces for the empty cells, which is a damaged row: a lost space would shift
 * it unseen. "1 2 3 4 5" is more likely five cells. */
static bool is_row_with_spaces(const line *text) {
    const span all = text->bytes;
    if (length_of(all) != 9 || !only(all, DIGIT | SPACE) || !holds(all, SPACE)) {
        return false;
    }
    return count_of(all, SPACE) != 4 || length_of(text->text) != 9 ||
           sudokuval_search_for(all, "  ");
}

static bool wraps_row(span text, const cell_list *cells) {
    const bool is_row_of_16 = cells->count == 16 && count_of(text, FIELD_SEPARATORS) >= 15;
    return !is_sound_row(cells) && !is_row_of_16 && is_row_width(sudokuval_cells_in_rows(text));
}

value sudokuval_judge_scalar(const line *text, bool quoted, cell_list *cells) {
    value result = {.kind = VALUE_CELL,
                    .place = start_of(text),
                    .symbol = sudokuval_symbol_of(text->text),
                    .text = trimmed(text->bytes, SPACE),
                    .size = 1,
                    .row = cells};
    if (quoted && is_row_with_spaces(text)) {
        clear_cells(cells);
        sudokuval_add_chars(cells, text, text->bytes);
        result.kind = VALUE_ROW;
        result.size = 9;
        return result;
    }
    if (result.symbol != SYMBOL_BAD) {
        return result;
    }
    result.kind = quoted ? judge_string(text, cells) : judge_word(text, cells);
    result.wraps_row = quoted && wraps_row(text->text, cells);
    if (result.kind == VALUE_LOOSE_CELLS) {
        result.size = count_of(text->text, DIGIT | DOT);
    } else {
        result.size =
            result.kind == VALUE_OTHER || result.kind == VALUE_RULE ? 0 : good_cells(cells);
    }
    return result;
}

static void fault_rows(found_board *faulty, const array *elements) {
    const size_t count = elements->as_cells.count;
    if (!elements->odd_row.found) {
        sudokuval_fault(faulty, elements->place, "row-count", "array has %zu rows, expected 9",
                        count);
    } else if (elements->odd_row.width > 0) {
        sudokuval_refuse_row(faulty, elements->odd_row.place, elements->odd_row.index,
                             elements->odd_row.width);
    } else {
        sudokuval_fault(faulty, elements->odd_row.place, "cell-count",
                        "row %zu is not an array or a string of 9 cells",
                        elements->odd_row.index + 1);
    }
}

/* Numbers of nine digits are ids, unless one is spelt as no number is, or there are about nine,
 * with no zeros as in a solution or with many as in a puzzle. */
static size_t count_full_rows(const array *elements) {
    const bool like_board = elements->number_rows >= FEWEST_NUMBER_ROWS &&
                            elements->as_cells.count <= MOST_NUMBER_ROWS &&
                            (elements->zeros == 0 || elements->zeros >= FEWEST_PUZZLE_ZEROS);
    const bool are_rows = elements->has_leading_zero || like_board || elements->full_rows > 0;
    return elements->full_rows + (are_rows ? elements->number_rows : 0);
}

static value_kind judge_as_rows(const array *elements, found_board *board) {
    const size_t count = elements->as_cells.count;
    const size_t rows = count_full_rows(elements);
    const bool several = rows >= 2 || (elements->fragments == count && count >= 2);
    if (count == 9 && rows == 9) {
        sudokuval_judge(board, &elements->as_rows, 0);
    } else if (rows >= NEAR_ROWS || (count == 9 && elements->near_rows >= NEAR_ROWS)) {
        fault_rows(board, elements);
    } else if (rows + elements->wrapped_rows >= NEAR_ROWS) {
        sudokuval_fault(board, elements->place, "cell-count",
                        "these strings may be a board's rows, with other text in them; leave "
                        "just 9 cells in each");
    } else if (elements->labelled_rows >= NEAR_ROWS) {
        sudokuval_fault(board, elements->place, "cell-count",
                        "these keys may name a board's rows or its columns; put the nine rows in "
                        "an array");
    } else if (sudokuval_other_size(count) && elements->first_width == count &&
               elements->alike_rows == count) {
        sudokuval_refuse_size(board, elements->place, count);
    } else if (several) {
        sudokuval_refuse_fragment(board, elements->place);
        board->size = elements->size;
        return elements->size >= NEAR_CELLS ? VALUE_BOARD : VALUE_FRAGMENT;
    } else {
        return VALUE_OTHER;
    }
    return VALUE_BOARD;
}

static bool comes_near_board(const array *elements) {
    const cell_list *cells = &elements->as_cells;
    const size_t count = cells->count;
    const bool near_length = (count >= NEAR_CELLS && count <= SUDOKUVAL_CELLS + NEAR_CELLS) ||
                             count == PAIR_CELLS || count == PENCIL_MARK_CELLS;
    const bool varied = __builtin_popcount(elements->digits_seen) >= FEWEST_DIFFERENT_DIGITS;
    const bool in_groups = elements->box_groups >= FEWEST_BOX_GROUPS &&
                           3 * count >= NEAR_GROUPED_CELLS && count <= MOST_BOX_GROUPS;
    return (near_length && is_nine_tenths(good_cells(cells), count)) || in_groups ||
           (elements->longest_run >= NEAR_CELLS && varied);
}

/* With the length of a row or a board, a few cells are enough: the rest may be pencil marks, or
 * the numbers of a 16x16 board. */
static value_kind judge_as_cells(const array *elements, found_board *board) {
    const cell_list *cells = &elements->as_cells;
    const size_t count = cells->count;
    const bool enough = good_cells(cells) >= FEWEST_GIVENS;
    if (count == SUDOKUVAL_CELLS && enough) {
        sudokuval_judge(board, cells, 0);
        return VALUE_BOARD;
    }
    if (comes_near_board(elements) || (count == CELLS_16X16 && enough)) {
        if (count < NEAR_CELLS) {
            sudokuval_fault(board, elements->place, "cell-count",
                            "there is a board's worth of cells here, but not as an array's "
                            "elements; part them with commas");
        }
        sudokuval_refuse_count(board, elements->place, count);
        return VALUE_BOARD;
    }
    if (count >= FRAGMENT_CELLS && count < NEAR_CELLS && cells->bad == 0) {
        sudokuval_refuse_fragment(board, elements->place);
        board->size = count;
        return VALUE_FRAGMENT;
    }
    const bool is_row = count == 9 || count == 16 ? good_cells(cells) > 0 : mostly_cells(cells);
    return is_row ? VALUE_ROW : VALUE_OTHER;
}

value sudokuval_judge_array(const array *elements, found_board *board) {
    value result = {.place = elements->place, .text = span_of("[...]"), .row = &elements->as_cells};
    begin_board(board, elements->place);
    result.kind = judge_as_rows(elements, board);
    if (result.kind == VALUE_OTHER) {
        result.kind = judge_as_cells(elements, board);
    }
    if (result.kind == VALUE_ROW) {
        result.size = is_row_width(result.row->count) ? good_cells(result.row) : 0;
    } else if (result.kind == VALUE_FRAGMENT) {
        result.size = board->size;
    }
    return result;
}

value sudokuval_first_element(const array *elements) {
    const cell_list *cells = &elements->as_cells;
    value first = {.place = elements->place, .text = span_of("(...)"), .row = &elements->as_rows};
    if (cells->count > 0 && cells->symbols[0] != SYMBOL_BAD) {
        return (value){VALUE_CELL, cells->places[0], cells->symbols[0], .size = 1};
    }
    if (cells->count > 0 && elements->first_width == 9 && elements->full_rows == 1) {
        first.kind = VALUE_ROW;
        first.size = 9;
    }
    return first;
}
