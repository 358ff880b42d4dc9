#include "read/container/table.h"

#include "read/container/comment.h"
#include "read/pair/record.h"

/* The offset after the quoted text at `offset`. A quote that does not close a field is just text.
 */
static size_t skip_quoted(input *in, size_t offset, char separator, bool may_span_lines) {
    for (size_t at = offset + 1; at < LARGEST_UNIT - MIB; at++) {
        at = find_in_line(in, at, '"', '"');
        const int c = byte_at(in, at);
        if (c == END_OF_INPUT || (c != '"' && !may_span_lines)) {
            break;
        }
        if (c == '"' && byte_at(in, ++at) != '"') {
            const int next = byte_at(in, at);
            return next == separator || next == ' ' || is_line_end(next) ? at : offset;
        }
    }
    return offset;
}

size_t sudokuval_split_row(table_reader *table, size_t offset, bool may_span_lines) {
    input *in = table->work.in;
    table->row.count = 0;
    for (;; offset++) {
        const size_t from = offset;
        offset += byte_at(in, offset) == ' ';
        if (byte_at(in, offset) == '"') {
            offset = skip_quoted(in, offset, table->separator,
                                 may_span_lines && table->separator != '|');
        }
        offset = find_in_line(in, offset, table->separator, table->separator);
        APPEND(table->row, in->failed, (extent){from, offset});
        if (byte_at(in, offset) != table->separator) {
            return offset;
        }
    }
}

bool sudokuval_is_idle_line(span line) {
    line = trim(line, " \t");
    const bool has_id = starts_with(line, "#") && !is_one_of(char_at(line, 1), " #") &&
                        count_leading(span_from(line, 1), DIGITS "._") < FEWEST_IN_BOARD &&
                        may_hold_board(line, false);
    return (sudokuval_starts_line_comment(line) && !has_id) || is_only(line, ",;|\t \"-+:=");
}

/* The text of `width` fields from `first` on, which is empty if the row ends before them. */
static extent join_fields(const table_reader *table, size_t first, size_t width) {
    const size_t last = table->row.count - 1;
    const size_t end = table->row.at[first + width - 1 < last ? first + width - 1 : last].to;
    return (extent){first <= last ? table->row.at[first].from : end, end};
}

void sudokuval_scan_row(table_reader *table) {
    static const table_column unnamed = {{.hash = UNNAMED}, 1};
    const input *in = table->work.in;
    const findings *found = table->work.found;
    named_field field = {.place = in->place};
    size_t placed = table->row.count > 0 ? table->row.at[0].from : 0;
    size_t index = table->has_row_names ? SIZE_MAX : 0;
    for (size_t first = 0;
         !*in->failed && (first < table->row.count || index < table->columns.count); index++) {
        const table_column *column =
            index < table->columns.count ? &table->columns.at[index] : &unnamed;
        /* A column of cells takes up what the row has too many or too few of. */
        const size_t all = column->width + table->row.count - table->has_row_names;
        const size_t width =
            column->width > 1 && all > table->width ? all - table->width : column->width;
        const extent at = join_fields(table, first, width);
        const size_t from = found->list.count;
        field = (named_field){
            &column->name, text_of(in, at),
            sudokuval_place_after(field.place, text_of(in, (extent){placed, at.from}))};
        placed = at.from;
        if (sudokuval_may_matter(table->fields, field.name, field.text, false)) {
            sudokuval_scan_field(table->fields, &field);
        }
        const bool may_vary = width == 1 && first < table->row.count;
        sudokuval_check_field(table->fields, &field, from, may_vary ? at : (extent){0});
        first += width;
    }
}

bool sudokuval_continues_table(table_reader *table, size_t end) {
    const span line = text_of(table->work.in, (extent){0, end});
    const bool has_separator = memchr(line.at, table->separator, line.size) != NULL;
    const bool has_selection = table->work.selection->count > 0;
    /* Only a table with a column of boards is sure to be one, and not some lines of a text. */
    const bool is_sure =
        has_selection || (table->separator != '|' && table->fields->required.count > 0);
    if ((starts_with(line, "```") && !has_selection) ||
        (!is_sure && !has_separator && !holds(line, "-+-"))) {
        table->separator = 0;
        table->fields->required.count = 0;
        return false;
    }
    const bool is_sentence = !has_separator && holds(trim(line, " "), " ") && line.at[0] != '"' &&
                             count_of(line, DIGITS) * 2 < line.size;
    return !is_sentence || has_selection || sudokuval_is_idle_line(line);
}

static void read_row(table_reader *table) {
    const workspace *work = &table->work;
    const size_t from = work->found->list.count;
    const size_t required = table->fields->required.count;
    const size_t end = sudokuval_split_row(table, 0, true);
    sudokuval_scan_row(table);
    table->row.count = 0;
    if (work->selection->count > 0) {
        sudokuval_pair_selected(work->found, from, work->selection, work->in->place);
    } else {
        sudokuval_pair_record(work->found, from, RECORD_ROW);
    }
    set_unit(work->unit, UNIT_ROW, end, true, part_of_record(work, from));
    for (size_t i = from; i < work->found->list.count; i++) {
        table->has_damage |= work->found->list.at[i].kind == FOUND_DAMAGE;
    }
    if (table->fields->required.count > required && !table->has_damage) {
        ADD_ERROR(work->found, FOUND_ERROR, TROUBLE_MISSING_BOARD, (sudokuval_place){0},
                  "line %llu has a board in a column where the rows above have none; choose the "
                  "columns with --fields",
                  (unsigned long long)work->in->place.line);
    }
}

void sudokuval_read_table_line(table_reader *table, size_t end) {
    span line = text_of(table->work.in, (extent){0, end});
    line = span_from(line, starts_with(line, "\xef\xbb\xbf") ? 3 : 0);
    if (sudokuval_is_idle_line(line) || (line.size == table->header_size &&
                                         sudokuval_hash_name(line, false) == table->header_hash)) {
        set_unit(table->work.unit, UNIT_ROW, end, true, 0);
    } else {
        read_row(table);
    }
}
