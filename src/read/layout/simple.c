#include "read/layout/simple.h"

#include "read/board/judge.h"

enum {
    LONGEST_SIMPLE_LINE = SUDOKUVAL_CELLS + sizeof "\r\n" - 1,
    FRAMED_ROW = sizeof "| 1 2 3 | 4 5 6 | 7 8 9 |" - 1
};

ALWAYS_INLINE const char *after_spaces(const char *at) {
    while (*at == ' ') {
        at++;
    }
    return at;
}

/* Nine cells, packed or apart, with at most a bar between two boxes. A line end or a bar follows.
 */
static bool read_cells(span text, sudokuval_place place, grid_row *row) {
    const bool is_packed = length_of(text) == 9;
    const char *at = text.start;
    for (size_t cell = 0; cell < 9; cell++) {
        const char *last_end = at;
        at = after_spaces(at);
        if (*at == '|' && (cell == 3 || cell == 6)) {
            at = after_spaces(at + 1);
        }
        if (!in_class(*at, DIGIT | DOT) || (at == last_end && cell > 0 && !is_packed)) {
            return false;
        }
        row->symbols[cell] = *at;
        row->places[cell] =
            (sudokuval_place){place.line, place.column + (uint64_t)(at++ - text.start)};
    }
    return after_spaces(at) == text.end;
}

static bool is_framed(span text) {
    bool fits = length_of(text) == FRAMED_ROW;
    for (size_t i = 0; fits && i < FRAMED_ROW; i++) {
        fits = (text.start[i] == '|') == (i % 8 == 0) && (text.start[i] == ' ') == (i % 2 == 1);
    }
    return fits;
}

static bool read_row(span text, sudokuval_place place, grid_row *row) {
    const size_t frame = is_framed(text) ? 1 : 0;
    if (!read_cells((span){text.start + frame, text.end - frame},
                    (sudokuval_place){place.line, place.column + frame}, row)) {
        return false;
    }
    row->kind = ROW_PLAIN;
    row->place = frame ? place : row->places[0];
    row->width = row->size = 9;
    row->used = (spacing){frame ? SPACED_BY_SLOTS : SPACED_FREELY, 0};
    row->has_bad = false;
    return !counts_up(row->symbols);
}

static bool take_line(lines_state *lines, span text, sudokuval_place place, extent bytes,
                      events *out) {
    grid_row row;
    if (length_of(text) >= NEAR_CELLS) {
        if (!sudokuval_is_bare_board(text)) {
            return false;
        }
        sudokuval_add_bare_line(lines, text, place, bytes, out);
    } else if (is_empty(text)) {
        sudokuval_add_blank_line(&lines->grid, out);
    } else if (read_row(text, place, &row)) {
        row.bytes = bytes;
        sudokuval_add_row(&lines->grid, &row, out);
    } else if (only(text, RULE) && sudokuval_search_for(text, "--")) {
        sudokuval_add_rule(&lines->grid, text);
    } else {
        return false;
    }
    lines->after_dashes = false;
    return true;
}

bool sudokuval_take_simple_lines(lines_state *lines, source *in, events *out) {
    const char *first = in->unread.start;
    while (out->count == 0 && series_rests(&lines->series)) {
        const size_t arrived = length_of(in->unread);
        const char *feed = memchr(in->unread.start, '\n',
                                  arrived < LONGEST_SIMPLE_LINE ? arrived : LONGEST_SIMPLE_LINE);
        if (!feed) {
            break;
        }
        const span text = {in->unread.start, feed - (feed > in->unread.start && feed[-1] == '\r')};
        const size_t size = (size_t)(feed - text.start) + 1;
        if (!take_line(lines, text, in->place, (extent){offset_of(in), offset_of(in) + size},
                       out)) {
            break;
        }
        take_whole_line(in, size);
    }
    return in->unread.start != first;
}
