/* Boards in columns parted by commas, semicolons, tabs or bars.
 *
 * - A table opens at a row that has a header above it, or that holds a pair. The header is the
 *   first waiting line of text with as many fields, and may come again.
 * - If that row has a field that is a board, the table is bound, unless bars part it or its header
 *   is a sentence.
 * - A line of 81 labels, or one that has a wanted name, is a header at once. */
#include "read/layout/table.h"

#include <assert.h>

#include "read/board/refuse.h"
#include "read/board/scan.h"

void sudokuval_begin_tables(table_state *table) {
    memset(table, 0, offsetof(table_state, headers));
    table->headers.count = 0;
}

bool sudokuval_table_rests(const table_state *table, uint64_t *state) {
    const uint64_t bearings[] = {table->kind,        table->columns.number,
                                 table->last.boards, table->last.separator,
                                 table->last.width,  table->last.columns[0]};
    for (size_t i = 0; i < sizeof bearings / sizeof *bearings; i++) {
        *state = mix(*state, bearings[i]);
    }
    return !table->row.active && table->headers.count == 0;
}

void sudokuval_loosen_table(table_state *table) {
    if (table->kind == TABLE_BOUND && table->wanted_count == 0) {
        table->kind = TABLE_LOOSE;
    }
}

static void take_header(source *in, size_t size, events *out) {
    event *header = sudokuval_add_event(out, EVENT_HEADER, in->place);
    header->bytes = sudokuval_extent_of_line(in, size);
    sudokuval_take(in, size);
    sudokuval_take_line_end(in);
}

static bool is_header_again(const table_columns *columns, span bytes) {
    bytes = trimmed(bytes, SPACE);
    return length_of(bytes) == length_of(columns->names) &&
           memcmp(bytes.start, columns->names.start, length_of(bytes)) == 0;
}

/* A line of as many fields that is no row of a grid. */
static bool fits_loosely(const table_columns *columns, const row_shape *shape, span bytes) {
    if (columns->cells.boards > 0) {
        return shape->width >= NEAR_CELLS;
    }
    return shape->width == columns->width && !shape->in_brackets &&
           (shape->has_long || (!is_empty(columns->names) && has_word(bytes) &&
                                sudokuval_cells_in_runs(bytes, ROW_RUN) == 0));
}

static void refuse_width(const table_columns *columns, source *in, const row_shape *shape,
                         events *out) {
    const extent bytes = sudokuval_extent_of_line(in, shape->size);
    sudokuval_fault(sudokuval_add_record(out, in->place, FORM_ROW, bytes), in->place, "cell-count",
                    "row has %zu fields, but the header has %zu", shape->width, columns->width);
    sudokuval_take(in, shape->size);
    sudokuval_take_line_end(in);
}

/* Most rows of a bound table need only their size. */
static row_shape shape_in(const table_state *table, source *in, line_ahead next) {
    if (table->kind == TABLE_BOUND && !table->awaits_first_row && !(next.present & QUOTE)) {
        return (row_shape){.size = next.size};
    }
    return sudokuval_shape_of(in, next.size, next.present, table->columns.separator);
}

bool sudokuval_take_row(table_state *table, source *in, line_ahead next, events *out) {
    table_columns *columns = &table->columns;
    const bool is_bound = table->kind == TABLE_BOUND && columns->separator != BAR;
    if (!is_bound && !(next.present & (columns->separator | QUOTE))) {
        return false;
    }
    if (is_header_again(columns, span_ahead(in, 0, next.size))) {
        take_header(in, next.size, out);
        return true;
    }
    /* Where cells are all the columns, an empty row is the empty board. */
    const bool has_other_columns = columns->width > columns->cells.boards * SUDOKUVAL_CELLS;
    if ((columns->cells.boards > 0 ? has_other_columns : is_bound) &&
        is_empty_row(span_ahead(in, 0, next.size))) {
        sudokuval_take(in, next.size);
        sudokuval_take_line_end(in);
        return true;
    }

    const row_shape shape = shape_in(table, in, next);
    if (table->awaits_first_row && shape.width == columns->width + 1 && shape.has_row_name) {
        columns->unnamed = 1;
        columns->width++;
    }
    table->awaits_first_row = false;
    if (table->kind == TABLE_LOOSE &&
        !fits_loosely(columns, &shape, span_ahead(in, 0, shape.size))) {
        return false;
    }
    if (columns->cells.boards > 0 && shape.width != columns->width) {
        refuse_width(columns, in, &shape, out);
        return true;
    }
    const extent bytes = sudokuval_extent_of_line(in, shape.size);
    sudokuval_begin_row(&table->row, columns, in, shape.size, bytes,
                        table->kind == TABLE_BOUND ? GROUP_BOUND_ROW : GROUP_ROW, out);
    table->row.too_long = shape.too_long;
    return true;
}

