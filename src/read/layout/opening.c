/* Where a line turns into brackets or a comment. Titles and rows have brackets too, so:
 *
 * - Brackets that close on their line, with no others and too little for a board inside, stay part
 *   of it: [Puzzle], [5, 3, 0, ...]. An object or [] that starts a line is data.
 * - So do those after other text that hold just a row, or just a line's boards: check("...").
 * - Any others count if probe.c finds that they close. */
#include "read/layout/opening.h"

#include "read/board/cells.h"
#include "read/board/scan.h"
#include "read/layout/probe.h"
#include "read/text/comments.h"

typedef struct {
    opening_state *state;
    source *in;
    size_t size;
    bool after_brackets;
    size_t first_board; /* the index of the line's first packed board, or `size` */
} line_scan;

static bool is_short_and_flat(span from_opener) {
    span inside = {from_opener.start + 1, from_opener.end};
    if (length_of(inside) > SUDOKUVAL_CELLS) {
        inside.end = inside.start + SUDOKUVAL_CELLS;
    }
    inside.start = find(inside, OPENER | CLOSER);
    return starts_in(inside, CLOSER);
}

static bool is_object(span from_opener) {
    span inside = {from_opener.start + 1, from_opener.end};
    take_all(&inside, BLANK);
    inside.end = find(inside, OPENER | CLOSER);
    return *from_opener.start == '{' &&
           (!starts_in(inside, CELL | QUOTE) || holds(inside, COLON | EQUALS));
}

static bool is_where_data_stands(span before, span from_opener) {
    if (*from_opener.start != '(') {
        return is_empty(before) || strchr("=:>]", before.end[-1]);
    }
    /* Prose is full of parentheses, so these count only around other brackets. */
    span inside = {from_opener.start + 1, from_opener.end};
    take_all(&inside, BLANK);
    return (is_empty(inside) || starts_in(inside, OPENER)) &&
           (is_empty(before) || in_class(from_opener.start[-1], LETTER) || before.end[-1] == '=');
}

/* Whether the line's own layout would see all that these brackets hold. */
static bool suits_line(span brackets, const probe *probed) {
    packed_scan scan = scan_packed(brackets, false);
    size_t cells = count_of(brackets, CELL | COMMA);
    sighting seen;
    for (size_t boards = 0; boards < 2 && sudokuval_next_packed(&scan, &seen); boards++) {
        if (probed->has_keys && probed->has_structure) {
            return false;
        }
        cells -= count_of(seen.text, CELL);
    }
    return cells < NEAR_CELLS;
}

static bool holds_just_a_row(span brackets) {
    return count_of(brackets, CELL) < FRAGMENT_CELLS && sudokuval_cells_in_runs(brackets, 9) == 9;
}

/* A lone parenthesis at a line's end is more likely a frown than the start of a tuple. */
static bool is_stray(span before, span from_opener, const probe *probed) {
    return *from_opener.start == '(' && !probed->has_structure && !is_empty(before) &&
           !in_class(from_opener.start[-1], LETTER) && before.end[-1] != '=';
}

static opening_kind judge_probe(const line_scan *scan, size_t index, const probe *probed) {
    const span before = trimmed(span_ahead(scan->in, 0, index), BLANK);
    const span from_opener = span_ahead(scan->in, index, scan->size);
    const bool expected = index < scan->first_board && is_where_data_stands(before, from_opener);
    const opening_kind entered = expected ? OPENS_DATA : OPENS_BRACKETS;
    if (probed->outcome == PROBE_FAILED) {
        return OPENS_NOTHING;
    }
    if (probed->outcome == PROBE_UNFINISHED) {
        const bool is_long = probed->end > LINE_LIMIT;
        const bool is_cut = expected && (probed->has_structure || probed->end <= scan->size);
        return !in_piece(scan->in) &&
                       (is_cut || (is_long && !is_stray(before, from_opener, probed)))
                   ? entered
                   : OPENS_NOTHING;
    }
    if (probed->several_lines) {
        return is_stray(before, from_opener, probed) ? OPENS_NOTHING : entered;
    }
    const span brackets = span_ahead(scan->in, index, probed->end);
    const bool stays =
        expected ? !is_empty(before) && holds_just_a_row(brackets) : suits_line(brackets, probed);
    return stays ? OPENS_NOTHING : entered;
}

