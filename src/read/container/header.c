#include "read/container/table.h"

static const size_t FEWEST_CELL_LABELS = 73;      /* fewer are no board that has lost some */
static const size_t MOST_EXTRA_FIELDS = 7;        /* with more, a row is a row of a grid */
static const size_t FARTHEST_BOARD = MIB;         /* in bytes below the header */
static const size_t FARTHEST_SOLUTION = MIB / 16; /* likewise, if the first rows have none */

/* ---- Names ---- */

static span field_at(const table_reader *table, size_t index) {
    return index < table->row.count ? trim(text_of(&table->work->in, table->row.at[index]), " \"`*")
                                    : span_of("");
}

static bool is_column_name(span name, bool may_be_number) {
    bool has_letter = name.size == 0 || may_be_number;
    for (size_t i = 0; i < name.size; i++) {
        has_letter |= is_letter(name.at[i]) || name.at[i] == '#' || (name.at[i] & NON_ASCII);
    }
    return has_letter && name.size <= SUDOKUVAL_LONGEST_NAME && count_of(name, "={}<>\"") == 0 &&
           !may_hold_board(name, true);
}

/* How many fields from `first` on make one column: 1, or about 81 if they are labels that count up.
 */
static size_t column_width(const table_reader *table, size_t first) {
    span before = span_of("");
    size_t count = 0;
    for (; count < SUDOKUVAL_CELLS; before = field_at(table, first + count++)) {
        const span name = field_at(table, first + count);
        const int order = name.size == before.size ? memcmp(name.at, before.at, name.size) : 1;
        if (!is_digit(last_of(name)) || name.size < before.size || order <= 0) {
            break;
        }
    }
    return count >= FEWEST_CELL_LABELS && before.size > 1 && !holds(before, ".") ? count : 1;
}

/* Makes columns of the fields, if they look like names. */
static bool name_columns(table_reader *table) {
    const field_selection *selection = &table->work->selection;
    size_t unnamed = 0;
    table->columns.count = 0;
    for (size_t i = 0, width = 0; i < table->row.count; i += width) {
        width = column_width(table, i);
        if (!is_column_name(field_at(table, i), width > 1)) {
            return false;
        }
        const span name = sudokuval_fold_name(table->fields, field_at(table, i));
        table_column column = {sudokuval_make_field_name(table->work, name, ROLE_NONE), width};
        unnamed += name.size == 0 && i > 0 && i + 1 < table->row.count;
        column.name.hash += 2 * (uint32_t)i; /* names may repeat */
        for (uint8_t k = 0; k < selection->count; k++) {
            column.name.selection =
                same_name(name, span_of(selection->folded[k])) ? k + 1 : column.name.selection;
        }
        APPEND(table->columns, table->work->in.memory, column);
    }
    /* So many columns may hide a board under any names, which is found if they are read as text. */
    const bool are_few = table->columns.count < SUDOKUVAL_CELLS || selection->count > 0;
    return are_few && unnamed * 3 < table->row.count && !table->work->in.memory->is_short;
}

/* The index of the first column from `index` on that is named for boards, or else the count. */
static size_t find_named_column(const table_reader *table, size_t index) {
    const table_column *columns = table->columns.at;
    while (index < table->columns.count && !names_a_board(columns[index].name.role) &&
           columns[index].name.selection == 0) {
        index++;
    }
    return index;
}

/* The first selected name that no column has, or NULL. */
static const char *missing_selection(const table_reader *table) {
    const field_selection *selection = &table->work->selection;
    size_t missing = selection->count == 2 ? 3 : selection->count; /* a bit for each */
    for (size_t i = 0; i < table->columns.count; i++) {
        missing &= ~(size_t)table->columns.at[i].name.selection;
    }
    return missing ? selection->names[missing == 2] : NULL;
}

/* ---- The rows below ---- */

/* Whether a row with one field too many has its first board one field too far on. */
static bool has_row_names(const table_reader *table) {
    const size_t index = find_named_column(table, 0);
    const bool is_shifted = field_at(table, index).size < FEWEST_IN_PART &&
                            field_at(table, index + 1).size >= FEWEST_IN_PART;
    const bool is_quoted = byte_at(&table->work->in, table->row.at[0].from) == '"';
    return table->row.count == table->width + 1 &&
           (table->columns.at[0].width > 1 ? is_quoted : is_shifted);
}

/* Scanning a row also tells which columns hold boards, so that the order of rows is no matter. */
static bool row_has_board(table_reader *table) {
    findings *found = &table->work->found;
    const size_t from = found->list.count;
    bool has_board = false;
    sudokuval_scan_row(table);
    FOR_EACH_FINDING (it, found, from) {
        has_board |= it->kind == FOUND_BOARD || is_certain(it);
    }
    found->list.count = from;
    table->work->value_count = 0;
    return has_board;
}

