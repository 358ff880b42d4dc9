/* Text by its address and size, and the few things that the reader asks of it. */
#pragma once

#include <string.h>

#include "base/block.h"
#include "base/cells.h"

#define DIGITS "0123456789"

typedef struct {
    const char *at;
    size_t size;
} span;

/* A part of some text, by its offsets. */
typedef struct {
    size_t from;
    size_t to;
} extent;

static inline size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

static inline size_t larger(size_t a, size_t b) {
    return a > b ? a : b;
}

/* ---- Characters. Unlike those of <ctype.h>, these do not depend on the caller's locale. ---- */

static inline bool is_digit(int c) {
    return c >= '0' && c <= '9';
}

static inline bool is_letter(int c) {
    return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
}

static inline char to_lower(char c) {
    return (char)(is_letter(c) ? c | 0x20 : c);
}

/* Without a branch, so that the compiler makes one test of a literal set. */
ALWAYS_INLINE bool is_one_of(int c, const char *set) {
    bool is_found = false;
    UNROLLED for (size_t i = 0, size = strlen(set); i < size; i++) {
        is_found |= set[i] == c;
    }
    return is_found;
}

/* These three give NUL outside the text. */

static inline char char_at(span text, size_t offset) {
    return (char)(offset < text.size ? text.at[offset] : '\0');
}

static inline char char_before(span text, size_t offset) {
    return (char)(offset > 0 ? char_at(text, offset - 1) : '\0');
}

static inline char last_of(span text) {
    return char_before(text, text.size);
}

static inline bool has_at(span text, size_t offset, const char *set) {
    return is_one_of(char_at(text, offset), set);
}

/* ---- Parts ---- */

static inline span span_of(const char *text) {
    return (span){text, strlen(text)};
}

static inline span span_from(span text, size_t offset) {
    return (span){text.at + offset, text.size - offset};
}

static inline span slice(span text, size_t from, size_t to) {
    return (span){text.at + from, to - from};
}

/* The first bytes, or all if there are fewer. */
static inline span head_of(span text, size_t size) {
    return (span){text.at, smaller(size, text.size)};
}

/* Likewise the last. */
static inline span tail_of(span text, size_t size) {
    return span_from(text, text.size - smaller(size, text.size));
}

/* ---- Comparing ---- */

static inline bool starts_with(span text, const char *start) {
    return text.size >= strlen(start) && memcmp(text.at, start, strlen(start)) == 0;
}

static inline bool ends_with(span text, const char *end) {
    return starts_with(tail_of(text, strlen(end)), end);
}

/* In any letter case. */
static inline bool same_name(span a, span b) {
    if (a.size != b.size) {
        return false;
    }
    for (size_t i = 0; i < a.size; i++) {
        if (to_lower(a.at[i]) != to_lower(b.at[i])) {
            return false;
        }
    }
    return true;
}

/* Likewise. The list is in lower case, and ends in NULL. */
static inline bool is_listed(span name, const char *const *list) {
    const char first = to_lower(char_at(name, 0));
    for (; *list; list++) {
        if (**list == first && same_name(name, span_of(*list))) {
            return true;
        }
    }
    return false;
}

/* ---- Searching ---- */

/* Returns its offset, or else the size of `text`. */
static inline size_t find_text(span text, const char *wanted) {
    const char *end = text.at + text.size;
    const char *at = memchr(text.at, *wanted, text.size);
    while (at && !starts_with((span){at, (size_t)(end - at)}, wanted)) {
        at = memchr(at + 1, *wanted, (size_t)(end - at - 1));
    }
    return at ? (size_t)(at - text.at) : text.size;
}

static inline bool holds(span text, const char *wanted) {
    return find_text(text, wanted) < text.size;
}

static inline size_t count_of(span text, const char *set) {
    size_t count = 0;
    for (size_t i = 0; i < text.size; i++) {
        if (is_one_of(text.at[i], set)) {
            count++;
        }
    }
    return count;
}

ALWAYS_INLINE bool block_holds_any(const char *bytes, const char *set) {
    block found = {0};
    UNROLLED for (size_t i = 0, size = strlen(set); i < size; i++) {
        found |= equal_to(load_block(bytes), set[i]);
    }
    return bits_of(found) != 0;
}

/* In one pass, as each line is asked this several times. The last block overlaps the one before. */
ALWAYS_INLINE bool holds_any(span text, const char *set) {
    if (text.size < BLOCK_SIZE) {
        return count_of(text, set) > 0;
    }
    for (size_t i = 0; i + BLOCK_SIZE < text.size; i += BLOCK_SIZE) {
        if (block_holds_any(text.at + i, set)) {
            return true;
        }
    }
    return block_holds_any(text.at + text.size - BLOCK_SIZE, set);
}

static inline size_t count_leading(span text, const char *set) {
    size_t count = 0;
    while (count < text.size && is_one_of(text.at[count], set)) {
        count++;
    }
    return count;
}

static inline bool is_only(span text, const char *set) {
    return count_leading(text, set) == text.size;
}

static inline span trim_start(span text, const char *set) {
    return span_from(text, count_leading(text, set));
}

static inline span trim(span text, const char *set) {
    text = trim_start(text, set);
    while (text.size > 0 && is_one_of(text.at[text.size - 1], set)) {
        text.size--;
    }
    return text;
}

/* Without `start`, if it has that. */
static inline span without_start(span text, const char *start) {
    if (starts_with(text, start)) {
        return span_from(text, strlen(start));
    }
    return text;
}
