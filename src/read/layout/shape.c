#include "read/layout/shape.h"

#include "read/board/cells.h"
#include "read/board/labels.h"
#include "read/board/scan.h"

static bool is_packed_field(span text) {
    return sudokuval_is_spreadsheet_number(text) ||
           (!holds(text, FIELD_SEPARATORS) && sudokuval_is_board_field(text));
}

/* An array, a grid or separate cells. */
static bool is_spread_field(span text) {
    return !has_word(text) && sudokuval_has_givens(text) && !sudokuval_holds_packed(text) &&
           !sudokuval_is_statistics(text);
}

static ptrdiff_t brackets_left_open(const field *next) {
    if (next->quoted) {
        return 0;
    }
    return (ptrdiff_t)count_of(next->content, OPENER) - (ptrdiff_t)count_of(next->content, CLOSER);
}

static void add_board_column(row_shape *shape) {
    if (shape->boards < 2) {
        shape->columns[shape->boards] = shape->width;
    }
    shape->boards++;
}

row_shape sudokuval_shape_of(source *in, size_t line_size, classes present, classes separator) {
    row_shape shape = {.separator = separator, .size = line_size, .place = in->place};
    if (present & QUOTE) {
        const size_t size = sudokuval_measure_row(in, line_size, separator);
        shape.too_long = size == 0;
        shape.size = shape.too_long ? line_size : size;
        shape.several_lines = shape.size > line_size;
    }

    size_t plain_boards = 0;
    ptrdiff_t depth = 0;
    splitter fields = split_at(span_ahead(in, 0, shape.size), separator);
    for (field next; sudokuval_next_field(&fields, &next); shape.width++) {
        const span text = next.content;
        const ptrdiff_t opened = (present & (OPENER | CLOSER)) ? brackets_left_open(&next) : 0;
        const bool is_packed = is_packed_field(next.quoted ? text : unquoted(text));
        const bool is_long = is_packed || sudokuval_has_room_for(text, NEAR_CELLS);
        if (is_packed || (is_long && is_spread_field(text))) {
            add_board_column(&shape);
            plain_boards += is_packed || next.quoted || starts_in(text, OPENER);
        }
        shape.has_long |= is_long;
        shape.in_brackets |= is_long && (depth > 0 || opened != 0);
        depth += opened;
        if (shape.width == 0) {
            shape.has_row_name = !is_long && (next.quoted || equals(text, "1"));
        } else if (fields.done && is_empty(text)) {
            shape.has_row_name = false;
        }
    }
    shape.is_pair = shape.boards == 2 && plain_boards == 2;
    return shape;
}

size_t sudokuval_header_width(span bytes, classes separator) {
    size_t width = 0;
    bool has_second_name = false;
    splitter fields = split_at(bytes, separator);
    for (field next; sudokuval_next_field(&fields, &next); width++) {
        if (brackets_left_open(&next) != 0) {
            return 0;
        }
        has_second_name |= width > 0 && !only(next.content, COLUMN_SEPARATORS | SPACE | QUOTE);
    }
    return has_second_name ? width : 0; /* else it is a title, padded with separators */
}

cell_columns sudokuval_find_cell_columns(span bytes, classes separator) {
    cell_columns found = {0};
    size_t run = 0;
    label last = {0};
    splitter fields = split_at(bytes, separator);
    field next;
    for (size_t column = 0; found.boards < 2 && sudokuval_next_field(&fields, &next); column++) {
        label name = {0};
        const bool is_label = sudokuval_is_label(next.content, &name);
        run = is_label && follows(last, name) ? run + 1 : is_label;
        last = name;
        if (run == SUDOKUVAL_CELLS) {
            found.first[found.boards++] = column + 1 - run;
            run = 0;
        }
    }
    return found;
}
