/* Stretches of text. */
#ifndef SUDOKUVAL_TEXT_SPAN_H
#define SUDOKUVAL_TEXT_SPAN_H

#include <string.h>

#include "read/text/chars.h"

typedef struct {
    const char *start;
    const char *end;
} span;

static inline size_t length_of(span text) {
    return (size_t)(text.end - text.start);
}

static inline bool is_empty(span text) {
    return text.start == text.end;
}

static inline span span_of(const char *text) {
    return (span){text, text + strlen(text)};
}

static inline bool starts_with(span text, const char *prefix) {
    for (; *prefix && !is_empty(text) && *text.start == *prefix; prefix++) {
        text.start++;
    }
    return *prefix == '\0';
}

static inline bool equals(span text, const char *word) {
    return starts_with(text, word) && length_of(text) == strlen(word);
}

static inline bool starts_in(span text, classes set) {
    return !is_empty(text) && in_class(*text.start, set);
}

static inline bool contains(span text, char c) {
    return memchr(text.start, c, length_of(text)) != NULL;
}

/* The first character outside the set, or the end. */
static inline const char *skip(span text, classes set) {
    while (text.start < text.end && in_class(*text.start, set)) {
        text.start++;
    }
    return text.start;
}

/* The first character in the set, or the end. */
static inline const char *find(span text, classes set) {
    while (text.start < text.end && !in_class(*text.start, set)) {
        text.start++;
    }
    return text.start;
}

static inline bool only(span text, classes set) {
    return skip(text, set) == text.end;
}

static inline bool holds(span text, classes set) {
    return find(text, set) != text.end;
}

static inline size_t count_of(span text, classes set) {
    size_t count = 0;
    for (const char *at = text.start; at < text.end; at++) {
        count += in_class(*at, set);
    }
    return count;
}

static inline classes classes_in(span text) {
    classes present = 0;
    for (const char *at = text.start; at < text.end; at++) {
        present |= classes_of(*at);
    }
    return present;
}

static inline span trimmed(span text, classes set) {
    text.start = skip(text, set);
    while (text.end > text.start && in_class(text.end[-1], set)) {
        text.end--;
    }
    return text;
}

/* Takes a character off the front of `rest` if it is one of `chars`. Returns it, or '\0'. */
static inline char take_one_of(span *rest, const char *chars) {
    for (; *chars && !is_empty(*rest); chars++) {
        if (*chars == *rest->start) {
            return *rest->start++;
        }
    }
    return '\0';
}

/* Takes the characters of the set off the front of `rest`. */
static inline span take_all(span *rest, classes set) {
    const span taken = {rest->start, skip(*rest, set)};
    rest->start = taken.end;
    return taken;
}

/* Takes the next token off the front of `rest`. Returns false if only separators are left. */
static inline bool next_token(span *rest, classes separators, span *token) {
    token->start = skip(*rest, separators);
    token->end = rest->start = find((span){token->start, rest->end}, separators);
    return token->start < token->end;
}

/* `word` is in lower case, and matches any case. Returns NULL if it is not there. */
const char *sudokuval_search_for(span text, const char *word);

/* Whether two stretches of UTF-8 differ at most in the case of Latin, Greek or Cyrillic letters. */
bool sudokuval_same_letters(span a, span b);

/* The start of the first word, or the end. A word is two letters running. They must differ, since
 * a repeated letter may be someone's empty mark. */
const char *sudokuval_find_word(span text);

static inline bool has_word(span text) {
    return sudokuval_find_word(text) != text.end;
}

/* Folds one more number into a hash: FNV-1a, but a number at a time. */
static inline uint64_t mix(uint64_t hash, uint64_t number) {
    return (hash ^ number) * 0x100000001B3U + 1;
}

/* For telling whether some text has come before, without keeping it. */
uint64_t sudokuval_hash(span bytes);

#endif
