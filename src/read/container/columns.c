#include "read/container/columns.h"

#include "read/scan/glance.h"

static const size_t FIELDS_PER_UNNAMED = 3;  /* with more gaps, it is a title or a row of a sheet */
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

/* Whether it was cut from a line of code, such as f(a, b), x = "a", b or <p>a, b</p>. */
static bool is_code(span field) {
    field = trim(field, " ");
    if (starts_with(field, "\"") && ends_with(field, "\"")) {
        return false;
    }
    const bool is_tag = starts_with(field, "<") && !has_at(field, 1, " =" DIGITS);
    return is_tag || holds(field, "\"") || count_of(field, "([{") != count_of(field, ")]}");
}

/* A short one is a board only if it was rounded: 5.3E+80. */
static bool may_be_board(span name) {
    return (name.size >= FEWEST_GIVENS || is_digit(char_at(name, 0))) && may_hold_board(name, true);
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
    if (count >= FEWEST_CELL_LABELS && !holds(last, ".")) {
        return count;
    }
    return 1;
}

static void add_column(table_reader *table, size_t index, size_t width) {
    workspace *work = table->work;
    const span name = sudokuval_field_at(table, index);
    table_column column = {sudokuval_make_field_name(work, name, ROLE_NONE, index), .width = width};
    column.name.selection = sudokuval_selection_of(&work->selection, name);
    const bool is_wordless = width == 1 && name.size > 0 && !has_letter(name);
    if (is_wordless && is_digit(name.at[0])) {
        column.number_size = name.size;
    }
    APPEND(table->columns, work->in.memory, column);

    const bool is_like_comment = index == 0 && starts_with(name, "#");
    if (is_wordless || holds_any(name, "={<>") || is_like_comment) {
        table->odd_names++;
    }
}

bool sudokuval_name_columns(table_reader *table) {
    workspace *work = table->work;
    size_t unnamed = 0;
    table->columns.count = 0;
    table->odd_names = 0;
    table->gap_count = 0;
    for (size_t i = 0, width = 0; i < table->row.count; i += width) {
        const span name = sudokuval_field_at(table, i);
        if (name.size > SUDOKUVAL_LONGEST_NAME || may_be_board(name) ||
            is_code(text_of(&work->in, table->row.at[i]))) {
            return false;
        }

        width = column_width(table, i);
        add_column(table, i, width);
        if (name.size == 0 && i > 0 && i + 1 < table->row.count) {
            unnamed++;
        }
    }

    /* So many columns may hide a board under any names, which is found if they are read as text. */
    const bool are_few = table->columns.count < SUDOKUVAL_CELLS || is_selecting(work);
    return are_few && unnamed * FIELDS_PER_UNNAMED < table->row.count && !work->in.memory->is_short;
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
