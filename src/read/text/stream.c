#include "read/text/stream.h"

#include "read/text/span.h"

void sudokuval_open_stream(stream *bytes, sudokuval_read_fn *read, void *context) {
    memset(bytes, 0, offsetof(stream, raw));
    bytes->read = read;
    bytes->context = context;
}

static size_t read_some(stream *bytes, char *buffer, size_t size) {
    const ptrdiff_t got = bytes->read(bytes->context, buffer, size);
    if (got <= 0) {
        bytes->state = got == 0 ? STREAM_ENDED : STREAM_FAILED;
        return 0;
    }
    return (size_t)got;
}

static uint32_t utf16_unit(const stream *bytes, size_t offset) {
    const uint32_t first = (unsigned char)bytes->raw[offset];
    const uint32_t second = (unsigned char)bytes->raw[offset + 1];
    return bytes->encoding == ENCODING_UTF16_BE ? first << 8 | second : second << 8 | first;
}

/* Part of a character waits in `raw` for the rest. Returns the number of bytes written. */
static size_t decode_utf16(stream *bytes, char *out) {
    size_t used = 0;
    size_t written = 0;
    while (used + 2 <= bytes->raw_size) {
        uint32_t code = utf16_unit(bytes, used);
        if (is_high_surrogate(code)) {
            if (used + 4 > bytes->raw_size) {
                break;
            }
            if (is_low_surrogate(utf16_unit(bytes, used + 2))) {
                used += 2;
                code = join_surrogates(code, utf16_unit(bytes, used));
            }
        }
        used += 2;
        written +=
            sudokuval_encode(is_surrogate(code) ? REPLACEMENT_CHARACTER : code, out + written);
    }
    bytes->raw_size -= used;
    memmove(bytes->raw, bytes->raw + used, bytes->raw_size);
    if (bytes->raw_size > 0 && bytes->state == STREAM_ENDED) {
        written += sudokuval_encode(REPLACEMENT_CHARACTER, out + written);
    }
    return written;
}

/* Reads through `raw`, as the first read must: only its bytes tell the encoding. */
static size_t read_and_decode(stream *bytes, char *out) {
    bytes->raw_size +=
        read_some(bytes, bytes->raw + bytes->raw_size, sizeof bytes->raw - bytes->raw_size);
    if (bytes->encoding == ENCODING_UNKNOWN) {
        const span head = {bytes->raw, bytes->raw + bytes->raw_size};
        if (bytes->raw_size < 2 && bytes->state == STREAM_OPEN) {
            return 0;
        }
        if (starts_with(head, "\xFF\xFE")) {
            bytes->encoding = ENCODING_UTF16_LE;
        } else if (starts_with(head, "\xFE\xFF")) {
            bytes->encoding = ENCODING_UTF16_BE;
        } else {
            bytes->encoding = ENCODING_UTF8;
            memcpy(out, bytes->raw, bytes->raw_size);
            return bytes->raw_size;
        }
    }
    return decode_utf16(bytes, out);
}

size_t sudokuval_read_stream(stream *bytes, char *out) {
    size_t added = 0;
    while (added == 0 && bytes->state == STREAM_OPEN) {
        added = bytes->encoding == ENCODING_UTF8 ? read_some(bytes, out, CHUNK_SIZE)
                                                 : read_and_decode(bytes, out);
    }
    return added;
}
