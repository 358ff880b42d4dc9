#include "read/container/header.h"

#include "read/container/columns.h"

static const size_t MOST_EXTRA_FIELDS = 7;        /* with more, a row is a row of a grid */
static const size_t FARTHEST_BOARD = MIB;         /* in bytes below the header */
static const size_t FARTHEST_SOLUTION = MIB / 16; /* likewise, if the first rows have none */

static bool has_named_column(const table_reader *table) {
    return sudokuval_find_named_column(table, 0) < table->columns.count;
}

/* ---- One row below, which has been split ---- */

/* Whether a row with one field too many has its first board one field too far on. */
static bool has_row_names(const table_reader *table) {
    if (table->row.count != table->width + 1) {
        return false;
    }
    if (table->columns.at[0].width > 1) {
        return byte_at(&table->work->in, table->row.at[0].from) == '"';
    }
    const size_t index = sudokuval_find_named_column(table, 0);
    return sudokuval_field_at(table, index).size < FEWEST_IN_PART &&
           sudokuval_field_at(table, index + 1).size >= FEWEST_IN_PART;
}

/* Scanning a row also tells which columns hold boards, so that the order of rows is no matter. */
static bool row_has_board(table_reader *table) {
    const size_t count = table->row.count;
    if (count > table->width + MOST_EXTRA_FIELDS || (count == 1 && table->width > 1)) {
        return false;
    }

    findings *found = &table->work->found;
    const size_t from = found->list.count;
    sudokuval_scan_row(table);
    bool has_board = false;
    FOR_EACH_FINDING (it, found, from) {
        has_board = has_board || is_board(it) || is_certain(it);
    }

    found->list.count = from;
    table->work->value_count = 0;
    return has_board;
}

/* Whether a column that is named for boards is empty in this row, and not at fault for it yet. */
static bool awaits_board(const table_reader *table) {
    for (size_t i = sudokuval_find_named_column(table, 0); i < table->columns.count;
         i = sudokuval_find_named_column(table, i + 1)) {
        if (sudokuval_field_at(table, i).size == 0 &&
            !table->columns.at[i].name.promises_solution) {
            return !is_selecting(table->work);
        }
    }
    return false;
}

/* ---- The rows below ---- */

typedef enum {
    SEARCH_FOR_BOARD,
    SEARCH_FOR_MORE, /* there is a table, and a column that is named for boards has had none yet */
    SEARCH_FOUND_TABLE,
    SEARCH_FOUND_NONE
} search_state;

/* Splits and tries the row on the line `at`, which it may extend. */
static search_state try_row(table_reader *table, extent *at, search_state state) {
    const span line = text_of(&table->work->in, *at);
    if (sudokuval_is_idle_line(line)) {
        return state;
    }
    const bool has_better_names = !has_named_column(table) && is_letter(char_at(line, 0)) &&
                                  sudokuval_role_of_name(line) != ROLE_NONE;

    at->to = sudokuval_split_row(table, at->from, true);
    if (state == SEARCH_FOR_BOARD && has_row_names(table)) {
        table->has_row_names = true;
    }
    if (row_has_board(table) || state == SEARCH_FOR_MORE) {
        return awaits_board(table) ? SEARCH_FOR_MORE : SEARCH_FOUND_TABLE;
    }
    const bool fits = table->row.count == table->width && table->width > 1;
    return fits && !has_better_names ? SEARCH_FOR_BOARD : SEARCH_FOUND_NONE;
}

static bool leads_to_boards(table_reader *table, size_t end) {
    input *in = &table->work->in;
    search_state state = SEARCH_FOR_BOARD;
    extent line = {0, end};
    do {
        line.from = sudokuval_skip_line_end(in, line.to);
        if (byte_at(in, line.from) == END_OF_INPUT) {
            break;
        }
        line.to = find_line_end(in, line.from);
        state = try_row(table, &line, state);
        if (state == SEARCH_FOUND_TABLE || state == SEARCH_FOUND_NONE) {
            break;
        }
        table->lines_tried++;
    } while (line.to <= (state == SEARCH_FOR_MORE ? FARTHEST_SOLUTION : FARTHEST_BOARD));

    return state == SEARCH_FOUND_TABLE || state == SEARCH_FOR_MORE ||
           (has_named_column(table) && line.to > FARTHEST_BOARD);
}

/* ---- The line itself ---- */

/* Leaves the line split by the first separator that parts it, or else by a comma. */
static void choose_separator(table_reader *table, span line) {
    const bool is_framed = starts_with(line, "|");
    for (const char *next = is_framed ? "|" : "\t;,|"; *next; next++) {
        table->separator = *next;
        if (memchr(line.at, *next, line.size)) {
            sudokuval_split_row(table, 0, false);
            if (table->row.count > 1 || is_framed) {
                return;
            }
        }
    }
    table->separator = ',';
    sudokuval_split_row(table, 0, false);
}

static bool has_names(table_reader *table, span line, bool follows_boards) {
    const bool may_be_single =
        is_selecting(table->work) || (!follows_boards && !holds_any(line, " :"));
    if (!(may_be_single || holds_any(line, ",;\t|")) || holds(line, "{") ||
        sudokuval_is_idle_line(line)) {
        return false;
    }

    choose_separator(table, line);
    table->width = table->row.count;
    if ((table->width <= 1 && !may_be_single) || !sudokuval_name_columns(table)) {
        return false;
    }
    const bool needs_role = table->width == 1 || (follows_boards && table->separator != '|');
    return !needs_role || has_named_column(table);
}

static bool has_rows(table_reader *table, size_t end) {
    const uint64_t line = table->work->in.place.line;
    table->lines_tried = line;
    table->has_row_names = false;
    table->fields->required.count = 0;
    if (leads_to_boards(table, end)) {
        return true;
    }
    /* Selected fields get a verdict in each row, with a board or without. */
    return is_selecting(table->work) &&
           (table->lines_tried > line || !sudokuval_missing_column(table));
}

bool sudokuval_find_header(table_reader *table, size_t end, bool follows_boards) {
    const input *in = &table->work->in;
    if (in->place.line <= table->lines_tried) {
        return false;
    }
    const bool is_header =
        has_names(table, text_up_to(in, end), follows_boards) && has_rows(table, end);

    table->row.count = 0;
    if (!is_header) {
        table->columns.count = 0;
        table->width = 0;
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

    const char *missing = sudokuval_missing_column(table);
    if (missing) {
        sudokuval_add_trouble(&work->found, FOUND_ERROR, TROUBLE_MISSING_BOARD, work->in.place,
                              "there is no column '%s' in the header: %.*s", missing, (int)end,
                              line.at);
        sudokuval_abandon_input(&work->in, end);
    }

    /* Under one name, boards are read as they are in any text, unless that name was selected. */
    if (table->width == 1 && !is_selecting(work)) {
        sudokuval_end_table(table);
    }
}
