/* A line of names is a header only if rows that fit it lead to a board. */
#include "read/container/table.h"

enum {
    LONGEST_COLUMN_NAME = SUDOKUVAL_LONGEST_NAME,
    FEWEST_CELL_LABELS = 73,     /* fewer numbered columns are no board that has lost some */
    MOST_EXTRA_FIELDS = 7,       /* with more, a row is a row of a grid */
    FARTHEST_BOARD = MIB,        /* in bytes below the header */
    FARTHEST_SOLUTION = MIB / 16 /* likewise, where the first rows have none */
};

static char choose_separator(span line) {
    const char *choice = starts_with(line, "|") ? "|" : "\t;,|";
    for (; *choice; choice++) {
        bool is_quoted = false;
        const size_t size = memchr(line.at, *choice, line.size) ? line.size : 0;
        for (size_t i = 0; i < size; i++) {
            is_quoted ^= line.at[i] == '"';
            if (line.at[i] == *choice && !is_quoted) {
                return *choice;
            }
        }
    }
    return 0;
}

static span name_at(const table_reader *table, size_t index) {
    return trim(text_of(table->work.in, table->row.at[index]), " \"`*");
}

static bool is_column_name(span name, bool may_be_number) {
    bool has_letter = false;
    for (size_t i = 0; i < name.size; i++) {
        has_letter |= is_letter(name.at[i]) || name.at[i] == '#' || (name.at[i] & NON_ASCII);
    }
    return name.size <= LONGEST_COLUMN_NAME && (has_letter || may_be_number) &&
           count_of(name, "={}<>\"") == 0 && !may_hold_board(name, true);
}

/* How many fields from `first` on make one column: 1, or about 81 if they are labels for cells. */
static size_t column_width(const table_reader *table, size_t first) {
    span before = {0};
    size_t count = 0;
    for (; count < SUDOKUVAL_CELLS && first + count < table->row.count; count++) {
        const span name = name_at(table, first + count);
        if (!is_digit(char_at(name, name.size - 1)) || same_name(name, before)) {
            break;
        }
        before = name;
    }
    return count >= FEWEST_CELL_LABELS && before.size > 1 && !holds(before, ".") ? count : 1;
}

/* Makes columns of the fields, if they look like names. */
static bool name_columns(table_reader *table) {
    const field_selection *selection = table->work.selection;
    size_t unnamed = 0;
    table->columns.count = 0;
    for (size_t i = 0; i < table->row.count;) {
        const size_t width = column_width(table, i);
        unnamed += name_at(table, i).size == 0 && i > 0 && i + 1 < table->row.count;
        if (name_at(table, i).size > 0 && !is_column_name(name_at(table, i), width > 1)) {
            return false;
        }
        const span name = sudokuval_fold_name(table->fields, name_at(table, i));
        table_column column = {sudokuval_make_field_name(name, ROLE_NONE), width};
        column.name.hash += name.size == 0 ? 2 * (uint32_t)i : 0;
        for (size_t k = 0; k < selection->count; k++) {
            column.name.selection = same_name(name, span_of(selection->folded[k]))
                                        ? (uint8_t)(k + 1)
                                        : column.name.selection;
        }
        APPEND(table->columns, table->work.in->failed, column);
        i += width;
    }
    /* So many columns may hide a board under any names, which is found if they are read as text. */
    return unnamed * 3 < table->row.count &&
           (table->columns.count < SUDOKUVAL_CELLS || selection->count > 0);
}

/* The index of the first column whose name says that it holds boards, or else the count. */
static size_t find_named_column(const table_reader *table) {
    size_t index = 0;
    while (index < table->columns.count && !names_a_board(table->columns.at[index].name.role) &&
           table->columns.at[index].name.selection == 0) {
        index++;
    }
    return index;
}

/* Whether a row with one field too many has its first board one field too far on. */
static bool has_row_names(const table_reader *table) {
    if (table->columns.at[0].width > 1) {
        return text_of(table->work.in, table->row.at[0]).at[0] == '"';
    }
    const size_t index = find_named_column(table);
    return index < table->columns.count && name_at(table, index).size < FEWEST_IN_PART &&
           name_at(table, index + 1).size >= FEWEST_IN_PART;
}

/* Scanning a row also tells which columns hold boards, so that the order of rows does not matter.
 */
static bool row_has_board(table_reader *table) {
    findings *found = table->work.found;
    const size_t from = found->list.count;
    bool has_board = false;
    sudokuval_scan_row(table);
    for (size_t i = from; i < found->list.count; i++) {
        has_board |= found->list.at[i].kind == FOUND_BOARD || is_certain(&found->list.at[i]);
    }
    found->list.count = from;
    table->work.unit->value_count = 0;
    return has_board;
}

