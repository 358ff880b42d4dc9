/* What the first bytes of an input say that it is, and UTF-16 as UTF-8. */
#pragma once

#include "read/input/span.h"

#define UTF8_MARK "\xef\xbb\xbf"

enum {
    LONGEST_SIGNATURE = 6 /* in bytes */
};

typedef enum {
    ENCODING_UNKNOWN,
    ENCODING_UTF8,
    ENCODING_UTF16_LE,
    ENCODING_UTF16_BE
} input_encoding;

/* What to tell the user, if these are the first bytes of a known kind of binary file; or NULL. */
const char *sudokuval_describe_binary(span first);

/* Moves `first` past any byte-order mark. */
input_encoding sudokuval_choose_encoding(span *first);

/* Writes UTF-8 to `to`, and returns its size. Leaves less than a character in `text`. */
size_t sudokuval_decode(input_encoding encoding, span *text, char *to);
