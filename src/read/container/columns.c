#include "read/container/columns.h"

#include "read/scan/glance.h"

static const size_t FEWEST_CELL_LABELS = 73; /* fewer are no board that has lost some */

span sudokuval_field_at(const table_reader *table, size_t index) {
    if (index >= table->row.count) {
        return span_of("");
    }
    return trim(text_of(&table->work->in, table->row.at[index]), " \"`*");
}

/* ---- Names ---- */

static bool has_letter(span name) {
    for (size_t i = 0; i < name.size; i++) {
        if (is_letter(name.at[i]) || name.at[i] == '#' || (name.at[i] & NON_ASCII)) {
            return true;
        }
    }
    return false;
}

static bool is_column_name(span name, bool may_be_number) {
    return (name.size == 0 || may_be_number || has_letter(name)) &&
           name.size <= SUDOKUVAL_LONGEST_NAME && !holds_any(name, "={}<>\"") &&
           !may_hold_board(name, true);
}

/* As c10 does after c9. */
static bool counts_on(span name, span before) {
    if (!is_digit(last_of(name))) {
        return false;
    }
    if (name.size != before.size) {
        return name.size > before.size;
    }
    return memcmp(name.at, before.at, name.size) > 0;
}

/* How many fields from `first` on make one column: 1, or about 81 if their labels count up. */
static size_t column_width(const table_reader *table, size_t first) {
    span last = span_of("");
    size_t count = 0;
    while (count < SUDOKUVAL_CELLS && counts_on(sudokuval_field_at(table, first + count), last)) {
        last = sudokuval_field_at(table, first + count);
        count++;
    }
    if (count >= FEWEST_CELL_LABELS && last.size > 1 && !holds(last, ".")) {
        return count;
    }
    return 1;
}

bool sudokuval_name_columns(table_reader *table) {
    workspace *work = table->work;
    size_t unnamed = 0;
    table->columns.count = 0;
    for (size_t i = 0, width = 0; i < table->row.count; i += width) {
        width = column_width(table, i);
        if (!is_column_name(sudokuval_field_at(table, i), width > 1)) {
            return false;
        }

        const span name = sudokuval_fold_name(table->fields, sudokuval_field_at(table, i));
        table_column column = {sudokuval_make_field_name(work, name, ROLE_NONE, i), width};
        column.name.selection = sudokuval_selection_of(&work->selection, name);
        APPEND(table->columns, work->in.memory, column);
        if (name.size == 0 && i > 0 && i + 1 < table->row.count) {
            unnamed++;
        }
    }

    /* So many columns may hide a board under any names, which is found if they are read as text. */
    const bool are_few = table->columns.count < SUDOKUVAL_CELLS || is_selecting(work);
    return are_few && unnamed * 3 < table->row.count && !work->in.memory->is_short;
}

/* ---- Finding columns ---- */

size_t sudokuval_find_named_column(const table_reader *table, size_t index) {
    const table_column *columns = table->columns.at;
    while (index < table->columns.count && !names_a_board(columns[index].name.role) &&
           columns[index].name.selection == 0) {
        index++;
    }
    return index;
}

static bool has_column(const table_reader *table, size_t selection) {
    for (size_t i = 0; i < table->columns.count; i++) {
        if (table->columns.at[i].name.selection == selection) {
            return true;
        }
    }
    return false;
}

const char *sudokuval_missing_column(const table_reader *table) {
    const field_selection *selection = &table->work->selection;
    for (size_t i = 0; i < selection->count; i++) {
        if (!has_column(table, i + 1)) {
            return selection->names[i];
        }
    }
    return NULL;
}