static size_t count_wanted(const table_state *table, span bytes, classes separator) {
    size_t found = 0;
    splitter fields = split_at(bytes, separator);
    for (field name; sudokuval_next_field(&fields, &name);) {
        for (size_t i = 0; i < table->wanted_count; i++) {
            found += sudokuval_same_letters(trimmed(name.content, SPACE), table->wanted[i]);
        }
    }
    return found;
}

/* Both series of labels have 80 in them, and r9c9 ends the third. */
static bool may_label_cells(span bytes) {
    return length_of(bytes) > PAIR_CELLS &&
           (sudokuval_search_for(bytes, "80") || sudokuval_search_for(bytes, "c9"));
}

static bool holds_board(span bytes) {
    span rest = bytes;
    sighting seen;
    return sudokuval_holds_packed(bytes) || sudokuval_next_spread(bytes, &rest, NEAR_CELLS, &seen);
}

static table_plan plan_header(const table_state *table, const source *in, line_ahead next) {
    const span bytes = span_ahead(in, 0, next.size);
    const bool wants_names = table->wanted_count > 0 && !starts_in(trimmed(bytes, BLANK), OPENER);
    table_plan plan = {.shape = {.size = next.size}};
    if (next.size > HISTORY_LIMIT || !(wants_names || may_label_cells(bytes)) ||
        holds_board(bytes)) {
        return plan;
    }
    for (size_t kind = 0; kind < SEPARATOR_KINDS && plan.start == STARTS_NO_TABLE; kind++) {
        plan.shape.separator = separator_number(kind);
        plan.shape.width = sudokuval_header_width(bytes, plan.shape.separator);
        plan.cells = sudokuval_find_cell_columns(bytes, plan.shape.separator);
        const size_t names = wants_names ? count_wanted(table, bytes, plan.shape.separator) : 0;
        if (names > 0 && (plan.shape.width > 0 || names == table->wanted_count)) {
            plan.start = STARTS_AS_HEADER;
            plan.kind = plan.cells.boards > 0 ? TABLE_LOOSE : TABLE_BOUND;
            plan.shape.width += plan.shape.width == 0;
        } else if (plan.cells.boards > 0) {
            plan.start = STARTS_AS_HEADER;
            plan.kind = TABLE_LOOSE;
        }
    }
    return plan;
}

/* Fields that are boards make a better case for a separator than a header does. */
static int merit_of(const table_state *table, const row_shape *shape) {
    if (shape->width < 2 || !shape->has_long || shape->in_brackets) {
        return 0;
    }
    const bool has_header = sudokuval_find_header(&table->headers, shape) != NULL;
    return 2 * (shape->boards > 0) + (has_header || shape->several_lines);
}

static row_shape best_shape(const table_state *table, source *in, line_ahead next) {
    /* A quoted field that goes on below may have the first separator after it. */
    const bool may_go_on =
        (next.present & QUOTE) && sudokuval_has_odd_quotes(span_ahead(in, 0, next.size));
    row_shape best = {0};
    int most = 0;
    for (size_t kind = 0; kind < SEPARATOR_KINDS; kind++) {
        const classes separator = separator_number(kind);
        if (may_go_on ||
            ((next.present & separator) && (next.size >= NEAR_CELLS || (next.present & LETTER)))) {
            const row_shape shape = sudokuval_shape_of(in, next.size, next.present, separator);
            const int merit = merit_of(table, &shape);
            best = merit > most ? shape : best;
            most = merit > most ? merit : most;
        }
    }
    return best;
}

