#include "read/text/fields.h"

/* The first quote that is not doubled, or the end. */
static const char *closing_quote(span inside) {
    const char *quote = NULL;
    while ((quote = memchr(inside.start, '"', length_of(inside)))) {
        inside.start = quote + 1;
        if (!take_one_of(&inside, "\"")) {
            return quote;
        }
    }
    return inside.end;
}

bool sudokuval_next_field(splitter *fields, field *next) {
    if (fields->done) {
        return false;
    }
    const span rest = fields->rest;
    span inside = {skip(rest, SPACE), rest.end};
    const char *end = NULL;
    next->quoted = take_one_of(&inside, "\"") && (inside.end = closing_quote(inside)) < rest.end;
    if (next->quoted) {
        end = skip((span){inside.end + 1, rest.end}, SPACE);
        next->quoted = end == rest.end || in_class(*end, fields->separators);
    }
    next->whole = (span){rest.start, next->quoted ? end : find(rest, fields->separators)};
    next->content = next->quoted ? inside : trimmed(next->whole, BLANK);
    fields->done = next->whole.end == rest.end;
    fields->rest.start = fields->done ? rest.end : next->whole.end + 1;
    return true;
}

bool sudokuval_has_odd_quotes(span text) {
    bool odd = false;
    for (const char *at = text.start; at < text.end; at++) {
        odd ^= *at == '"';
    }
    return odd;
}

static bool leaves_quote_open(const field *plain, const char *end) {
    span inside = {plain->content.start, end};
    return !plain->quoted && take_one_of(&inside, "\"") && closing_quote(inside) == end;
}

/* The index of the end of the next line that has a closing quote, or of where the bytes stop. */
static size_t end_of_closing_line(source *in, size_t line_end) {
    classes seen = 0;
    while (byte_at(in, line_end) != '\0') {
        const size_t start = line_end + 1;
        line_end = sudokuval_find_ahead(in, start, 0, &seen);
        const span next_line = span_ahead(in, start, line_end);
        if (closing_quote(next_line) < next_line.end) {
            break;
        }
    }
    return line_end;
}

size_t sudokuval_measure_row(source *in, size_t line_size, classes separators) {
    size_t size = line_size;
    splitter fields = split_at(span_ahead(in, 0, size), separators);
    for (field next; sudokuval_next_field(&fields, &next);) {
        if (!leaves_quote_open(&next, fields.rest.end)) {
            continue;
        }
        const size_t start = (size_t)(next.whole.start - in->unread.start);
        const size_t longer = sudokuval_may_look_ahead(in) ? end_of_closing_line(in, size) : size;
        if (longer > LINE_LIMIT) {
            in->wasted += longer;
            return 0;
        }
        fields = split_at(span_ahead(in, start, longer), separators);
        sudokuval_next_field(&fields, &next);
        if (!next.quoted) {
            in->wasted += longer - size;
            break;
        }
        size = longer;
    }
    return size;
}
