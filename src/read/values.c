/* Which values in brackets are boards.
 *
 * - A board is a string of 81 cells, an array of 81, or an array of nine rows. A row is an array or
 *   a string of nine.
 * - What comes close to one of these is damage: over 40 cells, five full rows, or another size of
 *   Sudoku. All else is some other value. */
#include "read/values.h"

#include "read/looks.h"
#include "read/oneline.h"
#include "read/refuse.h"
#include "read/split.h"

enum {
    FRAGMENT_CELLS = 21, /* longer than a date or a 64-bit id */
    FEWEST_GIVENS = 17
};

entry *sudokuval_make_board(bracket_value *result) {
    result->kind = VALUE_BOARD;
    begin_entry(&result->board, SUDOKUVAL_BOARD);
    result->board.record.place = result->place;
    return &result->board;
}

/* A grid in a string may be ruled like one in a file. */
static line without_rules(bracket_token *string) {
    span row;
    for (span rest = string->text.text; next_token(&rest, SLASH, &row);) {
        const line part = sudokuval_part_of(&string->text, row);
        if (length_of(part.text) > 0 && sudokuval_is_rule(&part)) {
            memset(string->folded + (row.start - string->folded), ' ', length_of(row));
        }
    }
    return sudokuval_part_of(&string->text, trimmed(string->text.text, SPACE | SLASH));
}

static void judge_string(bracket_token *string, bracket_value *result) {
    const bool is_long = length_of(string->text.text) > LONGEST_PLAIN_FIELD;
    const line text = is_long ? without_rules(string) : string->text;
    const cell_list *cells = &result->scratch;
    sudokuval_split(&text, &result->scratch);
    const bool near_board = cells->count > LONGEST_PLAIN_FIELD && 10 * cells->bad <= cells->count &&
                            !sudokuval_has_word(text.text);

    if (cells->count == SUDOKUVAL_CELLS &&
        (cells->bad == 0 || (mostly_cells(cells) && !sudokuval_has_word(text.text)))) {
        sudokuval_judge(sudokuval_make_board(result), false, cells, 0);
    } else if (near_board) {
        sudokuval_refuse_count(sudokuval_make_board(result), result->place, cells->count);
    } else if (cells->count >= FRAGMENT_CELLS && cells->bad == 0) {
        result->kind = VALUE_FRAGMENT;
    } else if (cells->count >= 4 && mostly_cells(cells)) {
        result->kind = VALUE_ROW;
        result->row = cells;
    }
}

void sudokuval_judge_scalar(bracket_token *scalar, bracket_value *result) {
    const line *text = &scalar->text;
    result->kind = VALUE_OTHER;
    result->place = start_of(text);
    result->symbol = sudokuval_symbol_of(text->text);
    if (result->symbol != SYMBOL_BAD) {
        return;
    }
    result->text = sudokuval_quote(text, text->text);
    if (!(text->present & (PARTS_FIELDS | SLASH)) && sudokuval_is_board_field(text->text)) {
        sudokuval_judge_field(sudokuval_make_board(result), false, text, text->text);
    } else if (scalar->kind == TOKEN_STRING) {
        judge_string(scalar, result);
    }
}

void sudokuval_begin_elements(element_list *elements, sudokuval_place place) {
    elements->place = place;
    clear_cells(&elements->as_cells);
    clear_cells(&elements->as_rows);
    elements->full_rows = elements->near_rows = elements->alike_rows = 0;
    elements->odd_row.found = false;
}

void sudokuval_add_element(element_list *elements, const bracket_value *element) {
    const size_t index = elements->as_cells.count;
    const size_t width = element->kind == VALUE_ROW ? element->row->count : 0;
    add_symbol(&elements->as_cells, element->symbol, element->place, &element->text);

    elements->first_width = index == 0 ? width : elements->first_width;
    elements->alike_rows += width == elements->first_width;
    elements->near_rows += width >= 8 && width <= 10;
    if (width == 9) {
        const cell_list *row = element->row;
        for (size_t i = 0; i < 9; i++) {
            add_symbol(&elements->as_rows, row->symbols[i], row->places[i], &row->first_bad);
        }
        elements->full_rows++;
    } else if (!elements->odd_row.found) {
        elements->odd_row.found = true;
        elements->odd_row.index = index;
        elements->odd_row.width = width;
        elements->odd_row.place = element->place;
    }
}

static void fault_rows(entry *faulty, const element_list *elements) {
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

static bool judge_as_rows(const element_list *elements, bracket_value *result) {
    const size_t count = elements->as_cells.count;
    if (count == 9 && elements->full_rows == 9) {
        sudokuval_judge(sudokuval_make_board(result), false, &elements->as_rows, 0);
    } else if (elements->full_rows >= 5 || (count == 9 && elements->near_rows >= 5)) {
        fault_rows(sudokuval_make_board(result), elements);
    } else if (sudokuval_other_size(count) && elements->first_width == count &&
               elements->alike_rows == count) {
        sudokuval_refuse_size(sudokuval_make_board(result), elements->place, count);
    } else if (elements->full_rows >= 2) {
        result->kind = VALUE_FRAGMENT;
    }
    return result->kind != VALUE_OTHER;
}

/* With the length of a row or a board, a few cells are enough: the rest may be pencil marks, or
 * the numbers of a 16x16 board. */
static void judge_as_cells(const cell_list *cells, bracket_value *result) {
    const size_t count = cells->count;
    const bool enough = good_cells(cells) >= FEWEST_GIVENS;
    const bool near_board =
        (count > LONGEST_PLAIN_FIELD && count <= SUDOKUVAL_CELLS + LONGEST_PLAIN_FIELD) ||
        count == PAIR_CELLS || count == 729;

    if (count == SUDOKUVAL_CELLS && enough) {
        sudokuval_judge(sudokuval_make_board(result), false, cells, 0);
    } else if ((near_board && 10 * cells->bad <= count) || (count == 256 && enough)) {
        sudokuval_refuse_count(sudokuval_make_board(result), result->place, count);
    } else if (count >= FRAGMENT_CELLS && cells->bad == 0) {
        result->kind = VALUE_FRAGMENT;
    } else if (count == 9 || count == 16 ? good_cells(cells) > 0 : mostly_cells(cells)) {
        result->kind = VALUE_ROW;
        result->row = cells;
    }
}

void sudokuval_judge_array(const element_list *elements, bracket_value *result) {
    result->kind = VALUE_OTHER;
    result->place = elements->place;
    result->symbol = SYMBOL_BAD;
    result->text = (quote){"[...]"};
    if (!judge_as_rows(elements, result)) {
        judge_as_cells(&elements->as_cells, result);
    }
}