static bool has_board_in(const row_shape *shape, size_t column) {
    return (shape->boards > 0 && shape->columns[0] == column) ||
           (shape->boards > 1 && shape->columns[1] == column);
}

/* Whether the row is like the last line that held one board. */
static bool continues(const row_shape *last, const row_shape *shape) {
    return last->boards == 1 && last->width == shape->width &&
           last->separator == shape->separator && has_board_in(shape, last->columns[0]);
}

static const waiting_header *header_of(const table_state *table, const table_plan *plan) {
    const waiting_header *header = sudokuval_find_header(&table->headers, &plan->shape);
    /* Between two lines of one shape, text is a remark, not a header. */
    if (!header || (continues(&table->last, &plan->shape) && !plan->shape.is_pair)) {
        return NULL;
    }
    return plan->kind == TABLE_BOUND || header->unlike_below == 0 ? header : NULL;
}

static bool needs_no_header(const table_plan *plan) {
    return (plan->kind == TABLE_BOUND && plan->shape.is_pair) || plan->shape.several_lines;
}

static table_kind kind_of(const table_state *table, const row_shape *shape) {
    const waiting_header *header = sudokuval_find_header(&table->headers, shape);
    const bool in_prose = header && header->is_sentence && !shape->is_pair;
    return shape->boards > 0 && shape->separator != BAR && !in_prose ? TABLE_BOUND : TABLE_LOOSE;
}

table_plan sudokuval_plan_table(table_state *table, source *in, line_ahead next) {
    table_plan plan = plan_header(table, in, next);
    if (plan.start != STARTS_NO_TABLE) {
        return plan;
    }
    plan = (table_plan){.shape = best_shape(table, in, next)};
    plan.kind = kind_of(table, &plan.shape);
    if (plan.shape.has_long && (header_of(table, &plan) || needs_no_header(&plan))) {
        plan.start = STARTS_AS_ROW;
    } else if (next.size >= NEAR_CELLS && (plan.shape.boards > 0 || !(next.present & LETTER))) {
        table->last = plan.shape;
    }
    return plan;
}

static void open_with(table_state *table, const table_plan *plan, size_t width) {
    table->kind = plan->kind;
    table->awaits_first_row = false;
    table->headers.count = 0;
    table->last = (row_shape){0};
    table->columns = (table_columns){.number = table->columns.number + 1,
                                     .separator = plan->shape.separator,
                                     .names = {table->header, table->header},
                                     .width = width,
                                     .cells = plan->cells};
}

/* The header is the source's next line. */
static void read_header(table_state *table, source *in, events *out) {
    classes present = 0;
    const size_t size = sudokuval_find_ahead(in, 0, 0, &present);
    const span names = trimmed(span_ahead(in, 0, size), SPACE);
    assert(length_of(names) <= sizeof table->header);
    memcpy(table->header, names.start, length_of(names));
    table->columns.names.end += length_of(names);
    take_header(in, size, out);
}

bool sudokuval_open_table(table_state *table, source *in, const table_plan *plan, events *out) {
    if (plan->start == STARTS_AS_HEADER) {
        open_with(table, plan, plan->shape.width);
        table->awaits_first_row = true;
        read_header(table, in, out);
        return true;
    }

    const waiting_header *header = header_of(table, plan);
    if (header) {
        const size_t unnamed = plan->shape.width - header->width;
        sudokuval_rewind(in, header->start);
        open_with(table, plan, plan->shape.width);
        table->columns.unnamed = unnamed;
        read_header(table, in, out);
        return true;
    }
    if (!needs_no_header(plan)) {
        return false;
    }
    /* Lines above were passed with one board, and only this shows that they should have had two. */
    if (plan->shape.is_pair && continues(&table->last, &plan->shape)) {
        const size_t *columns = plan->shape.columns;
        sudokuval_refuse_earlier_row(sudokuval_add_trouble(out, EVENT_ERROR, table->last.place),
                                     columns[columns[0] == table->last.columns[0]], in->place.line);
    }
    open_with(table, plan, plan->shape.width);
    table->kind = plan->shape.is_pair ? plan->kind : TABLE_LOOSE;
    return true;
}
