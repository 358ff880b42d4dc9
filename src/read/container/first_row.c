#include "read/container/first_row.h"

#include "read/container/columns.h"

/* A column with neither a name nor a value is just an indent, or the end of a statement. */
static size_t count_used_columns(const table_reader *table) {
    size_t count = 0;
    for (size_t i = 0; i < larger(table->row.count, table->columns.count); i++) {
        const bool has_name = i < table->columns.count && table->columns.at[i].name.shown[0];
        if (has_name || sudokuval_field_at(table, i).size > 0) {
            count++;
        }
    }
    return count;
}

/* Whether both are statements, or the indented arguments of a call. */
static bool are_code(const table_reader *table, extent row) {
    const input *in = &table->work->in;
    const span text = text_of(in, row);
    if (table->separator == '|' || table->width == 1 || !holds_any(text, "\"'=(")) {
        return false;
    }
    const bool are_indented = has_at(buffered(in), 0, " \t") && has_at(text, 0, " \t");
    return (are_indented && holds_any(text, "\"'")) || count_used_columns(table) == 1;
}

/* Whether a number in the line has one of about its size below it, as 9 has 10. */
static bool are_numbered_alike(const table_reader *table) {
    for (size_t i = 0; i < table->columns.count; i++) {
        const size_t above = table->columns.at[i].number_size;
        const size_t below = sudokuval_field_at(table, i).size;
        if (above > 0 && below + 1 >= above && below <= above + 1) {
            return true;
        }
    }
    return false;
}

bool sudokuval_confirms_header(const table_reader *table, extent row, bool is_doubted) {
    if (are_code(table, row)) {
        return false;
    }
    if (table->odd_names == 0) {
        return true;
    }
    const bool fits = table->row.count == table->width || table->has_row_names;
    return fits && !(is_doubted && are_numbered_alike(table));
}
