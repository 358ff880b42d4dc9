#include "read/input/encoding.h"

#include "base/utf8.h"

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

const char *sudokuval_describe_binary(span first) {
    for (size_t i = 0; i < sizeof signatures / sizeof *signatures; i++) {
        if (starts_with(first, signatures[i].start)) {
            return signatures[i].message;
        }
    }
    return NULL;
}

input_encoding sudokuval_choose_encoding(span *first) {
    if (starts_with(*first, "\xff\xfe")) {
        *first = span_from(*first, 2);
        return ENCODING_UTF16_LE;
    }
    if (starts_with(*first, "\xfe\xff")) {
        *first = span_from(*first, 2);
        return ENCODING_UTF16_BE;
    }
    *first = without_start(*first, UTF8_MARK);
    return ENCODING_UTF8;
}

static uint32_t utf16_at(input_encoding encoding, const char *at) {
    const uint32_t first = (uint8_t)at[0];
    const uint32_t second = (uint8_t)at[1];
    return encoding == ENCODING_UTF16_BE ? first << 8 | second : second << 8 | first;
}

size_t sudokuval_decode(input_encoding encoding, span *text, char *to) {
    size_t size = 0;
    if (encoding == ENCODING_UTF8) {
        size = text->size;
        memcpy(to, text->at, size);
        *text = span_from(*text, size);
        return size;
    }

    while (text->size >= 2) {
        uint32_t code = utf16_at(encoding, text->at);
        if (is_high_surrogate(code) && text->size < 4) {
            break;
        }
        *text = span_from(*text, 2);
        if (is_high_surrogate(code) && is_low_surrogate(utf16_at(encoding, text->at))) {
            code = join_surrogates(code, utf16_at(encoding, text->at));
            *text = span_from(*text, 2);
        } else if (is_high_surrogate(code) || is_low_surrogate(code)) {
            code = REPLACEMENT_CHARACTER;
        }
        size += encode_utf8(code, to + size);
    }
    return size;
}