/* Whether a column that is named for boards is empty in this row. */
static bool awaits_board(const table_reader *table) {
    for (size_t i = 0; i < table->columns.count && table->work.selection->count == 0; i++) {
        const field_name *name = &table->columns.at[i].name;
        if (names_a_board(name->role) && !name->promises_solution &&

            (i >= table->row.count || name_at(table, i).size == 0)) {
            return true;
        }
    }
    return false;
}

static bool leads_to_boards(table_reader *table, size_t end) {
    input *in = table->work.in;
    const size_t width = table->width = table->row.count;
    const bool has_names = find_named_column(table) < table->columns.count;
    bool is_table = false;
    for (size_t offset = 0;
         end < (is_table ? FARTHEST_SOLUTION : FARTHEST_BOARD) &&
         byte_at(in, offset = sudokuval_skip_line_end(in, end)) != END_OF_INPUT;) {
        end = sudokuval_find_line_end(in, offset);
        const span line = text_of(in, (extent){offset, end});
        const bool has_better_names =
            !has_names && is_letter(char_at(line, 0)) && sudokuval_role_of_name(line) != ROLE_NONE;
        if (!sudokuval_is_idle_line(line)) {
            end = sudokuval_split_row(table, offset, true);
            const size_t count = table->row.count;
            table->has_row_names |= !is_table && count == width + 1 && has_row_names(table);
            is_table |= count <= width + MOST_EXTRA_FIELDS && (count > 1 || width == 1) &&
                        row_has_board(table);
            if (is_table ? !awaits_board(table)
                         : count != width || width == 1 || has_better_names) {
                break;
            }
        }
        table->lines_tried++;
    }
    return is_table;
}

/* The first selected name that no column has, or NULL. */
static const char *missing_selection(const table_reader *table) {
    unsigned present = 0;
    for (size_t i = 0; i < table->columns.count; i++) {
        present |= table->columns.at[i].name.selection;
    }
    for (size_t i = 0; i < table->work.selection->count; i++) {
        if (!(present & (i + 1))) {
            return table->work.selection->names[i];
        }
    }
    return NULL;
}

static bool is_header(table_reader *table, size_t end, bool needs_role) {
    const field_selection *selection = table->work.selection;
    sudokuval_split_row(table, 0, false);
    if (!name_columns(table) || (needs_role && find_named_column(table) == table->columns.count)) {
        return false;
    }
    table->lines_tried = table->work.in->place.line;
    table->has_row_names = false;
    table->fields->required.count = 0;
    const bool is_selected = selection->count > 0 && !missing_selection(table);
    return leads_to_boards(table, end) || is_selected ||
           (selection->count > 0 && table->row.count > 1 &&
            table->lines_tried > table->work.in->place.line);
}

bool sudokuval_find_header(table_reader *table, size_t end, bool follows_boards) {
    const span line = text_of(table->work.in, (extent){0, end});
    const bool has_selection = table->work.selection->count > 0;
    if (table->work.in->place.line <= table->lines_tried || holds(line, "{") ||
        sudokuval_is_idle_line(line)) {
        return false;
    }
    const char separator = choose_separator(line);
    const bool is_one_name =
        !separator && !follows_boards && !holds(line, " ") && !holds(line, ":");
    if (!separator && !is_one_name && !has_selection) {
        return false;
    }
    table->separator = (char)(separator ? separator : ',');
    const bool needs_role = !separator || (follows_boards && separator != '|');
    if (!is_header(table, end, needs_role)) {
        table->separator = 0;
        table->columns.count = table->fields->required.count = 0;
    }
    table->row.count = 0;
    return table->separator != 0;
}

void sudokuval_read_header(table_reader *table, size_t end) {
    const workspace *work = &table->work;
    const span line = text_of(work->in, (extent){0, end});
    table->header_size = end;
    table->header_hash = sudokuval_hash_name(line, false);
    set_unit(work->unit, UNIT_ROW, end, true, SUDOKUVAL_PART_HEADER);
    if (missing_selection(table)) {
        ADD_ERROR(work->found, FOUND_ERROR, TROUBLE_MISSING_BOARD, work->in->place,
                  "there is no column '%s' in the header: %.*s", missing_selection(table),
                  (int)(end < LONGEST_COLUMN_NAME ? end : LONGEST_COLUMN_NAME), line.at);
        sudokuval_abandon_input(work->in, end);
    }
    /* Under one name, boards are read as they are in any text, unless that name was selected. */
    if (table->columns.count == 1 && table->columns.at[0].width == 1 &&
        work->selection->count == 0) {
        table->separator = 0;
        table->fields->required.count = 0;
    }
}
