#include "read/container/table.h"

#include "read/container/text.h"

/* The offset after any quoted text at `offset`. A quote that closes no field is just text. */
static size_t skip_quoted(input *in, size_t offset, char separator, bool may_span_lines) {
    for (size_t at = offset + 1; byte_at(in, offset) == '"' && at < LARGEST_UNIT - MIB; at++) {
        const int c = byte_at(in, at = find_in_line(in, at, '"', '"'));
        if (c == END_OF_INPUT || (c != '"' && (!may_span_lines || separator == '|'))) {
            break;
        }
        const int next = c == '"' ? byte_at(in, ++at) : '"';
        if (next != '"') {
            return next == separator || next == ' ' || is_line_end(next) ? at : offset;
        }
    }
    return offset;
}

size_t sudokuval_split_row(table_reader *table, size_t offset, bool may_span_lines) {
    input *in = &table->work->in;
    table->row.count = 0;
    do {
        const size_t from = offset;
        offset += byte_at(in, offset) == ' ';
        offset = skip_quoted(in, offset, table->separator, may_span_lines);
        offset = find_in_line(in, offset, table->separator, table->separator);
        APPEND(table->row, in->memory, (extent){from, offset});
    } while (byte_at(in, offset++) == table->separator);
    return offset - 1;
}

bool sudokuval_is_idle_line(span line) {
    line = trim(line, " \t");
    const bool has_name =
        starts_with(line, "#") && !has_at(line, 1, " #" DIGITS "._") && may_hold_board(line, false);
    return (sudokuval_is_comment(line) && !has_name) || is_only(line, ",;|\t \"-+:=");
}

void sudokuval_scan_row(table_reader *table) {
    static const table_column unnamed = {{.hash = UNNAMED}, 1};
    const input *in = &table->work->in;
    const extent *fields = table->row.at;
    const size_t count = table->row.count;
    named_field field = {.place = in->place};
    size_t i = table->has_row_names ? SIZE_MAX : 0;
    for (size_t first = 0, placed = 0; count > 0 && (first < count || i < table->columns.count);
         i++) {
        const table_column *column = i < table->columns.count ? &table->columns.at[i] : &unnamed;
        /* Cells take up what the row has too many or too few of, and so does a long surplus. */
        const size_t all = column->width + count - table->has_row_names;
        const bool is_wide = column->width > 1 || (i == table->columns.count && count > first + 9);
        const size_t width = is_wide && all > table->width ? all - table->width : column->width;
        const size_t end = fields[smaller(first + width, count) - 1].to;
        const extent at = {first < count ? fields[first].from : end, end};
        const span passed = text_of(in, (extent){first > 0 ? placed : at.from, at.from});
        const size_t from = table->work->found.list.count;
        field = (named_field){&column->name, text_of(in, at),
                              sudokuval_place_after(field.place, passed)};
        if (sudokuval_may_matter(table->fields, &field, false)) {
            sudokuval_scan_field(table->fields, &field);
        }
        sudokuval_end_field(table->fields, &field, from,
                            width == 1 && first < count ? at : (extent){0});
        placed = at.from;
        first += width;
    }
}

bool sudokuval_continues_table(table_reader *table, size_t end) {
    const span line = text_up_to(&table->work->in, end);
    const bool has_separator = memchr(line.at, table->separator, line.size) != NULL;
    /* Only a table with a column of boards is sure to be one, and not some lines of a text. */
    const bool is_sure = table->separator != '|' && table->fields->required.count > 0;
    if (starts_with(line, "```") || !(is_sure || has_separator || holds(line, "-+-"))) {
        table->fields->required.count = 0;
        table->separator = 0;
        return false;
    }
    const bool is_sentence =
        !has_separator && holds(trim(line, " "), " ") && count_of(line, DIGITS) * 2 < line.size;
    return !is_sentence || line.at[0] == '"' || sudokuval_is_idle_line(line);
}

static void read_row(table_reader *table) {
    workspace *work = table->work;
    findings *found = &work->found;
    const size_t from = found->list.count;
    const size_t required = table->fields->required.count;
    const size_t end = sudokuval_split_row(table, 0, true);
    sudokuval_scan_row(table);
    table->row.count = 0;
    if (is_selecting(work)) {
        sudokuval_pair_selected(found, from, &work->selection, work->in.place);
    } else {
        sudokuval_drop_unlikely(found, from);
        sudokuval_pair_record(found, from, found->list.count, true);
    }
    work->unit = (input_unit){UNIT_ROW, end, true, sudokuval_part_of_record(work, from)};
    FOR_EACH_FINDING (it, found, from) {
        table->has_failed |= it->kind == FOUND_DAMAGE || (gets_verdict(it) && !is_certain(it));
    }
    if (table->fields->required.count > required && !table->has_failed) {
        ADD_ERROR(found, FOUND_ERROR, TROUBLE_MISSING_BOARD, WHOLE_INPUT,
                  "line %llu has a board where the rows above have none; choose with --fields",
                  (unsigned long long)work->in.place.line);
    }
}

void sudokuval_read_table_line(table_reader *table, size_t end) {
    span line = text_up_to(&table->work->in, end);
    line = span_from(line, starts_with(line, "\xef\xbb\xbf") ? 3 : 0);
    const bool is_header =
        line.size == table->header_size && sudokuval_hash_name(line, false) == table->header_hash;
    table->work->unit = (input_unit){UNIT_ROW, end, true, 0};
    if (!is_header && !sudokuval_is_idle_line(line)) {
        read_row(table);
    }
}
