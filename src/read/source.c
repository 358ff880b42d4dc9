#include "read/source.h"

enum {
    BYTE_ORDER_MARK = 0xFEFF,
    REPLACEMENT = 0xFFFD
};

void sudokuval_open_source(source *input, sudokuval_read_fn *read, void *context) {
    memset(input, 0, offsetof(source, raw));
    input->read = read;
    input->context = context;
    input->place = (sudokuval_place){.line = 1, .column = 1};
    input->unread = (span){input->bytes, input->bytes};
    input->bytes[0] = '\0';
}

static size_t read_some(source *input, char *buffer, size_t size) {
    const ptrdiff_t got = input->read(input->context, buffer, size);
    if (got <= 0) {
        input->state = got == 0 ? SOURCE_ENDED : SOURCE_FAILED;
        return 0;
    }
    return (size_t)got;
}

static uint32_t utf16_unit(const source *input, size_t offset) {
    const uint32_t first = (unsigned char)input->raw[offset];
    const uint32_t second = (unsigned char)input->raw[offset + 1];
    return input->encoding == ENCODING_UTF16_BE ? first << 8 | second : second << 8 | first;
}

/* Part of a character waits in `raw` for the rest. Returns the number of bytes written. */
static size_t decode_utf16(source *input, char *out) {
    size_t used = 0;
    size_t written = 0;
    while (used + 2 <= input->raw_size) {
        uint32_t code = utf16_unit(input, used);
        if ((code & 0xFC00) == 0xD800) {
            if (used + 4 > input->raw_size) {
                break;
            }
            const uint32_t low = utf16_unit(input, used + 2);
            if ((low & 0xFC00) == 0xDC00) {
                code = 0x10000 + ((code & 0x3FF) << 10 | (low & 0x3FF));
                used += 2;
            }
        }
        used += 2;
        written += sudokuval_encode(code >> 11 == 0x1B ? REPLACEMENT : code, out + written);
    }
    input->raw_size -= used;
    memmove(input->raw, input->raw + used, input->raw_size);
    if (input->raw_size > 0 && input->state == SOURCE_ENDED) {
        written += sudokuval_encode(REPLACEMENT, out + written);
    }
    return written;
}

/* Reads through `raw`, as the first read must: only its bytes tell the encoding. */
static size_t read_and_decode(source *input, char *out) {
    input->raw_size +=
        read_some(input, input->raw + input->raw_size, sizeof input->raw - input->raw_size);
    if (input->encoding == ENCODING_UNKNOWN) {
        const span head = {input->raw, input->raw + input->raw_size};
        if (input->raw_size < 2 && input->state == SOURCE_OPEN) {
            return 0;
        }
        if (starts_with(head, "\xFF\xFE")) {
            input->encoding = ENCODING_UTF16_LE;
        } else if (starts_with(head, "\xFE\xFF")) {
            input->encoding = ENCODING_UTF16_BE;
        } else {
            input->encoding = ENCODING_UTF8;
            memcpy(out, input->raw, input->raw_size);
            return input->raw_size;
        }
    }
    return decode_utf16(input, out);
}

bool sudokuval_fill(source *input) {
    const size_t kept = length_of(input->unread);
    if (input->unread.start != input->bytes) {
        memmove(input->bytes, input->unread.start, kept);
    }
    char *out = input->bytes + kept;
    size_t added = 0;
    while (added == 0 && input->state == SOURCE_OPEN) {
        added = input->encoding == ENCODING_UTF8 ? read_some(input, out, CHUNK_SIZE)
                                                 : read_and_decode(input, out);
    }
    out[added] = '\0';
    input->unread = (span){input->bytes, out + added};
    return added > 0;
}

/* '\0' if there is none. */
static char next_byte(source *input) {
    if (length_of(input->unread) == 0) {
        sudokuval_fill(input);
    }
    return *input->unread.start;
}

/* Waits only for bytes that the character itself may need, so a live pipe is never held up. */
static character decode_next(source *input) {
    if (next_byte(input) == '\0') {
        return (character){0};
    }
    while (length_of(input->unread) < 4 && (input->unread.end[-1] & 0x80)) {
        if (!sudokuval_fill(input)) {
            break;
        }
    }
    return sudokuval_decode(input->unread.start, length_of(input->unread));
}

void sudokuval_start_line(source *input) {
    if (input->after_cr && next_byte(input) == '\n') {
        input->unread.start++;
    }
    input->after_cr = false;
    while (next_byte(input) == '\xEF' && decode_next(input).code == BYTE_ORDER_MARK) {
        input->unread.start += 3;
    }
}

void sudokuval_end_line(source *input) {
    /* An LF that has already arrived goes now, which leaves `unread` at the next line's start. */
    const bool crlf = input->unread.start[0] == '\r' && input->unread.start[1] == '\n';
    input->after_cr = !crlf && *input->unread.start == '\r';
    input->unread.start += 1 + crlf;
    input->place = (sudokuval_place){.line = input->place.line + 1, .column = 1};
}

character sudokuval_peek(source *input) {
    if (is_plain(*input->unread.start)) {
        input->after_cr = false;
        return plain(*input->unread.start);
    }
    if (input->place.column == 1) {
        sudokuval_start_line(input);
    }
    character next = decode_next(input);
    if (next.folded == '\r') {
        next.folded = '\n';
    }
    return next;
}

void sudokuval_step(source *input, character next) {
    if (next.folded == '\n') {
        sudokuval_end_line(input);
    } else {
        input->unread.start += next.size;
        input->place.column++;
    }
}

span sudokuval_take_plain(source *input, classes stops) {
    span run = {input->unread.start, input->unread.start};
    while (is_plain(*run.end) && !is(*run.end, stops) && *run.end != '\\' && *run.end != '=') {
        run.end++;
    }
    input->unread.start = run.end;
    input->place.column += length_of(run);
    return run;
}

void sudokuval_skip_line(source *input) {
    while (peek(input) != '\n' && peek(input) != '\0') {
        step(input);
    }
}
