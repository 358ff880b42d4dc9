#include "read/container/header.h"

#include "read/container/columns.h"
#include "read/container/comment.h"
#include "read/container/first_row.h"

static const size_t MOST_EXTRA_FIELDS = 7;        /* with more, a row is a row of a grid */
static const size_t FARTHEST_BOARD = MIB;         /* in bytes below the header */
static const size_t FARTHEST_SOLUTION = MIB / 16; /* likewise, if the first rows have none */

static bool has_named_column(const table_reader *table) {
    return sudokuval_find_named_column(table, 0) < table->columns.count;
}

/* As a row of a grid has not, whatever its label. */
static bool has_mostly_words(const table_reader *table) {
    return table->odd_names * 2 < table->columns.count;
}

/* Whether a line that starts like a comment may start with the name of a column: # or #id. */
static bool starts_with_hash_name(const table_reader *table, span line) {
    const char *separator = memchr(line.at, table->separator, line.size);
    if (!separator || !starts_with(line, "#")) {
        return false;
    }
    return !holds(trim(head_of(line, (size_t)(separator - line.at)), " "), " ");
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
static bool scan_for_board(table_reader *table) {
    const size_t count = table->row.count;
    if (count > table->width + MOST_EXTRA_FIELDS || (count == 1 && table->width > 1)) {
        return false;
    }

    findings *found = &table->work->found;
    const size_t from = found->list.count;
    sudokuval_scan_row(table);
    bool has_board = false;
    FOR_EACH_FINDING (it, found, from) {
        has_board = has_board || fills_field(it);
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
            table->columns.at[i].name.promise != PROMISE_ANSWER) {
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

/* Whether a line with no board has a better claim to be the header, which is then a title. */
static bool has_better_names(const table_reader *table, span line) {
    if (has_named_column(table) || sudokuval_role_of_name(line) == ROLE_NONE) {
        return false;
    }
    if (sudokuval_is_comment(line)) {
        return starts_with_hash_name(table, line);
    }
    const table_column *last = &table->columns.at[table->columns.count - 1];
    const bool is_padded_title = table->separator != '|' && last->name.shown[0] == '\0';
    return is_padded_title || is_letter(char_at(line, 0));
}

/* For a row with no board. R numbers its rows, and gives that column no name. */
static bool fits_header(const table_reader *table) {
    const bool is_numbered = table->row.count == table->width + 1 && has_named_column(table) &&
                             is_only(sudokuval_field_at(table, 0), DIGITS);
    return table->width > 1 && (table->row.count == table->width || is_numbered);
}

/* Each of these two splits the row on the line `at`, which it may extend. */

static search_state look_for_board(table_reader *table, extent *at, bool is_doubted) {
    const input *in = &table->work->in;
    const extent line = *at;
    if (sudokuval_is_idle_line(table, line)) {
        return has_better_names(table, text_of(in, line)) ? SEARCH_FOUND_NONE : SEARCH_FOR_BOARD;
    }

    at->to = sudokuval_split_row(table, at->from, true);
    table->has_row_names = table->has_row_names || has_row_names(table);
    if (!scan_for_board(table)) {
        const bool is_row_without_board =
            fits_header(table) && !has_better_names(table, text_of(in, line));
        return is_row_without_board ? SEARCH_FOR_BOARD : SEARCH_FOUND_NONE;
    }

    if (!sudokuval_confirms_header(table, *at, is_doubted)) {
        return SEARCH_FOUND_NONE;
    }
    return awaits_board(table) ? SEARCH_FOR_MORE : SEARCH_FOUND_TABLE;
}

static search_state look_for_more(table_reader *table, extent *at) {
    if (sudokuval_is_table_end(table, *at)) {
        return SEARCH_FOUND_TABLE;
    }
    if (sudokuval_is_idle_line(table, *at)) {
        return SEARCH_FOR_MORE;
    }

    at->to = sudokuval_split_row(table, at->from, true);
    scan_for_board(table);
    return awaits_board(table) ? SEARCH_FOR_MORE : SEARCH_FOUND_TABLE;
}

static bool leads_to_boards(table_reader *table, size_t end, bool is_doubted) {
    input *in = &table->work->in;
    search_state state = SEARCH_FOR_BOARD;
    extent line = {0, end};
    do {
        line.from = sudokuval_skip_line_end(in, line.to);
        if (byte_at(in, line.from) == END_OF_INPUT) {
            break;
        }
        line.to = find_line_end(in, line.from);
        if (state == SEARCH_FOR_BOARD) {
            state = look_for_board(table, &line, is_doubted);
        } else {
            state = look_for_more(table, &line);
        }
        if (state == SEARCH_FOUND_TABLE || state == SEARCH_FOUND_NONE) {
            break;
        }
        table->lines_tried++;
    } while (line.to <= (state == SEARCH_FOR_MORE ? FARTHEST_SOLUTION : FARTHEST_BOARD));

    const bool is_surely_header = has_named_column(table) && has_mostly_words(table);
    return state == SEARCH_FOUND_TABLE || state == SEARCH_FOR_MORE ||
           (is_surely_header && line.to > FARTHEST_BOARD);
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

static bool do_names_suit(const table_reader *table, bool follows_boards, bool is_like_comment) {
    if (has_named_column(table)) {
        const bool is_mostly_odd = table->odd_names * 2 > table->columns.count;
        return !(follows_boards && is_mostly_odd);
    }
    const bool may_be_remark = is_like_comment && sudokuval_field_at(table, 0).size > 1;
    const bool needs_role =
        table->width == 1 || may_be_remark || (follows_boards && table->separator != '|');
    return !needs_role && has_mostly_words(table);
}

/* Makes columns of the line, and returns whether they may be those of a header. */
static bool try_names(table_reader *table, span line, bool follows_boards) {
    const bool may_be_single =
        is_selecting(table->work) || (!follows_boards && !holds_any(line, " :"));
    if (!(may_be_single || holds_any(line, ",;\t|")) || is_filler(line)) {
        return false;
    }

    choose_separator(table, line);
    table->width = table->row.count;
    const bool is_like_comment = sudokuval_is_comment(trim(line, " \t"));
    if ((table->width <= 1 && !may_be_single) ||
        (is_like_comment && !starts_with_hash_name(table, trim(line, " \t"))) ||
        !sudokuval_name_columns(table)) {
        return false;
    }
    return do_names_suit(table, follows_boards, is_like_comment);
}

/* Scans the rows below, and returns whether they confirm it. */
static bool try_rows(table_reader *table, size_t end, bool follows_boards) {
    const uint64_t line = table->work->in.place.line;
    table->lines_tried = line;
    table->has_row_names = false;
    table->fields->required.count = 0;
    table->last_width = table->width;
    const bool is_doubted = follows_boards || !has_named_column(table);
    if (leads_to_boards(table, end, is_doubted)) {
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
    const bool is_header = try_names(table, text_up_to(in, end), follows_boards) &&
                           try_rows(table, end, follows_boards);

    table->row.count = 0;
    if (!is_header) {
        table->columns.count = 0;
        table->width = 0;
        table->last_width = 0;
        table->odd_names = 0;
        table->gap_count = 0;
        table->separator = 0;
    }
    return is_header;
}

void sudokuval_read_header(table_reader *table, size_t end) {
    workspace *work = table->work;
    const span line = text_up_to(&work->in, end);
    const span names = without_start(line, "#"); /* which a repeat may have or lack */
    table->header_size = names.size;
    table->header_hash = sudokuval_hash_name(names, false);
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
