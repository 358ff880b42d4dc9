/* In order: a simple line, a comment, decoration, markup, a row of a table, a line with brackets or
 * escapes, and last a plain line. */
#include "read/layout/choice.h"

#include "read/layout/parts.h"
#include "read/layout/simple.h"
#include "read/text/comments.h"

enum {
    GLIMPSE = 4096 /* enough of an overlong line to see whether it opens brackets or markup */
};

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

/* In a table, #2,... is a row, and a first column may be named #. */
static bool is_row_with_hash(const table_state *table, span text) {
    if (!take_one_of(&text, "#") || starts_in(text, BLANK | BAR | HASH)) {
        return false;
    }
    const span first = {text.start, find(text, COLUMN_SEPARATORS | BAR)};
    if (first.end == text.end || sudokuval_has_room_for(first, NEAR_CELLS)) {
        return false;
    }
    const bool in_table = table->kind != TABLE_NONE || table->headers.count > 0;
    const bool is_number = !is_empty(first) && only(first, DIGIT);
    return sudokuval_has_room_for(text, NEAR_CELLS) ? in_table || is_number
                                                    : table->kind == TABLE_BOUND && is_number;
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
    if (!is_tag && (!opens_comment(text) || is_row_with_hash(reading->table, text))) {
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
    if ((reading->table && take_table_line(reading, ahead)) ||
        ((ahead.present & (OPENER | ANGLE)) && sudokuval_open_line(reading, &ahead))) {
        return;
    }
    /* Looking ahead may have moved the window, and a comment cut the line short. */
    if (next.bytes.start != in->unread.start || length_of(next.bytes) != ahead.size) {
        next = line_of(reading, ahead);
    }
    if (!(ahead.present & ESCAPE) || !sudokuval_open_escaped_line(reading, &next)) {
        take_plain_line(reading, ahead, &next, bytes);
    }
}

/* Brackets and markup read on from the source, so their line need not be whole. */
static void read_cut_line(layout *reading, line_ahead ahead) {
    source *in = &reading->in;
    const size_t size = ahead.size;
    ahead.size = size > LINE_LIMIT ? GLIMPSE : size;
    const span start = span_ahead(in, 0, ahead.size);
    const bool may_stream = reading->table && reading->table->kind != TABLE_BOUND &&
                            !opens_comment(trimmed(start, BLANK));
    if (may_stream && sudokuval_starts_markup(&reading->markup, start)) {
        sudokuval_flush_layout(reading);
        reading->mode = IN_MARKUP;
    } else if (!may_stream || !sudokuval_open_line(reading, &ahead)) {
        sudokuval_end_layout(reading, size);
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
    sudokuval_pass_comment(reading, &sudokuval_markup_comment);
    return true;
}

static bool is_far_from_tables(const table_state *table) {
    return !table || (table->kind == TABLE_NONE && table->headers.count == 0 &&
                      table->last.boards == 0 && table->wanted_count == 0);
}

void sudokuval_read_line(layout *reading) {
    source *in = &reading->in;
    sudokuval_start_line(in);
    if (is_far_from_tables(reading->table) &&
        sudokuval_take_simple_lines(&reading->lines, in, &reading->out)) {
        return;
    }
    if (reading->table) {
        sudokuval_forget_headers(&reading->table->headers, reading->out.last_board_line,
                                 offset_of(in));
        if (skip_leading_comment(reading) || sudokuval_open_object(reading)) {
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
        sudokuval_end_layout(reading, 0);
    } else if (is_whole) {
        read_whole_line(reading, next);
    } else {
        read_cut_line(reading, next);
    }
}
