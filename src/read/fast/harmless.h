/* Long values beside or above a board, in which the scanner would surely find nothing. These
 * tests are stricter than its own, so that a small change there needs none here. */
#pragma once

#include "read/scan/shape.h"

#define HEX_DIGITS DIGITS "abcdef"

enum {
    SHORTEST_HASH = 32,   /* MD5 */
    LONGEST_HASH = 64,    /* SHA-256 */
    BYTES_PER_LETTER = 6, /* at 8 the scanner sees a word, and not cells with slips */
    MOST_DIGITS = 3       /* with so few, cells are like no part of a board */
};

/* Of text in the input's buffer. A kernel: it adds up comparisons. */
ALWAYS_INLINE size_t count_between(span text, char first, char last) {
    size_t count = 0;
    for (size_t i = 0; i < text.size; i += BLOCK_SIZE) {
        count += sum_of(between(load_block(text.at + i), first, last) & first_ones(text.size - i));
    }
    return count;
}

/* For hexadecimal digits. */
ALWAYS_INLINE bool is_surely_hash(span text) {
    return text.size >= SHORTEST_HASH && text.size <= LONGEST_HASH &&
           count_between(text, 'a', 'f') * BYTES_PER_LETTER > text.size;
}

ALWAYS_INLINE bool has_too_few_digits(span text) {
    return count_between(text, '1', '9') <= MOST_DIGITS;
}

/* Without a colon, it introduces nothing. */
static inline bool is_plain_sentence(span line) {
    return is_letter(char_at(line, 0)) && last_of(line) != ':' && sudokuval_is_sentence(line);
}
