#include "read/container/row.h"

#include "read/container/comment.h"
#include "read/container/expect.h"
#include "read/scan/glance.h"

static const size_t FARTHEST_QUOTE = LARGEST_UNIT - MIB; /* so that looking for it ends no input */
static const size_t MOST_FIELDS = 65536;   /* the rest of a row is one more, to bound memory */
static const size_t MOST_LOOSE_FIELDS = 9; /* more, past the last column, are cells */

/* ---- Splitting ---- */

/* The offset after the quoted text at `offset`. A quote that closes no field is just text. */
static size_t skip_quoted(input *in, size_t offset, char separator, bool may_span_lines) {
    for (size_t at = offset + 1; at < FARTHEST_QUOTE; at++) {
        at = find_in_line(in, at, '"');
        const int c = byte_at(in, at);
        if (c == END_OF_INPUT || (c != '"' && !may_span_lines)) {
            break;
        }
        if (c != '"') {
            continue;
        }

        const int next = byte_at(in, ++at);
        if (next == separator || next == ' ' || is_line_end(next)) {
            return at;
        }
        if (next != '"') {
            break;
        }
    }
    return offset;
}

static size_t skip_field(const table_reader *table, size_t offset, bool may_span_lines) {
    input *in = &table->work->in;
    if (byte_at(in, offset) == ' ') {
        offset++;
    }
    if (byte_at(in, offset) == '"') {
        offset =
            skip_quoted(in, offset, table->separator, may_span_lines && table->separator != '|');
    }
    return find_in_line(in, offset, table->separator);
}

size_t sudokuval_split_row(table_reader *table, size_t offset, bool may_span_lines) {
    input *in = &table->work->in;
    table->row.count = 0;
    for (;;) {
        const bool is_last = table->row.count == MOST_FIELDS;
        const size_t end =
            is_last ? find_line_end(in, offset) : skip_field(table, offset, may_span_lines);
        APPEND(table->row, in->memory, (extent){offset, end});
        if (byte_at(in, end) != table->separator) {
            return end;
        }
        offset = end + 1;
    }
}

/* ---- Lines that are no rows ---- */

/* Whether the # that starts the line belongs to its first field. */
static bool starts_with_hash_field(table_reader *table, extent at, span line) {
    if (!starts_with(line, "#") || has_at(line, 1, " #._")) {
        return false;
    }
    const span first = head_of(line, find_text(line, (const char[]){table->separator, '\0'}));
    if (has_at(first, 1, DIGITS) && may_hold_board(first, false)) {
        return false; /* a board that is commented out */
    }
    if (may_hold_board(line, false)) {
        return true;
    }

    const bool is_word = first.size > 1 && !holds(trim(first, " "), " ");
    sudokuval_split_row(table, at.from, false);
    const bool fits = table->row.count == table->width && table->width > 1;
    table->row.count = 0;
    return is_word && fits;
}

bool sudokuval_is_idle_line(table_reader *table, extent at) {
    const span line = trim(without_start(text_of(&table->work->in, at), UTF8_MARK), " \t");
    return is_filler(line) ||
           (sudokuval_is_comment(line) && !starts_with_hash_field(table, at, line));
}

/* ---- Scanning ---- */

/* How far a row has been scanned. */
typedef struct {
    table_reader *table;
    size_t next;           /* the index of a field, which may lie past the row's last */
    size_t offset;         /* of the field before it */
    sudokuval_place place; /* likewise */
} row_cursor;

/* Scans the next `width` fields as one. */
static void scan_fields(row_cursor *at, const field_name *name, size_t width) {
    const table_reader *table = at->table;
    const input *in = &table->work->in;
    const size_t count = table->row.count;
    const bool is_there = at->next < count;
    const size_t end = table->row.at[smaller(at->next + width, count) - 1].to;
    const extent text = {is_there ? table->row.at[at->next].from : end, end};
    at->place = sudokuval_place_after(at->place, text_of(in, (extent){at->offset, text.from}));
    at->offset = text.from;
    at->next += width;

    const named_field field = {name, text_of(in, text), at->place};
    const size_t from = table->work->found.list.count;
    if (sudokuval_may_matter(table->fields, &field, false)) {
        sudokuval_scan_field(table->fields, &field);
    }
    sudokuval_expect_board(table->fields, &field, from);
    if (is_there && width == 1 && end > 0) {
        sudokuval_note_free_value(table->work, name, from, text);
    }
}

/* Cells in columns of their own take up what the row has too many or too few of. */
static size_t stretched_width(const table_reader *table, size_t width) {
    const size_t fields = table->has_row_names ? table->row.count - 1 : table->row.count;
    return width + fields > table->width ? width + fields - table->width : width;
}

static void scan_column(row_cursor *at, table_column *column) {
    table_reader *table = at->table;
    const findings *found = &table->work->found;
    const size_t from = found->list.count;
    if (column->width == 1) {
        scan_fields(at, &column->name, 1);
    } else {
        scan_fields(at, &column->name, stretched_width(table, column->width));
    }

    if (column->has_gap) {
        return;
    }
    FOR_EACH_FINDING (it, found, from) {
        if (is_certain(it)) {
            return;
        }
    }
    column->has_gap = true;
    table->gap_count++;
}

void sudokuval_scan_row(table_reader *table) {
    if (table->row.count == 0) { /* memory is short */
        return;
    }
    row_cursor at = {table, .offset = table->row.at[0].from, .place = table->work->in.place};

    if (table->has_row_names) {
        scan_fields(&at, &NO_NAME, 1);
    }
    for (size_t i = 0; i < table->columns.count; i++) {
        scan_column(&at, &table->columns.at[i]);
    }

    if (table->row.count > at.next + MOST_LOOSE_FIELDS) {
        scan_fields(&at, &NO_NAME, stretched_width(table, 1));
    }
    while (at.next < table->row.count) {
        scan_fields(&at, &NO_NAME, 1);
    }
}
