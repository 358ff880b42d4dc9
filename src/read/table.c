/* Boards in columns parted by comma, semicolon or tab.
 *
 * - A table opens at a line of boards that has a header above it, or that holds a pair. It runs to
 *   the end of the input.
 * - The header is the first waiting line of text with as many fields. It may come again.
 * - A column that holds a board in one row must hold one in every row. */
#include "read/table.h"

#include "read/looks.h"
#include "read/reader.h"

static const char separators[SEPARATOR_KINDS + 1] = ",;\t";

bool sudokuval_is_called_solution(span name) {
    const char *sol = NULL;
    for (span rest = name; (sol = sudokuval_search_for(rest, "sol")); rest.start = sol + 1) {
        if (sol - name.start < 2 || !sudokuval_search_for((span){sol - 2, sol}, "un")) {
            return true;
        }
    }
    return sudokuval_search_for(name, "answer") != NULL;
}

/* The first field of `rest`. A separator between its quotes does not end it. */
static span first_field(span rest, char separator) {
    const char *at = skip(rest, SPACE);
    const bool has_quotes = at < rest.end && *at == '"';
    for (bool quoted = false; at < rest.end && (quoted || *at != separator); at++) {
        quoted ^= has_quotes && *at == '"';
    }
    return (span){rest.start, at};
}

heading sudokuval_heading(const line *text) {
    heading result = {.hash = sudokuval_hash(text->text)};
    for (size_t kind = 0; kind < SEPARATOR_KINDS; kind++) {
        span field = first_field(text->text, separators[kind]);
        if (only((span){field.end, text->text.end}, PARTS_COLUMNS | SPACE | QUOTE)) {
            continue; /* one field, or a title padded with separators */
        }
        for (size_t column = 0; result.widths[kind] == 0; column++) {
            if (column < 64 && sudokuval_is_called_solution(field)) {
                result.solutions[kind] |= (uint64_t)1 << column;
            }
            if (field.end == text->text.end) {
                result.widths[kind] = column + 1;
            } else {
                field = first_field((span){field.end + 1, text->text.end}, separators[kind]);
            }
        }
    }
    return result;
}

/* The separator that stands next to the field, spaces and quotes aside. */
static char separator_beside(span text, span field) {
    const span after = trimmed((span){field.end, text.end}, SPACE | QUOTE);
    const span before = trimmed((span){text.start, field.start}, SPACE | QUOTE);
    if (length_of(after) > 0 && is(*after.start, PARTS_COLUMNS)) {
        return *after.start;
    }
    return (char)(length_of(before) > 0 && is(before.end[-1], PARTS_COLUMNS) ? before.end[-1] : 0);
}

static table_shape shape_of(const line *row, const line_boards *boards, char separator) {
    table_shape shape = {.separator = separator, .boards = boards->count, .place = start_of(row)};
    for (span rest = row->text; separator; rest.start++) {
        const span field = first_field(rest, separator);
        for (size_t i = 0; i < boards->count && i < 2; i++) {
            shape.columns[i] += field.end <= boards->fields[i].start;
        }
        shape.width++;
        if ((rest.start = field.end) == rest.end) {
            break;
        }
    }
    return shape;
}

static bool has_board_in(const table_shape *shape, size_t column) {
    return (shape->boards > 0 && shape->columns[0] == column) ||
           (shape->boards > 1 && shape->columns[1] == column);
}

static bool is_solution_column(const table_state *table, size_t column) {
    return column < 64 && (table->solutions >> column & 1);
}

static void adopt(table_state *table, table_shape shape) {
    shape.boards = shape.boards < 2 ? shape.boards : 2;
    table->shape = shape;
    table->solution_first = shape.boards == 2 && is_solution_column(table, shape.columns[0]) &&
                            !is_solution_column(table, shape.columns[1]);
}

/* Rows above were passed with one board, and only this one shows that they should have had two. */
static void fault_rows_above(sudokuval_reader *reader, const table_shape *wider) {
    const table_shape *above = &reader->table.shape;
    const size_t column = wider->columns[has_board_in(above, wider->columns[0])];
    sudokuval_fault(sudokuval_emit(reader, SUDOKUVAL_ERROR), above->place, "missing-board",
                    "column %zu has no board here, but has one on line %" PRIu64, column + 1,
                    wider->place.line);
}

/* Its index among the waiting lines, or their count if there is none. */
static size_t find_header(const sudokuval_reader *reader, size_t kind, size_t width) {
    size_t index = 0;
    while (index < reader->text.count &&
           sudokuval_waiting_text(reader, index)->as_header.widths[kind] != width) {
        index++;
    }
    return index;
}

bool sudokuval_header_waits(const sudokuval_reader *reader, size_t width) {
    bool found = false;
    for (size_t kind = 0; kind < SEPARATOR_KINDS; kind++) {
        found = found || find_header(reader, kind, width) < reader->text.count;
    }
    return found;
}

static bool take_header(sudokuval_reader *reader, const table_shape *shape) {
    const size_t kind = (size_t)(strchr(separators, shape->separator) - separators);
    const size_t index = find_header(reader, kind, shape->width);
    if (index == reader->text.count) {
        return false;
    }
    const heading *header = &sudokuval_waiting_text(reader, index)->as_header;
    reader->table.header_hash = header->hash;
    reader->table.solutions = header->solutions[kind];
    sudokuval_settle_header(reader, index);
    return true;
}

void sudokuval_read_fields(sudokuval_reader *reader, const line *from, const line_boards *boards) {
    table_state *table = &reader->table;
    const table_shape shape =
        shape_of(from, boards, separator_beside(from->text, boards->fields[0]));
    if (shape.separator) {
        const bool pair = shape.boards == 2 && shape.columns[0] != shape.columns[1];
        const bool continues = table->shape.boards == 1 && table->shape.width == shape.width &&
                               table->shape.separator == shape.separator &&
                               has_board_in(&shape, table->shape.columns[0]);
        /* Between two lines of one shape, text is a remark, not a header. */
        table->open = ((pair || !continues) && take_header(reader, &shape)) || pair;
        if (pair && continues && !table->header_hash) {
            fault_rows_above(reader, &shape);
        }
    }
    adopt(table, shape);
    sudokuval_emit_boards(reader, from, boards, table->solution_first);
}

void sudokuval_pass_fields(sudokuval_reader *reader, const line *from) {
    const line_boards boards = sudokuval_find_boards(from->text);
    adopt(&reader->table, shape_of(from, &boards, separator_beside(from->text, boards.fields[0])));
}

void sudokuval_read_table_row(sudokuval_reader *reader, const line *row) {
    table_state *table = &reader->table;
    const line_boards boards = sudokuval_find_boards(row->text);
    if (boards.count == 0 &&
        (is_empty_row(row->text) || sudokuval_hash(row->text) == table->header_hash)) {
        return;
    }

    const table_shape shape = shape_of(row, &boards, table->shape.separator);
    for (size_t i = 0; i < table->shape.boards && boards.count <= 2; i++) {
        const size_t column = table->shape.columns[i];
        if (i >= boards.count || !has_board_in(&shape, column)) {
            sudokuval_fault(sudokuval_emit(reader, SUDOKUVAL_DAMAGED), shape.place, "missing-board",
                            "column %zu has no board of 81 cells, as it has on line %" PRIu64,
                            column + 1, table->shape.place.line);
            return;
        }
    }
    if (shape.boards == 2 && table->shape.boards == 1) {
        fault_rows_above(reader, &shape);
        adopt(table, shape);
    }
    sudokuval_emit_boards(reader, row, &boards, table->solution_first);
}
