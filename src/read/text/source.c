#include "read/text/source.h"

#include <assert.h>

enum {
    WASTE_FACTOR = 4 /* bytes that may be looked at in vain, for each byte of the text */
};

void sudokuval_open_text(source *in, span text) {
    *in = (source){.unread = text, .place = {1, 1}, .pin = NO_PIN, .first = text.start};
}

void sudokuval_open_input(source *in, stream *bytes, char *window) {
    sudokuval_open_text(in, (span){window, window});
    in->bytes = bytes;
    in->window = window;
}

/* Adds at least one byte, or returns false. */
static bool fill(source *in) {
    if (in_piece(in) || in->bytes->state != STREAM_OPEN) {
        return false;
    }
    const uint64_t unread = offset_of(in);
    const uint64_t end = unread + length_of(in->unread);
    const bool pinned = in->pin < unread && is_kept(in, in->pin) && end - in->pin <= RETAIN_LIMIT;
    const span kept = kept_bytes(in, (extent){pinned ? in->pin : unread, end});
    assert(length_of(kept) <= RETAIN_LIMIT);

    if (kept.start != in->window) {
        memmove(in->window, kept.start, length_of(kept));
    }
    in->first_offset = end - length_of(kept);
    const size_t added = sudokuval_read_stream(in->bytes, in->window + length_of(kept));
    in->window[length_of(kept) + added] = '\0';
    in->unread = kept_bytes(in, (extent){unread, end + added});
    return added > 0;
}

char sudokuval_read_up_to(source *in, size_t index) {
    while (index <= LINE_LIMIT && fill(in)) {
        if (index < length_of(in->unread)) {
            return in->unread.start[index];
        }
    }
    return '\0';
}

stop_reason sudokuval_stop_at(const source *in, size_t index) {
    if (index > LINE_LIMIT) {
        return STOP_TOO_FAR;
    }
    if (index < length_of(in->unread)) {
        return STOP_NUL;
    }
    return !in_piece(in) && in->bytes->state == STREAM_FAILED ? STOP_FAILED : STOP_END;
}

/* Waits only for bytes that the character itself may need, so a live pipe is never held up. */
character sudokuval_character_at(source *in, size_t index) {
    char bytes[LONGEST_UTF8] = {byte_at(in, index)};
    size_t size = 1;
    for (; size < LONGEST_UTF8 && (bytes[size - 1] & 0x80); size++) {
        bytes[size] = byte_at(in, index + size);
    }
    return sudokuval_decode(bytes, size);
}

bool sudokuval_is_ahead(source *in, size_t index, const char *text) {
    while (*text && byte_at(in, index++) == *text) {
        text++;
    }
    return *text == '\0';
}

size_t sudokuval_find_ahead(source *in, size_t index, classes stops, classes *seen) {
    classes passed = 0;
    stops |= LINE_END;
    while (index < visible_size(in) || sudokuval_read_up_to(in, index) != '\0') {
        const char *bytes = in->unread.start;
        const size_t end = visible_size(in);
        for (classes next = 0; index < end && !((next = classes_of(bytes[index])) & stops);
             index++) {
            passed |= next;
        }
        if (index < end) {
            break;
        }
    }
    *seen |= passed;
    return index;
}

bool sudokuval_may_look_ahead(const source *in) {
    const uint64_t ahead = in_piece(in) ? length_of(in->unread) : LINE_LIMIT;
    return in->wasted <= WASTE_FACTOR * (offset_of(in) + ahead);
}

void sudokuval_take(source *in, size_t size) {
    const char *end = in->unread.start + size;
    while (in->unread.start < end) {
        span rest = {in->unread.start, end};
        rest.start = find(rest, LINE_END | UNFOLDED);
        take_plain(in, (size_t)(rest.start - in->unread.start));
        if (starts_in(rest, LINE_END)) {
            take_whole_line(in, starts_with(rest, "\r\n") ? 2 : 1);
        } else if (!is_empty(rest)) {
            const character next = sudokuval_decode(rest.start, length_of(rest));
            in->unread.start += next.size;
            in->place.column += next.code != BYTE_ORDER_MARK || in->place.column > 1;
        }
    }
}

void sudokuval_start_line(source *in) {
    if (in->after_cr && byte_at(in, 0) == '\n') {
        in->unread.start++;
    }
    in->after_cr = false;
    while (byte_at(in, 0) == '\xEF' && sudokuval_is_ahead(in, 1, "\xBB\xBF")) {
        in->unread.start += 3;
    }
}

/* A live pipe may send nothing after a CR, so an LF counts only if it has arrived. */
static size_t size_of_line_end(source *in, size_t index) {
    const char first = byte_at(in, index);
    if (first == '\r' && index + 1 == length_of(in->unread) && in->waits_for_lf) {
        fill(in);
    }
    if (first == '\r') {
        return starts_with((span){in->unread.start + index, in->unread.end}, "\r\n") ? 2 : 1;
    }
    return first == '\n';
}

extent sudokuval_extent_of_line(source *in, size_t size) {
    return (extent){offset_of(in), offset_of(in) + size + size_of_line_end(in, size)};
}

bool sudokuval_take_line_end(source *in) {
    const size_t size = size_of_line_end(in, 0);
    if (size > 0) {
        in->after_cr = length_of(in->unread) == 1 && *in->unread.start == '\r';
        take_whole_line(in, size);
    }
    return size > 0;
}

/* Takes what has arrived of the line, but no part of a character, and at least one byte. */
static void skip_some(source *in, char stop) {
    const char *end = in->unread.start + 1;
    while (end < in->unread.end && *end != stop && !in_class(*end, LINE_END | UNFOLDED)) {
        end++;
    }
    const size_t plain = (size_t)(end - in->unread.start);
    sudokuval_take(in, in_class(*in->unread.start, UNFOLDED) ? sudokuval_character_at(in, 0).size
                                                             : plain);
}

void sudokuval_skip_line(source *in) {
    while (!in_class(byte_at(in, 0), LINE_END)) {
        skip_some(in, '\n');
    }
}

bool sudokuval_skip_past(source *in, const char *end) {
    while (!sudokuval_is_ahead(in, 0, end)) {
        if (sudokuval_take_line_end(in)) {
            sudokuval_start_line(in);
        } else if (byte_at(in, 0) == '\0') {
            return false;
        } else {
            skip_some(in, *end);
        }
    }
    take_plain(in, strlen(end));
    return true;
}

void sudokuval_rewind(source *in, position to) {
    assert(is_kept(in, to.offset));
    in->unread.start = kept_bytes(in, (extent){to.offset, to.offset}).start;
    in->place = to.place;
}