static opening_kind try_bracket(const line_scan *scan, size_t index) {
    source *in = scan->in;
    const span from_opener = span_ahead(in, index, scan->size);
    const bool is_first = only(span_ahead(in, 0, index), BLANK);
    const bool is_record = is_first && (is_object(from_opener) || equals(from_opener, "[]"));
    if (offset_of(in) + index < scan->state->tried_until ||
        (!is_record && is_short_and_flat(from_opener)) || !sudokuval_may_look_ahead(in)) {
        return OPENS_NOTHING;
    }
    if (!in_piece(in) && is_first && (index == 0 || scan->after_brackets) &&
        sudokuval_starts_like_json(in, index)) {
        return OPENS_JSON;
    }

    const probe probed = sudokuval_probe(in, index);
    const opening_kind kind = judge_probe(scan, index, &probed);
    if (kind == OPENS_NOTHING) {
        scan->state->tried_until = offset_of(in) + probed.resume;
        in->wasted +=
            probed.outcome == PROBE_CLOSED && !probed.several_lines ? 0 : probed.end - index;
    }
    return kind;
}

static opening_kind comment_at(const line_scan *scan, size_t index) {
    const span rest = span_ahead(scan->in, index, scan->size);
    const bool after_blank = index > 0 && in_class(rest.start[-1], BLANK);
    if (in_piece(scan->in) || offset_of(scan->in) + index < scan->state->quoted_until) {
        return OPENS_NOTHING;
    }
    if (starts_with(rest, "<!--")) {
        return OPENS_MARKUP_COMMENT;
    }
    if (!scan->after_brackets) {
        return after_blank && opens_comment(rest) && !is_number_sign(rest) ? OPENS_LINE_COMMENT
                                                                           : OPENS_NOTHING;
    }
    /* Not the # of an entity that has lost its &. */
    if (index > 0 && !after_blank &&
        (!in_class(rest.start[-1], COMMA | SEMICOLON) || is_number_sign(rest))) {
        return OPENS_NOTHING;
    }
    if (starts_with(rest, "/*")) {
        return OPENS_BLOCK_COMMENT;
    }
    return opens_comment(rest) ? OPENS_LINE_COMMENT : OPENS_NOTHING;
}

/* Returns the index of the last byte to pass over. Brackets in a string are tried like any others,
 * unless it has escapes, which must be decoded first. */
static size_t note_string(const line_scan *scan, size_t index) {
    const span text = span_ahead(scan->in, 0, scan->size);
    const uint64_t offset = offset_of(scan->in);
    const char *closing = offset + index < scan->state->quoted_until
                              ? NULL
                              : sudokuval_closing_quote(text, text.start + index);
    if (!closing) {
        return index;
    }
    const size_t end = (size_t)(closing - text.start);
    scan->state->quoted_until = offset + end + 1;
    return contains((span){text.start + index, closing}, '\\') ? end : index;
}

static size_t first_board_in(span text) {
    packed_scan scan = scan_packed(text, false);
    sighting first;
    return sudokuval_next_packed(&scan, &first) ? (size_t)(first.text.start - text.start) + 1
                                                : length_of(text);
}

opening sudokuval_find_opening(opening_state *state, source *in, size_t size, bool after_brackets) {
    const line_scan scan = {state, in, size, after_brackets,
                            after_brackets ? size : first_board_in(span_ahead(in, 0, size))};
    for (size_t index = 0; index < size; index++) {
        const span rest = span_ahead(in, index, size);
        index += (size_t)(find(rest, OPENER | QUOTE | HASH | SLASH | ANGLE) - rest.start);
        if (index == size) {
            break;
        }
        const char first = in->unread.start[index];
        if (in_class(first, QUOTE)) {
            index = note_string(&scan, index);
            continue;
        }
        const opening_kind kind =
            in_class(first, OPENER) ? try_bracket(&scan, index) : comment_at(&scan, index);
        if (kind != OPENS_NOTHING) {
            return (opening){kind, index};
        }
    }
    return (opening){OPENS_NOTHING, size};
}
