/* What a line is. In order: a comment, decoration, a row of a table, markup, a line with brackets
 * or escapes, and last a plain line. */
#include "read/layout/layout.h"

#include "read/board/judge.h"
#include "read/layout/simple.h"
#include "read/layout/stops.h"
#include "read/text/comments.h"

enum {
    GLIMPSE = 4096,   /* enough of an overlong line to see whether it opens brackets or markup */
    GRID_ESCAPES = 8, /* a grid on one line has one between each two rows */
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

static line line_of(layout *reading, line_ahead next) {
    return sudokuval_make_line(span_ahead(&reading->in, 0, next.size), next.present,
                               reading->in.place, reading->scratch);
}

static void take_line(source *in, line_ahead next) {
    if (next.present & UNFOLDED) {
        sudokuval_take(in, next.size);
    } else {
        take_plain(in, next.size);
    }
    sudokuval_take_line_end(in);
}

void sudokuval_flush_layout(layout *reading) {
    sudokuval_flush_lines(&reading->lines, &reading->out);
}

static void stop_reading(layout *reading, size_t index) {
    sudokuval_flush_layout(reading);
    sudokuval_stop_reading(&reading->out, &reading->in, index);
    reading->mode = AT_END;
}

static void skip_comment(layout *reading, const comment_style *style) {
    const sudokuval_place place = reading->in.place;
    if (!sudokuval_skip_comment(&reading->in, style)) {
        sudokuval_flush_layout(reading);
        sudokuval_stop_in_comment(&reading->out, &reading->in, place, style);
        reading->mode = AT_END;
    }
}

/* ---- Lines that are read in parts ---- */

static void open_parts(layout *reading, text_kind kind, span first_bytes) {
    source *in = &reading->in;
    const span text = trimmed(first_bytes, BLANK);
    const sudokuval_place place = {in->place.line,
                                   in->place.column + (uint64_t)(text.start - first_bytes.start)};
    sudokuval_flush_layout(reading);
    sudokuval_open_group(&reading->out, GROUP_LINE, place);
    reading->parts = (parted_line){
        .start = position_of(in),
        .as_text = {.kind = kind, .place = place, .start = sudokuval_snip_bytes(text)}};
    reading->out.last_board_line = place.line;
    reading->mode = IN_LINE;
}

static void close_parts(layout *reading) {
    source *in = &reading->in;
    parted_line *parts = &reading->parts;
    const bool one_line = in->place.line == parts->start.place.line;
    reading->out.last_board_line = in->place.line;
    sudokuval_take_line_end(in);
    parts->as_text.bytes = (extent){parts->start.offset, offset_of(in)};
    event *close = sudokuval_close_group(&reading->out, one_line ? FORM_LINE : FORM_OTHER,
                                         parts->as_text.bytes);
    close->close.has_text = parts->has_text;
    close->close.empty = parts->as_text;
    reading->mode = AT_LINE_START;
}

/* Hands on the text before an opening, and leaves the source there. */
static void take_part(layout *reading, opening next, escapes used) {
    source *in = &reading->in;
    const span text = span_ahead(in, 0, next.index);
    /* Even a row counts, since the lines around may have the others. */
    if (length_of(text) >= 9 && holds(text, CELL)) {
        sudokuval_add_event(&reading->out, EVENT_TEXT, in->place)->text =
            excerpt_of(in, text, in->place, used);
    } else {
        reading->parts.has_text |= holds(text, LETTER | DIGIT);
    }
    sudokuval_take(in, next.index);
    reading->parts.next = next.kind;
}

static void enter(layout *reading, opening_kind kind) {
    source *in = &reading->in;
    reading->parts.next = OPENS_NOTHING;
    if (kind == OPENS_LINE_COMMENT) {
        sudokuval_skip_line(in);
    } else if (kind == OPENS_MARKUP_COMMENT) {
        skip_comment(reading, &sudokuval_markup_comment);
    } else if (kind == OPENS_BLOCK_COMMENT) {
        skip_comment(reading, &sudokuval_block_comment);
    } else {
        reading->parts.is_json = kind == OPENS_JSON;
        sudokuval_enter_brackets(&reading->brackets, in);
        reading->mode = IN_BRACKETS;
    }
}

/* A line is measured once, or once for each half of LINE_LIMIT, however many parts it has. */
static size_t rest_of_line(layout *reading) {
    source *in = &reading->in;
    parted_line *parts = &reading->parts;
    const bool is_known = parts->end > offset_of(in) &&
                          (!parts->is_cut || parts->end - offset_of(in) > LINE_LIMIT / 2);
    if (!is_known) {
        classes present = 0;
        const size_t size = sudokuval_find_ahead(in, 0, 0, &present);
        parts->is_cut = size > LINE_LIMIT;
        parts->end = offset_of(in) + size;
    }
    return (size_t)(parts->end - offset_of(in));
}

/* After JSON, a closer too many shows that an opener has been lost. */
static bool refuse_stray_closer(layout *reading, size_t size) {
    source *in = &reading->in;
    const span text = span_ahead(in, 0, size);
    const char *bracket = find(text, OPENER | CLOSER);
    if (!reading->parts.is_json || bracket == text.end || (*bracket != ']' && *bracket != '}')) {
        return false;
    }
    sudokuval_take(in, (size_t)(bracket - text.start));
    sudokuval_fault(sudokuval_add_trouble(&reading->out, EVENT_BROKEN, in->place), in->place,
                    "broken-brackets", "this bracket matches none that is open");
    reading->mode = IN_BROKEN_LINE;
    return true;
}

static void read_part(layout *reading) {
    source *in = &reading->in;
    if (reading->parts.next != OPENS_NOTHING) {
        enter(reading, reading->parts.next);
        return;
    }
    const size_t size = rest_of_line(reading);
    if (size == 0) {
        close_parts(reading);
        return;
    }
    const opening next = sudokuval_find_opening(&reading->openings, in, size, true);
    const bool is_whole = next.kind != OPENS_NOTHING ||
                          (!reading->parts.is_cut &&
                           (byte_at(in, size) != '\0' || sudokuval_stop_at(in, size) == STOP_END));
    if (!is_whole) {
        stop_reading(reading, reading->parts.is_cut ? LINE_LIMIT + 1 : size);
    } else if (!refuse_stray_closer(reading, next.index)) {
        take_part(reading, next, ESCAPES_NONE);
    }
}

static void read_brackets(layout *reading) {
    switch (sudokuval_read_brackets(&reading->brackets, &reading->in, &reading->out)) {
    case BRACKETS_GO_ON:
        break;
    case BRACKETS_CLOSED:
        reading->mode = IN_LINE;
        /* The line closes with them if its end has arrived, which leaves the short cut whole lines.
         */
        if (starts_with(reading->in.unread, "\n") || starts_with(reading->in.unread, "\r\n")) {
            close_parts(reading);
        }
        break;
    case BRACKETS_BROKEN:
        reading->mode = IN_BROKEN_LINE;
        break;
    case BRACKETS_STOPPED:
        reading->mode = AT_END;
        break;
    }
}

/* ---- Whole lines ---- */

/* A comment that ends its line leaves the line a plain one. */
static bool comment_ends_line(span from_comment) {
    const char *close = sudokuval_search_for(from_comment, "-->");
    return !close || only((span){close + strlen("-->"), from_comment.end}, BLANK);
}

/* Returns whether the line is read in parts. If not, `next` may be cut short at a comment. */
static bool open_line(layout *reading, line_ahead *next) {
    source *in = &reading->in;
    const opening first = sudokuval_find_opening(&reading->openings, in, next->size, false);
    if (first.kind == OPENS_NOTHING || first.kind == OPENS_LINE_COMMENT) {
        return false;
    }
    if (first.kind == OPENS_MARKUP_COMMENT &&
        comment_ends_line(span_ahead(in, first.index, next->size))) {
        next->size = first.index;
        next->present = classes_in(span_ahead(in, 0, first.index));
        return false;
    }
    const bool is_data = first.kind == OPENS_JSON || first.kind == OPENS_DATA;
    open_parts(reading, is_data ? TEXT_BRACKETS : TEXT_CODE, span_ahead(in, 0, next->size));
    take_part(reading, first, ESCAPES_NONE);
    return true;
}

/* A line with escapes and cells is searched again, decoded. Beside a packed board, a few
 * are more likely a path or a link. */
static bool take_escaped_line(layout *reading, const line *next) {
    const span text = {next->bytes.start,
                       reading->table ? sudokuval_find_remark(next->bytes) : next->bytes.end};
    const size_t escaped = sudokuval_count_escapes(text, ESCAPES_OF_ANY_STRING);
    if (escaped < GRID_ESCAPES &&
        (escaped == 0 || !sudokuval_has_room_for(next->text, FRAGMENT_CELLS) ||
         sudokuval_holds_packed(text))) {
        return false;
    }
    open_parts(reading, TEXT_CODE, text);
    take_part(reading, (opening){OPENS_NOTHING, length_of(text)}, ESCAPES_OF_ANY_STRING);
    return true;
}

/* In a table, #2,... is a row, and a first column may be named #. */
static bool is_row_with_hash(const layout *reading, span text) {
    if (!take_one_of(&text, "#")) {
        return false;
    }
    const span id = {text.start, find(text, FIELD_SEPARATORS)};
    text.start = id.end;
    if (length_of(id) >= NEAR_CELLS ||
        !starts_in(text, is_empty(id) ? COMMA | SEMICOLON : COLUMN_SEPARATORS | BAR)) {
        return false;
    }
    const bool in_table = reading->table->kind != TABLE_NONE || reading->table->headers.count > 0;
    const bool is_number = !is_empty(id) && only(id, DIGIT);
    return sudokuval_has_room_for(text, NEAR_CELLS)
               ? in_table || is_number
               : reading->table->kind == TABLE_BOUND && is_number;
}

static void note_spare_comment(layout *reading, line_ahead next) {
    const uint64_t start = offset_of(&reading->in);
    if (reading->out.spares && starts_with(span_ahead(&reading->in, 0, next.size), "# ")) {
        add_spare(reading->out.spares,
                  (spare){SPARE_TEXT, {start + strlen("# "), start + next.size}});
    }
}

static bool take_comment(layout *reading, line_ahead ahead, const line *next) {
    span text = {skip(next->text, BLANK), next->text.end};
    /* Once there has been a comment in markup, a lone tag is no title either. */
    const bool is_tag = reading->after_markup_comment && starts_with(text, "<") &&
                        length_of(text) < NEAR_CELLS && !reading->markup.seen &&
                        memchr(text.start, '>', length_of(text)) == text.end - 1 &&
                        !holds(text, DIGIT) && !sudokuval_starts_markup(&reading->markup, text);
    if (!is_tag && (!opens_comment(text) || is_row_with_hash(reading, text))) {
        return false;
    }
    text.start++;
    if (starts_in((span){skip(text, SPACE), text.end}, COLUMN_SEPARATORS | BAR) &&
        reading->table->kind != TABLE_BOUND) {
        sudokuval_note_line(&reading->table->headers, next->bytes, ahead.present,
                            position_of(&reading->in), true);
    }
    note_spare_comment(reading, ahead);
    sudokuval_take_comment(&reading->lines);
    return true;
}

static bool take_table_line(layout *reading, line_ahead next) {
    table_state *table = reading->table;
    source *in = &reading->in;
    if (table->kind != TABLE_NONE) {
        uint64_t unused = 0;
        const bool may_cut_grid = !sudokuval_lines_rest(&reading->lines, &unused);
        if (!may_cut_grid && sudokuval_take_row(table, in, next, &reading->out)) {
            return true;
        }
    }
    if (next.size < NEAR_CELLS && !(next.present & (COLUMN_SEPARATORS | BAR | QUOTE)) &&
        table->wanted_count == 0) {
        return false;
    }
    const table_plan plan = sudokuval_plan_table(table, in, next);
    if (plan.start == STARTS_NO_TABLE) {
        return false;
    }
    sudokuval_flush_layout(reading);
    sudokuval_forget_headers(&table->headers, reading->out.last_board_line, offset_of(in));
    const uint64_t start = offset_of(in);
    if (!sudokuval_open_table(table, in, &plan, &reading->out)) {
        return false;
    }
    return offset_of(in) != start || sudokuval_take_row(table, in, next, &reading->out);
}

static void take_plain_line(layout *reading, line_ahead ahead, const line *next, extent bytes) {
    table_state *table = reading->table;
    const uint64_t widths = table ? sudokuval_header_widths(&table->headers) : 0;
    const bool may_head = sudokuval_take_line(&reading->lines, next, bytes, widths, &reading->out);
    if (table && (may_head || table->headers.count > 0)) {
        sudokuval_note_line(&table->headers, next->bytes, ahead.present, position_of(&reading->in),
                            may_head);
    }
    take_line(&reading->in, ahead);
}

static void read_whole_line(layout *reading, line_ahead ahead) {
    source *in = &reading->in;
    const extent bytes = sudokuval_extent_of_line(in, ahead.size);
    line next = line_of(reading, ahead);
    if ((reading->table && take_comment(reading, ahead, &next)) ||
        sudokuval_take_decoration(&reading->lines, &next, &reading->out)) {
        if (reading->table && starts_with(next.text, "```")) {
            sudokuval_loosen_table(reading->table);
            reading->table->headers.count = 0;
        }
        take_line(in, ahead);
        return;
    }

    const bool is_bound = reading->table && reading->table->kind == TABLE_BOUND;
    if (reading->table && !is_bound && sudokuval_starts_markup(&reading->markup, next.text)) {
        sudokuval_flush_layout(reading);
        reading->mode = IN_MARKUP;
        return;
    }
    const uint64_t fills = in->fills;
    const size_t size = ahead.size;
    if ((reading->table && take_table_line(reading, ahead)) ||
        ((ahead.present & (OPENER | ANGLE)) && open_line(reading, &ahead))) {
        return;
    }
    if (in->fills != fills || ahead.size != size) {
        next = line_of(reading, ahead);
    }
    if (!(ahead.present & ESCAPE) || !take_escaped_line(reading, &next)) {
        take_plain_line(reading, ahead, &next, bytes);
    }
}

/* Brackets and markup read on from the source, so their line need not be whole. */
static void read_cut_line(layout *reading, line_ahead ahead) {
    source *in = &reading->in;
    const size_t size = ahead.size;
    ahead.size = size > LINE_LIMIT ? GLIMPSE : size;
    const span start = span_ahead(in, 0, ahead.size);
    if (reading->table->kind == TABLE_BOUND || opens_comment(trimmed(start, BLANK))) {
        stop_reading(reading, size);
    } else if (sudokuval_starts_markup(&reading->markup, start)) {
        sudokuval_flush_layout(reading);
        reading->mode = IN_MARKUP;
    } else if (!open_line(reading, &ahead)) {
        stop_reading(reading, size);
    }
}

static bool skip_leading_comment(layout *reading) {
    source *in = &reading->in;
    size_t blanks = 0;
    while (in_class(byte_at(in, blanks), BLANK)) {
        blanks++;
    }
    if (!sudokuval_is_ahead(in, blanks, "<!--")) {
        return false;
    }
    take_plain(in, blanks);
    reading->after_markup_comment = true;
    sudokuval_take_comment(&reading->lines);
    skip_comment(reading, &sudokuval_markup_comment);
    return true;
}

/* A line of JSON need not be measured first, unless it may be a row under a header. */
static bool enter_object(layout *reading) {
    source *in = &reading->in;
    const table_state *table = reading->table;
    if (table->kind != TABLE_NONE || table->headers.count > 0 ||
        !sudokuval_is_ahead(in, 0, "{\"")) {
        return false;
    }
    classes unused = 0;
    if (!sudokuval_is_ahead(in, sudokuval_find_ahead(in, 2, QUOTE | ESCAPE, &unused), "\":")) {
        return false;
    }
    open_parts(reading, TEXT_BRACKETS, span_ahead(in, 0, 1));
    enter(reading, OPENS_JSON);
    return true;
}

static bool is_far_from_tables(const table_state *table) {
    return !table || (table->kind == TABLE_NONE && table->headers.count == 0 &&
                      table->last.boards == 0 && table->wanted_count == 0);
}

static void read_line(layout *reading) {
    source *in = &reading->in;
    sudokuval_start_line(in);
    if (is_far_from_tables(reading->table) &&
        sudokuval_take_simple_lines(&reading->lines, in, &reading->out)) {
        return;
    }
    if (reading->table) {
        sudokuval_forget_headers(&reading->table->headers, reading->out.last_board_line,
                                 offset_of(in));
        if (skip_leading_comment(reading) || enter_object(reading)) {
            return;
        }
    }
    line_ahead next = {0};
    next.size = sudokuval_find_ahead(in, 0, 0, &next.present);
    const bool is_whole =
        byte_at(in, next.size) != '\0' || sudokuval_stop_at(in, next.size) == STOP_END;
    if (reading->table && in->place.line == 1 &&
        sudokuval_stop_at_signature(&reading->out, span_ahead(in, 0, next.size))) {
        reading->mode = AT_END;
    } else if (next.size == 0 && byte_at(in, 0) == '\0') {
        stop_reading(reading, 0);
    } else if (is_whole) {
        read_whole_line(reading, next);
    } else {
        read_cut_line(reading, next);
    }
}

/* ---- Pieces ---- */

/* Whether the piece has only cells, and no line of it is a row, a rule or a board. */
static bool is_wrapped(const line *whole) {
    if (!(whole->present & LINE_END) || (whole->present & (OPENER | ESCAPE)) ||
        length_of(whole->text) > LONGEST_WRAPPED || has_word(whole->text)) {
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
    if (length_of(in->unread) > LONGEST_WRAPPED) {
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
        read_line(reading);
        break;
    case IN_LINE:
        read_part(reading);
        break;
    case IN_BRACKETS:
        read_brackets(reading);
        break;
    case IN_BROKEN_LINE:
        sudokuval_skip_line(in);
        close_parts(reading);
        break;
    case IN_MARKUP: {
        const markup_status status = sudokuval_read_markup(&reading->markup, in, out);
        out->last_board_line = in->place.line - (in->place.column == 1);
        reading->mode = status == MARKUP_GOES_ON ? IN_MARKUP
                        : status == MARKUP_ENDED ? AT_LINE_START
                                                 : AT_END;
        break;
    }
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
