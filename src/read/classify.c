/* What a line is, from its content alone. In order: blank, a comment, a rule, a row of the open
 * table, boards as fields, a row or a board of separate cells, a title, and last damage. */
#include "read/classify.h"

#include "read/looks.h"
#include "read/reader.h"
#include "read/refuse.h"
#include "read/split.h"

enum {
    WIDEST_ROW = 20 /* a line with more cells was meant as a whole board */
};

typedef enum {
    LIKE_ROW,
    LIKE_BOARD,
    LIKE_WORDS,
    LIKE_NUMBER,
    LIKE_SCRAP
} likeness;

static likeness liken(const sudokuval_reader *reader, const line *text, const cell_list *cells,
                      size_t parting) {
    const likeness as_cells = cells->count > WIDEST_ROW ? LIKE_BOARD : LIKE_ROW;
    if (is_whole(cells->count) && cells->bad == 0) {
        return as_cells;
    }
    if (is_empty_row(text->text)) {
        return LIKE_ROW;
    }

    const bool in_grid = sudokuval_inside_grid(reader);
    const bool row_wide = (cells->count >= 7 && cells->count <= 12) ||
                          sudokuval_other_size(cells->count) || count_of(text->text, BAR) >= 2;
    const bool more_like_row = (parting > 0 && row_wide) || (in_grid && cells->count > 3);
    const span bare = trimmed(text->text, PARTS_COLUMNS | SPACE | QUOTE | OPENER | CLOSER);
    if (sudokuval_is_date(bare) || (sudokuval_is_count(bare) && !more_like_row)) {
        return LIKE_NUMBER;
    }
    if (sudokuval_is_prose(text, cells, parting)) {
        return LIKE_WORDS;
    }
    if (as_cells == LIKE_BOARD) {
        return 4 * good_cells(cells) > cells->count ? LIKE_BOARD : LIKE_SCRAP;
    }
    const bool in_table =
        parting > 0 && cells->count != 9 && sudokuval_header_waits(reader, cells->count);
    return in_grid || (row_wide && !in_table) ? LIKE_ROW : LIKE_SCRAP;
}

static void emit_cells(sudokuval_reader *reader, const line *text, const cell_list *cells) {
    const bool pair = cells->count == PAIR_CELLS;
    entry *added = sudokuval_emit(reader, pair ? SUDOKUVAL_PAIR : SUDOKUVAL_BOARD);
    if (!is_whole(cells->count)) {
        sudokuval_refuse_count(added, start_of(text), cells->count);
    }
    sudokuval_judge(added, false, cells, 0);
    if (pair) {
        sudokuval_judge(added, true, cells, SUDOKUVAL_CELLS);
    }
}

static void hold(sudokuval_reader *reader, const line *text, likeness like, size_t width) {
    text_line held = {.kind = like == LIKE_NUMBER ? TEXT_NUMBER : TEXT_SCRAP,
                      .place = start_of(text),
                      .width = width,
                      .excerpt = sudokuval_quote(text, text->text)};
    if (like == LIKE_WORDS) {
        held.kind = sudokuval_holds_row(text->text) ? TEXT_LABELLED : TEXT_WORDS;
        held.as_header = sudokuval_heading(text);
    }
    sudokuval_hold_text(reader, &held);
}

static line without_comment(const line *next) {
    if (!(next->present & (HASH | SLASH))) {
        return *next;
    }
    return sudokuval_part_of(next, (span){next->text.start, sudokuval_find_comment(next->text)});
}

static void classify_cells(sudokuval_reader *reader, const line *next) {
    const line bare = without_comment(next);
    cell_list cells;
    const size_t parting = sudokuval_split(&bare, &cells);
    const likeness like = liken(reader, &bare, &cells, parting);
    if (like == LIKE_ROW) {
        sudokuval_add_row(reader, &bare, &cells, parting);
        return;
    }
    sudokuval_close_grid(reader);
    if (like == LIKE_BOARD) {
        emit_cells(reader, &bare, &cells);
    } else {
        hold(reader, next, like, cells.count);
    }
}

/* Slashes do not part fields, so a board with slashes between its rows looks like a damaged one. */
static bool is_slashed_board(const line *text, span field) {
    if (!(text->present & SLASH) || !holds(field, SLASH)) {
        return false;
    }
    cell_list cells;
    const line bare = without_comment(text);
    sudokuval_split(&bare, &cells);
    return cells.count > WIDEST_ROW && is_whole(cells.count);
}

static bool read_as_fields(sudokuval_reader *reader, const line *next) {
    if (length_of(next->text) <= LONGEST_PLAIN_FIELD && !(next->present & PLUS)) {
        return false;
    }
    const line_boards boards = sudokuval_find_boards(next->text);
    if (boards.count == 0 || is_slashed_board(next, boards.fields[0])) {
        return false;
    }
    sudokuval_close_grid(reader);
    sudokuval_read_fields(reader, next, &boards);
    return true;
}

void sudokuval_classify(sudokuval_reader *reader, const line *next) {
    /* More tabs than an editor leaves behind are an empty row of a spreadsheet. */
    if (only(next->text, BLANK) && count_of(next->text, TAB) <= 3) {
        sudokuval_add_blank_line(reader);
    } else if (sudokuval_is_comment(next->text)) {
        reader->grid.comment = true;
    } else if (sudokuval_is_rule(next)) {
        /* It only decorates. */
    } else if (reader->table.open) {
        sudokuval_read_table_row(reader, next);
    } else if (!read_as_fields(reader, next)) {
        classify_cells(reader, next);
    }
}
