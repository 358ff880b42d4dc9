/* The ways in which a container writes the characters that it cannot hold as they are. */
#ifndef SUDOKUVAL_TEXT_ESCAPES_H
#define SUDOKUVAL_TEXT_ESCAPES_H

#include "read/text/span.h"

typedef enum {
    ESCAPES_NONE = 0,
    ESCAPES_BACKSLASH = 1 << 0,     /* \n, \u0031, \x31 */
    ESCAPES_DOUBLED_QUOTE = 1 << 1, /* "" */
    ESCAPES_ENTITY = 1 << 2,        /* &#10;, &quot; */
    ESCAPES_PERCENT = 1 << 3,       /* %2C */
    ESCAPES_JOINT = 1 << 4,         /* \n", " between two strings that are lines of one text */
    ESCAPES_PLUS = 1 << 5,          /* for a space, in a link */
    ESCAPES_OF_ANY_STRING = ESCAPES_BACKSLASH | ESCAPES_ENTITY | ESCAPES_PERCENT
} escapes;

enum {
    LONGEST_JOINT = 200 /* of its white space, so that a character's size fits in a byte */
};

/* The first character of `text`, which is not empty. A CRLF is one, and an unknown escape is just
 * its first byte. */
character sudokuval_unescape(span text, escapes used);

size_t sudokuval_count_escapes(span text, escapes used);

/* Stores as much of the text as fits in `room` bytes, as UTF-8, and returns its size. */
size_t sudokuval_unescape_text(span text, escapes used, char *out, size_t room);

#endif
