#include "read/line.h"

enum {
    GLIMPSE = 4096 /* enough of an overlong line to see whether it opens brackets */
};

static line line_of(span bytes, span folded, sudokuval_place place) {
    const span text = trimmed(folded, SPACE);
    classes present = 0;
    for (const char *at = text.start; at < text.end; at++) {
        present |= classes_of(*at);
    }
    return (line){text, present, folded.start, place, bytes};
}

line sudokuval_part_of(const line *whole, span part) {
    line result = line_of(whole->bytes, part, whole->place);
    result.origin = whole->origin;
    return result;
}

line sudokuval_fold(span bytes, sudokuval_place place, char *folded) {
    size_t length = 0;
    for (span rest = bytes; rest.start < rest.end;) {
        const character next = is_plain(*rest.start)
                                   ? plain(*rest.start)
                                   : sudokuval_decode(rest.start, length_of(rest));
        folded[length++] = next.folded;
        rest.start += next.size;
    }
    return line_of(bytes, (span){folded, folded + length}, place);
}

/* The number of bytes before the next line end or NUL, or some number over the limit. */
static size_t measure(source *input, bool *needs_folding) {
    size_t size = 0;
    for (;;) {
        const char *at = input->unread.start + size;
        while ((signed char)*at >= ' ') {
            at++;
        }
        size = (size_t)(at - input->unread.start);
        if (at == input->unread.end) {
            if (size > LINE_LIMIT || !sudokuval_fill(input)) {
                return size;
            }
        } else if (*at == '\n' || *at == '\r' || *at == '\0') {
            return size;
        } else {
            *needs_folding |= *at != '\t';
            size++;
        }
    }
}

line_status sudokuval_peek_line(source *input, char *folded, line *next) {
    sudokuval_start_line(input);
    bool needs_folding = false;
    const size_t size = measure(input, &needs_folding);
    const char *start = input->unread.start;
    const span bytes = {start, start + (size > LINE_LIMIT ? GLIMPSE : size)};
    *next = needs_folding ? sudokuval_fold(bytes, input->place, folded)
                          : line_of(bytes, bytes, input->place);

    if (size > LINE_LIMIT) {
        return LINE_TOO_LONG;
    }
    if (bytes.end < input->unread.end) {
        return *bytes.end == '\0' ? LINE_AT_NUL : LINE_WHOLE;
    }
    if (input->state == SOURCE_FAILED) {
        return LINE_FAILED;
    }
    return size > 0 ? LINE_WHOLE : LINE_NONE;
}

void sudokuval_take_line(source *input, const line *whole) {
    input->unread.start = whole->bytes.end;
    if (length_of(input->unread) > 0) {
        sudokuval_end_line(input);
    } else {
        input->place = place_of(whole, whole->text.end);
    }
}

quote sudokuval_quote(const line *from, span part) {
    quote result;
    const size_t room = sizeof result.text - sizeof "..." - 4;
    size_t size = 0;
    span bytes = from->bytes;
    const char *at = from->origin;
    for (; at < part.end && size <= room; at++) {
        const character next = sudokuval_decode(bytes.start, length_of(bytes));
        bytes.start += next.size;
        if (at >= part.start) {
            const bool control = next.code < ' ' || (next.code >= 0x7F && next.code < 0xA0);
            const uint32_t stand_in = next.code == '\t' ? ' ' : 0xFFFD;
            size += sudokuval_encode(control ? stand_in : next.code, result.text + size);
        }
    }
    const char *tail = at < part.end ? "..." : "";
    memcpy(result.text + size, tail, strlen(tail) + 1);
    return result;
}
