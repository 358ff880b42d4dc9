#include "read/container/table.h"

#include "read/pair/record.h"

static const size_t FARTHEST_NEXT_ROW = MIB; /* in bytes, past comments and rules */

/* ---- Where a table ends ---- */

void sudokuval_end_table(table_reader *table) {
    table->fields->required.count = 0;
    table->series = (record_series){0};
    table->separator = 0;
}

/* Whether it has a board or a part of one, whatever its columns are. */
static bool holds_board(table_reader *table, extent at) {
    workspace *work = table->work;
    findings *found = &work->found;
    const size_t from = found->list.count;
    sudokuval_scan_field(table->fields,
                         &(named_field){&NO_NAME, text_of(&work->in, at), work->in.place});

    bool has_board = false;
    FOR_EACH_FINDING (it, found, from) {
        has_board = has_board || fills_field(it) || sudokuval_is_part(it);
    }
    found->list.count = from;
    return has_board;
}

/* A row has as many fields as the header or as the row above it, or else a board. */
static bool starts_row(table_reader *table, size_t offset) {
    const size_t end = sudokuval_split_row(table, offset, true);
    const size_t count = table->row.count;
    table->row.count = 0;
    return count == table->width || count == table->last_width ||
           holds_board(table, (extent){offset, end});
}

static bool is_blank(const input *in, extent line) {
    return is_only(text_of(in, line), " \t");
}

bool sudokuval_is_table_end(table_reader *table, extent line) {
    input *in = &table->work->in;
    if (!is_blank(in, line)) {
        return false;
    }

    /* Of several blank lines the last decides, so that no line is looked at again and again. */
    do {
        line.from = sudokuval_skip_line_end(in, line.to);
        line.to = find_line_end(in, line.from);
        if (is_blank(in, line) || line.from > FARTHEST_NEXT_ROW) {
            return false;
        }
    } while (sudokuval_is_idle_line(table, line));
    return !starts_row(table, line.from);
}

/* Whether a line that does not end the table is still no part of it. */
static bool is_text_between_rows(table_reader *table, size_t end, bool has_separator) {
    const span line = text_up_to(&table->work->in, end);
    const bool is_sentence = !has_separator && holds(trim(line, " "), " ") &&
                             count_of(line, DIGITS) * 2 < line.size && line.at[0] != '"';
    /* With no column that must hold a board, the rows of a grid would pass unseen. */
    const bool is_misfit = table->fields->required.count == 0 && !starts_row(table, 0);
    return (is_sentence || is_misfit) && !sudokuval_is_idle_line(table, (extent){0, end});
}

bool sudokuval_try_table_line(table_reader *table, size_t end) {
    if (sudokuval_is_table_end(table, (extent){0, end})) {
        sudokuval_end_table(table);
        return false;
    }
    if (is_selecting(table->work)) {
        return true;
    }

    const span line = text_up_to(&table->work->in, end);
    const bool has_separator = memchr(line.at, table->separator, line.size) != NULL;
    /* Only a table with a column of boards is sure to be one, and not some lines of a text. */
    const bool is_sure = table->separator != '|' && table->fields->required.count > 0;
    if (starts_with(line, "```") || !(is_sure || has_separator || holds(line, "-+-"))) {
        sudokuval_end_table(table);
        return false;
    }
    return !is_text_between_rows(table, end, has_separator);
}

/* ---- Rows ---- */

static bool has_failure(const findings *found, size_t from) {
    FOR_EACH_FINDING (it, found, from) {
        if (is_damage(it) || it->kind == FOUND_ERROR || (gets_verdict(it) && !is_certain(it))) {
            return true;
        }
    }
    return false;
}

/* Whether a column with a gap is among those that must hold a board, from the index `first` on. */
static bool requires_column_with_gap(const table_reader *table, size_t first) {
    for (size_t i = first; i < table->fields->required.count; i++) {
        for (size_t j = 0; j < table->columns.count; j++) {
            const table_column *column = &table->columns.at[j];
            if (column->has_gap && column->name.hash == table->fields->required.at[i]) {
                return true;
            }
        }
    }
    return false;
}

static void read_row(table_reader *table) {
    workspace *work = table->work;
    findings *found = &work->found;
    const size_t from = found->list.count;
    const size_t required = table->fields->required.count;
    const size_t end = sudokuval_split_row(table, 0, true);
    sudokuval_scan_row(table);
    table->last_width = table->row.count;
    table->row.count = 0;

    if (is_selecting(work)) {
        sudokuval_pair_selected(found, (selected_record){from, work->in.place, ""},
                                &work->selection);
    } else {
        sudokuval_note_company(found, from);
        sudokuval_pair_record(found, from, found->list.count, RECORD_TABLE_ROW);
        sudokuval_expect_answers(&table->series, found, from, false);
    }
    work->unit = (input_unit){UNIT_ROW, end, true, part_of_record(work, from)};

    /* Rows that passed would have failed, had this one come first. */
    table->has_failed = table->has_failed || has_failure(found, from);
    if (!table->has_failed && requires_column_with_gap(table, required)) {
        sudokuval_add_trouble(
            found, FOUND_ERROR, TROUBLE_MISSING_BOARD, WHOLE_INPUT,
            "line %llu has a board where the rows above have none; choose with --fields",
            (unsigned long long)work->in.place.line);
    }
}

static bool repeats_header(const table_reader *table, span line) {
    line = without_start(line, "#");
    return line.size == table->header_size &&
           sudokuval_hash_name(line, false) == table->header_hash;
}

void sudokuval_read_table_line(table_reader *table, size_t end) {
    const span line = without_start(text_up_to(&table->work->in, end), UTF8_MARK);
    table->work->unit = (input_unit){UNIT_ROW, end, .takes_line_end = true};
    if (!repeats_header(table, line) && !sudokuval_is_idle_line(table, (extent){0, end})) {
        read_row(table);
    }
}
