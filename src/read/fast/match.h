/* What fits each kind of hole that holes.c makes. The skip_ and match_ functions return the end of
 * what starts at `at`, or NULL if that does not fit. The zeros after the input end every value. */
#pragma once

#include "read/container/comment.h"
#include "read/fast/template.h"
#include "read/scan/glance.h"
#include "read/scan/rows.h"
#include "read/scan/shape.h"

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define WORD_BYTES DIGITS " .-" LETTERS
#define HEX_DIGITS DIGITS "abcdef"

enum {
    LONGEST_SERIAL = LONGEST_ID,           /* more digits are a row, and after # a comment */
    SHORTEST_HASH = 32,                    /* MD5 */
    LONGEST_HASH = 64,                     /* SHA-256 */
    BYTES_PER_LETTER = CELLS_PER_SLIP - 2, /* so that the scanner surely sees a word */
    MOST_DIGITS = 3                        /* with so few, cells are like no part of a board */
};

/* ---- Long values that are harmless: the scanner would surely find nothing in them. These tests
 * are stricter than its own, so that a small change there needs none here. ---- */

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

ALWAYS_INLINE bool is_surely_prose(span words) {
    return words.size > BLOCK_SIZE && count_between(words, '1', '9') <= MOST_DIGITS;
}

/* Its hole takes no colon, so it introduces nothing. */
static inline bool is_plain_sentence(span line) {
    return is_letter(char_at(line, 0)) && sudokuval_is_sentence(line);
}

/* ---- Runs of bytes ---- */

/* Those of a JSON number, true, false and null. */
ALWAYS_INLINE block scalar_bytes(block bytes) {
    return between(bytes, '0', '9') | between(bytes, '-', '.') | between(bytes, 'a', 'z');
}

ALWAYS_INLINE const char *skip_scalar(const char *at) {
    for (;; at += BLOCK_SIZE) {
        const block others = ~scalar_bytes(load_block(at));
        if (bits_of(others)) {
            return at + first_of(others);
        }
    }
}

/* The WORD_BYTES from `at` on. */
ALWAYS_INLINE span words_at(const char *at) {
    for (size_t size = 0;; size += BLOCK_SIZE) {
        const block bytes = load_block(at + size);
        const block others =
            ~(scalar_bytes(bytes) | between(bytes, 'A', 'Z') | equal_to(bytes, ' '));
        if (bits_of(others)) {
            return (span){at, size + first_of(others)};
        }
    }
}

ALWAYS_INLINE const char *skip_field(const char *at, char separator) {
    if (*at == ' ' && at[1] == '"') {
        return NULL;
    }
    if (*at != '"') {
        return skip_text(at, separator, separator);
    }

    const char *end = skip_text(at + 1, '"', '"');
    while (*end == '"' && end[1] == '"') {
        end = skip_text(end + 2, '"', '"');
    }
    return *end == '"' ? end + 1 : NULL;
}

ALWAYS_INLINE const char *unless_board(const char *at, const char *end, bool is_expected) {
    if (!end || may_hold_board((span){at, (size_t)(end - at)}, is_expected)) {
        return NULL;
    }
    return end;
}

/* ---- Holes ---- */

ALWAYS_INLINE const char *match_number(const char *at) {
    if (!is_digit(*at)) {
        return NULL;
    }
    const block bytes = load_block(at);
    return at + first_of(~(between(bytes, '0', '9') | equal_to(bytes, '.')));
}

ALWAYS_INLINE const char *match_digits(const char *at, size_t most) {
    const size_t count = first_of(~between(load_block(at), '0', '9'));
    return count > 0 && count <= most ? at + count : NULL;
}

ALWAYS_INLINE const char *match_sentence(const char *at) {
    const span line = words_at(at);
    return is_plain_sentence(line) ? at + line.size : NULL;
}

ALWAYS_INLINE const char *match_id(const char *at, size_t *harmless) {
    const block bytes = load_block(at);
    const size_t size = first_of(~(between(bytes, '0', '9') | between(bytes, 'a', 'f')));
    if (size < BLOCK_SIZE) {
        return size > 0 ? at + size : NULL;
    }

    const span id = {at, strspn(at, HEX_DIGITS)};
    if (is_surely_hash(id)) {
        *harmless += id.size;
        return at + id.size;
    }
    return at + BLOCK_SIZE;
}

ALWAYS_INLINE const char *match_words(const char *at, size_t *harmless) {
    const span words = words_at(at);
    if (is_surely_prose(words)) {
        *harmless += words.size;
    }
    return unless_board(at, at + words.size, true);
}

ALWAYS_INLINE const char *match_json(const char *at, bool is_expected) {
    if (*at != '"') {
        const char *end = skip_scalar(at);
        if (end == at) {
            return NULL;
        }
        return unless_board(at, end, is_expected);
    }

    const char *end = skip_text(at + 1, '"', '\\');
    while (*end == '\\' && (unsigned char)end[1] >= ' ') {
        end = skip_text(end + 2, '"', '\\');
    }
    if (*end != '"' || !unless_board(at + 1, end, is_expected)) {
        return NULL;
    }
    return end + 1;
}

/* For the hole that ends this segment. It adds the size of a hash or of prose to `harmless`. */
ALWAYS_INLINE const char *match_hole(const record_template *template,
                                     const template_segment *segment, const char *at,
                                     size_t *harmless) {
    switch (segment->hole) {
    case HOLE_NUMBER:
        return match_number(at);
    case HOLE_SERIAL:
        return match_digits(at, LONGEST_SERIAL);
    case HOLE_TITLE:
        return match_digits(at, SHORTEST_ROW - 1);
    case HOLE_SENTENCE:
        return match_sentence(at);
    case HOLE_ID:
        return match_id(at, harmless);
    case HOLE_WORDS:
        return match_words(at, harmless);
    case HOLE_JSON:
        return match_json(at, segment->is_expected);
    case HOLE_FIELD:
        return unless_board(at, skip_field(at, template->separator), segment->is_expected);
    case HOLE_NONE:
        break;
    }
    return at;
}
