#include "read/input/input.h"

#include "base/utf8.h"

static const size_t CHUNK = 256 << 10;     /* few system calls, and still within the cache */
static const size_t CACHE_LINE = 64;       /* in bytes */
static const size_t LONGEST_SIGNATURE = 6; /* of those below */

static const struct {
    const char *start;
    const char *message;
} signatures[] = {
    {"\x1f\x8b", "this is gzip data; pipe it through gzip -dc"},
    {"\xfd\x37zXZ", "this is xz data; pipe it through xz -dc"},
    {"\x28\xb5\x2f\xfd", "this is zstd data; pipe it through zstd -dc"},
    {"BZh", "this is bzip2 data; pipe it through bzip2 -dc"},
    {"PK\3\4", "this is a zip or xlsx file; unpack it, or export it as text"},
    {"\xd0\xcf\x11\xe0", "this is an xls file; export it as text"},
    {"PAR1", "this is a Parquet file; export it as text"},
    {"\x93NUMPY", "this is a .npy file; export it as text"},
    {"%PDF-", "this is a PDF file; export it as text"},
    {"\x89PNG", "this is a PNG image; only text is read"},
    {"\xff\xd8\xff", "this is a JPEG image; only text is read"},
    {"GIF8", "this is a GIF image; only text is read"},
};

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

static size_t read_chunk(input *in, char *to) {
    const ptrdiff_t got = in->read(in->context, to, CHUNK);
    if (got <= 0) {
        end_input(in, got < 0 ? TROUBLE_READ_FAILED : TROUBLE_NONE, "the input could not be read");
    }
    return got < 0 ? 0 : (size_t)got;
}

size_t sudokuval_encode_utf8(uint32_t code, char *bytes) {
    static const unsigned char leads[] = {0, 0xC0, 0xE0, 0xF0};
    const size_t following = (size_t)(code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    for (size_t i = following; i > 0; i--, code >>= 6) {
        bytes[i] = (char)(0x80 | (code & 0x3F));
    }
    bytes[0] = (char)(leads[following] | code);
    return following + 1;
}

static uint32_t utf16_at(const input *in, size_t offset) {
    const unsigned char *pair = (const unsigned char *)in->undecoded.at + offset;
    const size_t low = in->encoding == ENCODING_UTF16_BE;
    return (uint32_t)pair[1 - low] << 8 | pair[low];
}

/* Returns the offset of what is left, which is less than a character. */
static size_t decode_utf16(input *in, size_t offset) {
    for (; offset + 2 <= in->undecoded.count; offset += 2) {
        uint32_t code = utf16_at(in, offset);
        const bool starts_pair = (code & 0xFC00) == 0xD800;
        if (starts_pair && offset + 4 > in->undecoded.count) {
            break;
        }
        if (starts_pair && (utf16_at(in, offset + 2) & 0xFC00) == 0xDC00) {
            offset += 2;
            code = 0x10000 + ((code & 0x3FF) << 10) + (utf16_at(in, offset) & 0x3FF);
        } else if ((code & 0xF800) == 0xD800) {
            code = REPLACEMENT_CHARACTER;
        }
        in->bytes.count += sudokuval_encode_utf8(code, in->bytes.at + in->bytes.count);
    }
    return offset;
}

/* Returns how many of the first bytes are no text. */
static size_t choose_encoding(input *in, span first) {
    in->encoding = ENCODING_UTF8;
    for (size_t i = 0; i < sizeof signatures / sizeof *signatures; i++) {
        if (starts_with(first, signatures[i].start)) {
            end_input(in, TROUBLE_NOT_TEXT, signatures[i].message);
            return first.size;
        }
    }
    if (starts_with(first, "\xff\xfe") || starts_with(first, "\xfe\xff")) {
        in->encoding = first.at[0] == '\xff' ? ENCODING_UTF16_LE : ENCODING_UTF16_BE;
        return 2;
    }
    return starts_with(first, "\xef\xbb\xbf") ? 3 : 0;
}

static void read_and_decode(input *in) {
    if (!RESERVE(in->undecoded, CHUNK, in->memory)) {
        return;
    }
    in->undecoded.count += read_chunk(in, in->undecoded.at + in->undecoded.count);
    const span read = {in->undecoded.at, in->undecoded.count};
    if (in->encoding == ENCODING_UNKNOWN && read.size < LONGEST_SIGNATURE && !in->has_ended) {
        return;
    }
    size_t used = in->encoding == ENCODING_UNKNOWN ? choose_encoding(in, read) : 0;
    if (in->encoding == ENCODING_UTF8) {
        memcpy(in->bytes.at + in->bytes.count, read.at + used, read.size - used);
        in->bytes.count += read.size - used;
        used = read.size;
    }
    used = decode_utf16(in, used);
    in->undecoded.count -= used;
    memmove(in->undecoded.at, read.at + used, in->undecoded.count);
    if (in->has_ended && in->undecoded.count > 0 && !in->trouble) {
        end_input(in, TROUBLE_NOT_TEXT, "this UTF-16 ends in the middle of a character");
    }
}

/* Moves the unit to the front, to end on a cache line: the system copies far faster to one. */
static void drop_earlier_units(input *in) {
    const size_t kept = in->bytes.count - in->start;
    const size_t start = kept < CHUNK ? -((uintptr_t)in->bytes.at + kept) % CACHE_LINE : 0;
    if (start != in->start) {
        memmove(in->bytes.at + start, in->bytes.at + in->start, kept);
    }
    in->first_kept = in->start = start;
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

size_t sudokuval_skip_line_end(input *in, size_t offset) {
    const int end = byte_at(in, offset);
    return offset + (end != END_OF_INPUT) + (end == '\r' && byte_at(in, offset + 1) == '\n');
}

void sudokuval_move_on(input *in, size_t size, sudokuval_place place) {
    in->start += size;
    in->position += size;
    in->place = place;
}

sudokuval_place sudokuval_place_after(sudokuval_place place, span text) {
    while (text.size > 0) {
        while (text.size > BLOCK_SIZE && !bits_of(~between(load_block(text.at), ' ', '~'))) {
            text = span_from(text, BLOCK_SIZE);
            place.column += BLOCK_SIZE;
        }
        size_t size = first_of(~between(load_block(text.at), ' ', '~'));
        if (size > 0) {
            size = smaller(size, text.size);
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
