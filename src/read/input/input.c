#include "read/input/input.h"

#include "base/utf8.h"

static const size_t CHUNK = 256 << 10; /* few system calls, and still within the cache */
static const size_t CACHE_LINE = 64;   /* in bytes */

static void end_input(input *in, trouble_code trouble, const char *message) {
    in->has_ended = true;
    in->trouble = trouble;
    in->message = message;
}

void sudokuval_abandon_input(input *in, size_t offset) {
    end_input(in, TROUBLE_NONE, NULL);
    in->bytes.count = in->start + offset;
    memset(in->bytes.at + in->bytes.count, 0, PADDING);
}

/* ---- Reading ---- */

static size_t read_chunk(input *in, char *to) {
    const ptrdiff_t got = in->read(in->context, to, CHUNK);
    if (got < 0) {
        end_input(in, TROUBLE_READ_FAILED, "the input could not be read");
        return 0;
    }
    if (got == 0) {
        end_input(in, TROUBLE_NONE, NULL);
    }
    return (size_t)got;
}

static void read_and_decode(input *in) {
    if (!RESERVE(in->undecoded, CHUNK, in->memory)) {
        return;
    }
    in->undecoded.count += read_chunk(in, in->undecoded.at + in->undecoded.count);
    span rest = {in->undecoded.at, in->undecoded.count};

    if (in->encoding == ENCODING_UNKNOWN) {
        if (rest.size < LONGEST_SIGNATURE && !in->has_ended) {
            return;
        }
        const char *binary = sudokuval_describe_binary(rest);
        if (binary) {
            end_input(in, TROUBLE_NOT_TEXT, binary);
            return;
        }
        in->encoding = sudokuval_choose_encoding(&rest);
    }

    in->bytes.count += sudokuval_decode(in->encoding, &rest, in->bytes.at + in->bytes.count);
    memmove(in->undecoded.at, rest.at, rest.size);
    in->undecoded.count = rest.size;
    if (in->has_ended && rest.size > 0 && !in->trouble) {
        end_input(in, TROUBLE_NOT_TEXT, "this UTF-16 ends in the middle of a character");
    }
}

/* Moves the unit to the front, to end on a cache line: the system copies far faster to one. */
static void drop_earlier_units(input *in) {
    const size_t kept = in->bytes.count - in->start;
    size_t start = 0;
    if (kept < CHUNK) {
        start = (CACHE_LINE - ((uintptr_t)in->bytes.at + kept) % CACHE_LINE) % CACHE_LINE;
    }
    if (start != in->start) {
        memmove(in->bytes.at + start, in->bytes.at + in->start, kept);
    }

    in->start = start;
    in->first_kept = start;
    in->bytes.count = start + kept;
}

static void read_more(input *in) {
    /* UTF-16 grows by up to a half as UTF-8. */
    if (!RESERVE(in->bytes, CACHE_LINE + 2 * CHUNK + PADDING, in->memory)) {
        return;
    }
    drop_earlier_units(in);

    if (in->encoding == ENCODING_UTF8) {
        in->bytes.count += read_chunk(in, in->bytes.at + in->bytes.count);
    } else {
        read_and_decode(in);
    }
    memset(in->bytes.at + in->bytes.count, 0, PADDING);
}

bool sudokuval_read_up_to(input *in, size_t offset) {
    while (in->start + offset >= in->bytes.count) {
        if (in->bytes.count - in->start > LARGEST_UNIT && !in->has_ended) {
            end_input(in, TROUBLE_LINE_TOO_LONG, "this line or record is over 64 MiB long");
        }
        if (in->has_ended || in->memory->is_short) {
            return false;
        }
        read_more(in);
    }

    if (in->bytes.at[in->start + offset] == '\0') {
        sudokuval_abandon_input(in, offset);
        end_input(in, TROUBLE_NOT_TEXT, "this is not text: it holds a NUL character");
        return false;
    }
    return true;
}

/* ---- Moving on ---- */

size_t sudokuval_skip_line_end(input *in, size_t offset) {
    const int end = byte_at(in, offset);
    if (end == END_OF_INPUT) {
        return offset;
    }
    if (end == '\r' && byte_at(in, offset + 1) == '\n') {
        return offset + 2;
    }
    return offset + 1;
}

void sudokuval_move_on(input *in, size_t size, sudokuval_place place) {
    in->start += size;
    in->position += size;
    in->place = place;
}

/* How many of the first bytes are printable ASCII, which takes a column for each. */
static size_t count_ascii(span text) {
    size_t count = 0;
    while (count < text.size) {
        const block others = ~between(load_block(text.at + count), ' ', '~');
        if (bits_of(others)) {
            count += first_of(others);
            break;
        }
        count += BLOCK_SIZE;
    }
    return smaller(count, text.size);
}

sudokuval_place sudokuval_place_after(sudokuval_place place, span text) {
    while (text.size > 0) {
        size_t size = count_ascii(text);
        if (size > 0) {
            place.column += size;
        } else if (text.at[0] == '\n' || text.at[0] == '\r') {
            size = starts_with(text, "\r\n") ? 2 : 1;
            place = (sudokuval_place){place.line + 1, 1};
        } else {
            size = decode_utf8(text.at, text.size).size;
            place.column++;
        }
        text = span_from(text, size);
    }
    return place;
}
