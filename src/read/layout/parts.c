#include "read/layout/parts.h"

#include "read/text/comments.h"

enum {
    GRID_ESCAPES = 8 /* a grid on one line has one between each two rows */
};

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
    if (length_of(text) >= 9 && holds(text, CELL | UNFOLDED)) {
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
        sudokuval_pass_comment(reading, &sudokuval_markup_comment);
    } else if (kind == OPENS_BLOCK_COMMENT) {
        sudokuval_pass_comment(reading, &sudokuval_block_comment);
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
    const uint64_t margin = parts->is_cut ? LINE_LIMIT / 2 : 0;
    if (parts->end <= offset_of(in) + margin) {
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

void sudokuval_read_part(layout *reading) {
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
        sudokuval_end_layout(reading, reading->parts.is_cut ? LINE_LIMIT + 1 : size);
    } else if (!refuse_stray_closer(reading, next.index)) {
        take_part(reading, next, ESCAPES_NONE);
    }
}

void sudokuval_read_on_in_brackets(layout *reading) {
    switch (sudokuval_read_brackets(&reading->brackets, &reading->in, &reading->out)) {
    case BRACKETS_GO_ON:
        break;
    case BRACKETS_CLOSED:
        reading->mode = IN_LINE;
        reading->parts.as_text.size += reading->brackets.lone_row;
        /* The line closes with them if it can, which leaves the short cut whole lines. */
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

/* A comment that ends its line leaves the line a plain one. */
static bool comment_ends_line(span from_comment) {
    const char *close = sudokuval_search_for(from_comment, "-->");
    return !close || only((span){close + strlen("-->"), from_comment.end}, BLANK);
}

bool sudokuval_open_line(layout *reading, line_ahead *next) {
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

/* Cells such as NA have no character to count. */
static bool may_hold_rows(span text) {
    return sudokuval_has_room_for(text, FRAGMENT_CELLS) ||
           sudokuval_cells_in_runs(text, NARROWEST_ROW) > WIDEST_ROW;
}

/* Beside a packed board, a few escapes are more likely a path or a link. */
bool sudokuval_open_escaped_line(layout *reading, const line *next) {
    const span text = {next->bytes.start,
                       reading->table ? sudokuval_find_remark(next->bytes) : next->bytes.end};
    const size_t escaped = sudokuval_count_escapes(text, ESCAPES_OF_ANY_STRING);
    if (escaped < GRID_ESCAPES &&
        (escaped == 0 || !may_hold_rows(next->text) || sudokuval_holds_packed(text))) {
        return false;
    }
    open_parts(reading, TEXT_CODE, text);
    const bool is_link = sudokuval_count_escapes(text, ESCAPES_PERCENT) > 0;
    take_part(reading, (opening){OPENS_NOTHING, length_of(text)},
              ESCAPES_OF_ANY_STRING | (is_link ? ESCAPES_PLUS : ESCAPES_NONE));
    return true;
}

/* Under a header, it may be a row. */
bool sudokuval_open_object(layout *reading) {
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

void sudokuval_pass_broken_line(layout *reading) {
    sudokuval_skip_line(&reading->in);
    close_parts(reading);
}