/* Whether a column that is named for boards is empty in this row, and not at fault for it yet. */
static bool awaits_board(const table_reader *table) {
    size_t i = find_named_column(table, 0);
    while (i < table->columns.count &&
           (field_at(table, i).size > 0 || table->columns.at[i].name.promises_solution)) {
        i = find_named_column(table, i + 1);
    }
    return i < table->columns.count && !is_selecting(table->work);
}

static bool leads_to_boards(table_reader *table, size_t end) {
    input *in = &table->work->in;
    const size_t width = table->width;
    const bool has_names = find_named_column(table, 0) < table->columns.count;
    bool is_table = false;
    for (size_t offset = sudokuval_skip_line_end(in, end); byte_at(in, offset) != END_OF_INPUT;
         offset = sudokuval_skip_line_end(in, end)) {
        const span line = text_of(in, (extent){offset, end = find_line_end(in, offset)});
        const bool is_better =
            !has_names && is_letter(char_at(line, 0)) && sudokuval_role_of_name(line) != ROLE_NONE;
        if (!sudokuval_is_idle_line(line)) {
            end = sudokuval_split_row(table, offset, true);
            const size_t count = table->row.count;
            table->has_row_names |= !is_table && has_row_names(table);
            is_table |= count <= width + MOST_EXTRA_FIELDS && (count > 1 || width == 1) &&
                        row_has_board(table);
            if (is_table ? !awaits_board(table) : count != width || width == 1 || is_better) {
                break;
            }
        }
        table->lines_tried++;
        if (end > (is_table ? FARTHEST_SOLUTION : FARTHEST_BOARD)) {
            break;
        }
    }
    return is_table || (has_names && end > FARTHEST_BOARD);
}

/* ---- The line itself ---- */

/* Leaves the line split by the first separator that parts it, or else by a comma. */
static void choose_separator(table_reader *table, span line) {
    table->row.count = 0;
    for (const char *next = starts_with(line, "|") ? "|" : "\t;,|,"; *next && table->row.count < 2;
         next++) {
        table->separator = *next;
        if (!next[1] || memchr(line.at, *next, line.size)) {
            sudokuval_split_row(table, 0, false);
        }
    }
    table->width = table->row.count;
}

bool sudokuval_find_header(table_reader *table, size_t end, bool follows_boards) {
    const workspace *work = table->work;
    const span line = text_up_to(&work->in, end);
    const bool may_be_single = is_selecting(work) || (!follows_boards && count_of(line, " :") == 0);
    const bool has_separator =
        holds(line, ",") || holds(line, ";") || holds(line, "\t") || holds(line, "|");
    if (work->in.place.line <= table->lines_tried || holds(line, "{") ||
        !(has_separator || may_be_single) || sudokuval_is_idle_line(line)) {
        return false;
    }
    choose_separator(table, line);
    const bool needs_role = table->width == 1 || (follows_boards && table->separator != '|');
    bool is_header = (table->width > 1 || may_be_single) && name_columns(table) &&
                     (!needs_role || find_named_column(table, 0) < table->columns.count);
    if (is_header) {
        table->lines_tried = work->in.place.line;
        table->has_row_names = false;
        table->fields->required.count = 0;
        is_header = leads_to_boards(table, end);
        const bool has_rows = table->lines_tried > work->in.place.line;
        is_header |= is_selecting(work) && (has_rows || !missing_selection(table));
    }
    table->row.count = 0;
    if (!is_header) {
        table->columns.count = table->width = 0;
        table->separator = 0;
    }
    return is_header;
}

void sudokuval_read_header(table_reader *table, size_t end) {
    workspace *work = table->work;
    const span line = text_up_to(&work->in, end);
    table->header_size = end;
    table->header_hash = sudokuval_hash_name(line, false);
    work->unit = (input_unit){UNIT_ROW, end, true, SUDOKUVAL_PART_HEADER};
    if (missing_selection(table)) {
        ADD_ERROR(&work->found, FOUND_ERROR, TROUBLE_MISSING_BOARD, work->in.place,
                  "there is no column '%s' in the header: %.*s", missing_selection(table), (int)end,
                  line.at);
        sudokuval_abandon_input(&work->in, end);
    }
    /* Under one name, boards are read as they are in any text, unless that name was selected. */
    if (table->width == 1 && !is_selecting(work)) {
        table->fields->required.count = 0;
        table->separator = 0;
    }
}
