#include "read/layout/layout.h"

#include "read/board/judge.h"
#include "read/layout/choice.h"
#include "read/layout/parts.h"

enum {
    LONGEST_WRAPPED = 1024 /* of a piece that may be one board, wrapped at any width */
};

void sudokuval_begin_layout(layout *reading, table_state *table, char *scratch) {
    reading->mode = table ? AT_LINE_START : AT_PIECE_START;
    reading->scratch = scratch;
    reading->after_markup_comment = false;
    reading->openings = (opening_state){0};
    reading->brackets.after_json_line = false;
    reading->markup = (markup_state){0};
    reading->table = table;
    sudokuval_begin_lines(&reading->lines, table == NULL);
    memset(&reading->out, 0, offsetof(events, items));
    if (table) {
        sudokuval_begin_tables(table);
    }
}

/* Whether the piece has only cells, and no line of it is a row, a rule or a board. */
static bool is_wrapped(const line *whole) {
    if (!(whole->present & LINE_END) || (whole->present & (OPENER | ESCAPE))) {
        return false;
    }
    for (span rest = whole->text, part; next_token(&rest, LINE_END, &part);) {
        const line one = sudokuval_part_of(whole, part);
        cell_list cells;
        sudokuval_split(&one, &cells);
        if (is_row_width(cells.count) || cells.count >= NEAR_COLUMN_CELLS ||
            sudokuval_is_rule(&one)) {
            return false;
        }
    }
    return true;
}

/* Alone in a string, 81 dashes are no rule, 5.3E+80 is no mere number, and a line end inside a
 * board is just a separator. */
static void start_piece(layout *reading) {
    source *in = &reading->in;
    reading->mode = AT_LINE_START;
    if (length_of(in->unread) > LONGEST_WRAPPED || has_word(in->unread)) {
        return;
    }
    const line all = sudokuval_make_line(in->unread, classes_in(in->unread), in->place, NULL);
    const line whole = sudokuval_part_of(&all, trimmed(all.text, BLANK | LINE_END));
    if (sudokuval_is_spreadsheet_number(whole.text) ||
        (length_of(whole.text) == SUDOKUVAL_CELLS && only(whole.text, CELL))) {
        sudokuval_judge_field(
            sudokuval_add_record(&reading->out, in->place, FORM_LINE, (extent){0}), &whole,
            whole.text);
    } else if (is_wrapped(&whole)) {
        sudokuval_take_line(&reading->lines, &whole, (extent){0}, 0, &reading->out);
    } else {
        return;
    }
    take_plain(in, length_of(in->unread));
}

static void read_on_in_markup(layout *reading) {
    static const layout_mode modes[] = {
        [MARKUP_GOES_ON] = IN_MARKUP, [MARKUP_ENDED] = AT_LINE_START, [MARKUP_STOPPED] = AT_END};
    source *in = &reading->in;
    reading->mode = modes[sudokuval_read_markup(&reading->markup, in, &reading->out)];
    reading->out.last_board_line = in->place.line - (in->place.column == 1);
}

void sudokuval_step(layout *reading) {
    source *in = &reading->in;
    events *out = &reading->out;
    out->count = out->taken = 0;
    if (reading->lines.search.active) {
        sudokuval_continue_search(&reading->lines, out);
        return;
    }
    if (reading->table && reading->table->row.active) {
        sudokuval_continue_row(&reading->table->row, &reading->table->columns, in, reading->scratch,
                               out);
        return;
    }
    switch (reading->mode) {
    case AT_PIECE_START:
        start_piece(reading);
        break;
    case AT_LINE_START:
        sudokuval_read_line(reading);
        break;
    case IN_LINE:
        sudokuval_read_part(reading);
        break;
    case IN_BRACKETS:
        sudokuval_read_on_in_brackets(reading);
        break;
    case IN_BROKEN_LINE:
        sudokuval_pass_broken_line(reading);
        break;
    case IN_MARKUP:
        read_on_in_markup(reading);
        break;
    case AT_END:
        break;
    }
}

uint64_t sudokuval_pin_of(const layout *reading) {
    const header_list *headers = &reading->table->headers;
    return headers->count > 0 ? headers->items[0].start.offset : NO_PIN;
}

bool sudokuval_layout_rests(const layout *reading, uint64_t *state) {
    const source *in = &reading->in;
    const markup_state *markup = &reading->markup;
    const uint64_t bearings[] = {reading->mode,
                                 in->wasted,
                                 reading->out.judgements,
                                 reading->after_markup_comment,
                                 reading->brackets.after_json_line,
                                 markup->seen,
                                 markup->depth,
                                 markup->rows,
                                 markup->element.size};
    for (size_t i = 0; i < sizeof bearings / sizeof *bearings; i++) {
        *state = mix(*state, bearings[i]);
    }
    const bool between_records = reading->mode == AT_LINE_START ||
                                 (reading->mode == IN_MARKUP && markup->mode == MARKUP_IN_TEXT);
    return between_records && in->place.column == 1 && !in->after_cr &&
           reading->out.taken == reading->out.count &&
           reading->openings.tried_until <= offset_of(in) &&
           sudokuval_lines_rest(&reading->lines, state) &&
           sudokuval_table_rests(reading->table, state);
}
