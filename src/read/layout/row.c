/* One row of a table. Each field is handed on under its column's name, and so are 81 columns that
 * hold a cell each. Short fields are searched together, since a board may be spread over them. */
#include "read/layout/row.h"

#include "read/board/judge.h"
#include "read/board/scan.h"
#include "read/text/comments.h"

enum {
    MOST_SPREAD_BOARDS = 3 /* already too many for a row */
};

void sudokuval_begin_row(row_state *row, const table_columns *columns, source *in, size_t size,
                         extent bytes, group_kind kind, events *out) {
    const span text = span_ahead(in, 0, size);
    *row = (row_state){.active = true,
                       .is_loose = kind == GROUP_ROW,
                       .fields = split_at(text, columns->separator),
                       .names = split_at(columns->names, columns->separator),
                       .bytes = bytes,
                       .end = text.end,
                       .as_text = {.kind = TEXT_ROW,
                                   .place = in->place,
                                   .bytes = bytes,
                                   .start = sudokuval_snip_bytes(text)},
                       .short_fields = {text.start, text.start},
                       .short_place = in->place};
    row->names.done = is_empty(columns->names);
    sudokuval_open_group(out, kind, in->place);
    last_event(out)->group.table = columns->number;
}

/* Moves the source, and with it the place, up to these bytes. */
static sudokuval_place place_at(source *in, const char *at) {
    sudokuval_take(in, (size_t)(at - in->unread.start));
    return in->place;
}

/* Fields that no column accounts for are just text. */
static void search_short_fields(row_state *row, const table_columns *columns, char *scratch,
                                events *out) {
    const span bytes = row->short_fields;
    if (row->column > columns->width || (is_empty(columns->names) && row->is_loose)) {
        sudokuval_hand_on(out, (excerpt){bytes, row->short_place, ESCAPES_NONE, false});
        return;
    }
    if (length_of(bytes) < NEAR_COLUMN_CELLS) {
        return;
    }
    const line text = sudokuval_make_line(bytes, classes_in(bytes), row->short_place, scratch);
    span rest = text.text;
    sighting seen;
    for (size_t found = 0; found < MOST_SPREAD_BOARDS &&
                           sudokuval_next_spread(text.text, &rest, NEAR_COLUMN_CELLS, &seen);
         found++) {
        sudokuval_judge_sighting(sudokuval_add_board(out, text.place), &text, &seen);
    }
}

static void restart_short_fields(row_state *row, source *in) {
    const char *next = row->fields.rest.start;
    row->short_fields = (span){next, next};
    row->short_place = place_at(in, next);
}

/* Passes over the names of any further columns that the value takes. */
static void add_name(row_state *row, const table_columns *columns, const source *in, size_t width,
                     events *out) {
    field name = {.content = span_of("")};
    field unused;
    if (row->column >= columns->unnamed) {
        sudokuval_next_field(&row->names, &name);
    }
    for (size_t more = 1; more < width; more++) {
        sudokuval_next_field(&row->names, &unused);
    }
    sudokuval_add_name(out, excerpt_of(in, name.content, in->place, ESCAPES_DOUBLED_QUOTE))
        ->name.column = row->column;
    row->column += width;
}

/* Such a row has been found to be as wide as its header. */
static void add_cells(row_state *row, const table_columns *columns, source *in, char *scratch,
                      events *out) {
    cell_list cells;
    field next;
    clear_cells(&cells);
    add_name(row, columns, in, SUDOKUVAL_CELLS, out);
    found_board *board = sudokuval_add_board(out, in->place);
    while (cells.count < SUDOKUVAL_CELLS) {
        sudokuval_next_field(&row->fields, &next);
        const line text = sudokuval_make_line(next.content, classes_in(next.content),
                                              place_at(in, next.content.start), scratch);
        sudokuval_add_token(&cells, &text, text.text);
    }
    sudokuval_judge(board, &cells, 0);
    sudokuval_end_value(out, board->place);
}

/* A comment may follow a board, and then ends the row. */
static void cut_comment(row_state *row, field *next) {
    const span before = {next->content.start, sudokuval_find_comment(next->content)};
    if (before.end < next->content.end && sudokuval_is_board_field(trimmed(before, BLANK))) {
        next->content = trimmed(before, BLANK);
        row->fields.done = true;
    }
}

static void add_field(row_state *row, const table_columns *columns, source *in, field next,
                      events *out) {
    if (!next.quoted && !sudokuval_is_bare_board(next.content) &&
        length_of(next.content) > NEAR_CELLS) {
        cut_comment(row, &next);
    }
    const sudokuval_place place = place_at(in, next.content.start);
    const extent bytes = {offset_of(in), offset_of(in) + length_of(next.content)};
    add_name(row, columns, in, 1, out);
    sudokuval_hand_on(out, excerpt_of(in, next.content, place,
                                      next.quoted ? ESCAPES_DOUBLED_QUOTE : ESCAPES_NONE));
    sudokuval_end_value(out, place)->end.unused = (spare){SPARE_TEXT, bytes};
}

static bool starts_cells(const table_columns *columns, size_t column) {
    const cell_columns *cells = &columns->cells;
    return (cells->boards > 0 && cells->first[0] + columns->unnamed == column) ||
           (cells->boards > 1 && cells->first[1] + columns->unnamed == column);
}

static void end_row(row_state *row, const table_columns *columns, source *in, char *scratch,
                    events *out) {
    search_short_fields(row, columns, scratch, out);
    place_at(in, row->end);
    sudokuval_take_line_end(in);
    sudokuval_close_group(out, row->too_long ? FORM_OTHER : FORM_ROW, row->bytes)->close.empty =
        row->as_text;
    row->active = false;
}

void sudokuval_continue_row(row_state *row, const table_columns *columns, source *in, char *scratch,
                            events *out) {
    field next;
    if (starts_cells(columns, row->column)) {
        search_short_fields(row, columns, scratch, out);
        add_cells(row, columns, in, scratch, out);
        restart_short_fields(row, in);
    } else if (sudokuval_next_field(&row->fields, &next)) {
        const bool is_long = length_of(next.content) >= NEAR_CELLS;
        if (is_long) {
            search_short_fields(row, columns, scratch, out);
        }
        add_field(row, columns, in, next, out);
        row->short_fields.end = next.whole.end;
        if (is_long) {
            restart_short_fields(row, in);
        }
    } else {
        add_name(row, columns, in, 1, out); /* the row is short, and this column is empty */
        sudokuval_end_value(out, in->place);
    }
    if (row->fields.done && row->column >= columns->width) {
        end_row(row, columns, in, scratch, out);
    }
}
