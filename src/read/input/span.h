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

/* Unlike those of <ctype.h>, these do not depend on the caller's locale. */
static inline bool is_digit(int c) {
    return c >= '0' && c <= '9';
}

static inline bool is_letter(int c) {
    return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
}

static inline char to_lower(char c) {
    return (char)(is_letter(c) ? c | 0x20 : c);
}

ALWAYS_INLINE bool is_one_of(int c, const char *set) {
    bool is_found = false;
    UNROLLED for (size_t i = 0, size = strlen(set); i < size; i++) {
        is_found |= set[i] == c;
    }
    return is_found;
}

static inline span span_of(const char *text) {
    return (span){text, strlen(text)};
}

static inline span span_from(span text, size_t offset) {
    return (span){text.at + offset, text.size - offset};
}

/* NUL outside the text. */
static inline char char_at(span text, size_t offset) {
    return (char)(offset < text.size ? text.at[offset] : '\0');
}

static inline char last_of(span text) {
    return char_at(text, text.size - 1);
}

static inline bool has_at(span text, size_t offset, const char *set) {
    return is_one_of(char_at(text, offset), set);
}

static inline bool starts_with(span text, const char *start) {
    return text.size >= strlen(start) && memcmp(text.at, start, strlen(start)) == 0;
}

/* In any letter case. */
static inline bool same_name(span a, span b) {
    size_t i = 0;
    while (a.size == b.size && i < a.size && to_lower(a.at[i]) == to_lower(b.at[i])) {
        i++;
    }
    return a.size == b.size && i == a.size;
}

/* Likewise. The list is in lower case, and ends in NULL. */
static inline bool is_listed(span name, const char *const *list) {
    for (const char first = to_lower(char_at(name, 0)); *list; list++) {
        if (**list == first && same_name(name, span_of(*list))) {
            return true;
        }
    }
    return false;
}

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

static inline size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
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

static inline size_t count_of(span text, const char *set) {
    size_t count = 0;
    for (size_t i = 0; i < text.size; i++) {
        count += is_one_of(text.at[i], set);
    }
    return count;
}

static inline span trim(span text, const char *set) {
    text = span_from(text, count_leading(text, set));
    while (text.size > 0 && is_one_of(text.at[text.size - 1], set)) {
        text.size--;
    }
    return text;
}
