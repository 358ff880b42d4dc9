#include "read/container/table.h"

void sudokuval_end_table(table_reader *table) {
    table->fields->required.count = 0;
    table->separator = 0;
}

bool sudokuval_continues_table(table_reader *table, size_t end) {
    const span line = text_up_to(&table->work->in, end);
    const bool has_separator = memchr(line.at, table->separator, line.size) != NULL;
    /* Only a table with a column of boards is sure to be one, and not some lines of a text. */
    const bool is_sure = table->separator != '|' && table->fields->required.count > 0;
    if (starts_with(line, "```") || !(is_sure || has_separator || holds(line, "-+-"))) {
        sudokuval_end_table(table);
        return false;
    }

    const bool is_sentence =
        !has_separator && holds(trim(line, " "), " ") && count_of(line, DIGITS) * 2 < line.size;
    return !is_sentence || line.at[0] == '"' || sudokuval_is_idle_line(line);
}

static bool has_failure(const findings *found, size_t from) {
    FOR_EACH_FINDING (it, found, from) {
        if (is_damage(it) || (gets_verdict(it) && !is_certain(it))) {
            return true;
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
    table->row.count = 0;

    if (is_selecting(work)) {
        sudokuval_pair_selected(found, from, &work->selection, work->in.place);
    } else {
        sudokuval_note_company(found, from);
        sudokuval_pair_record(found, from, found->list.count, true);
    }
    work->unit = (input_unit){UNIT_ROW, end, true, part_of_record(work, from)};

    /* Rows that passed would have failed, had this one come first. */
    table->has_failed = table->has_failed || has_failure(found, from);
    if (table->fields->required.count > required && !table->has_failed) {
        sudokuval_add_trouble(
            found, FOUND_ERROR, TROUBLE_MISSING_BOARD, WHOLE_INPUT,
            "line %llu has a board where the rows above have none; choose with --fields",
            (unsigned long long)work->in.place.line);
    }
}

static bool repeats_header(const table_reader *table, span line) {
    return line.size == table->header_size &&
           sudokuval_hash_name(line, false) == table->header_hash;
}

void sudokuval_read_table_line(table_reader *table, size_t end) {
    const span line = without_start(text_up_to(&table->work->in, end), UTF8_MARK);
    table->work->unit = (input_unit){UNIT_ROW, end, .takes_line_end = true};
    if (!repeats_header(table, line) && !sudokuval_is_idle_line(line)) {
        read_row(table);
    }
}
