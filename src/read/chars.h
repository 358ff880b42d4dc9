/* Characters and stretches of text.
 *
 * The layouts never see UTF-8. Each character is folded to one byte, so that an offset is a
 * column: a no-break space to ' ', an upright box-drawing line to '|', and so on. */
#ifndef SUDOKUVAL_CHARS_H
#define SUDOKUVAL_CHARS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* What the characters outside ASCII fold to. */
#define FOLDED_LETTER '\x80'
#define FOLDED_FRAME '\x81'
#define FOLDED_SYMBOL '\x82'

/* A set of classes. The five that part cells come first, strongest first. */
typedef uint16_t classes;
enum {
    COMMA = 1 << 0,
    SEMICOLON = 1 << 1,
    TAB = 1 << 2,
    BAR = 1 << 3,
    SLASH = 1 << 4, /* or a new line inside a string */
    SPACE = 1 << 5,
    COLON = 1 << 6,
    QUOTE = 1 << 7,
    HASH = 1 << 8,
    OPENER = 1 << 9,
    CLOSER = 1 << 10,
    DIGIT = 1 << 11, /* 0 to 9 */
    CELL = 1 << 12,  /* a digit or an empty mark */
    RULE = 1 << 13,
    PLUS = 1 << 14,

    BLANK = SPACE | TAB,
    PARTS_COLUMNS = COMMA | SEMICOLON | TAB,
    PARTS_CELLS = PARTS_COLUMNS | BAR | SLASH,
    PARTS_FIELDS = PARTS_COLUMNS | BAR | SPACE | COLON | QUOTE | HASH
};

extern const classes sudokuval_classes[256];

static inline classes classes_of(char c) {
    return sudokuval_classes[(unsigned char)c];
}

static inline bool is(char c, classes set) {
    return (classes_of(c) & set) != 0;
}

static inline char lower_case(char c) {
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static inline bool is_letter(char c) {
    return (lower_case(c) >= 'a' && lower_case(c) <= 'z') || c == FOLDED_LETTER;
}

typedef struct {
    uint32_t code;
    uint8_t size; /* in bytes */
    char folded;
} character;

/* Printable ASCII, which folds to itself. */
static inline bool is_plain(char c) {
    return c >= ' ' && c <= '~';
}

static inline character plain(char c) {
    return (character){.code = (uint32_t)c, .size = 1, .folded = c};
}

/* Decodes the first of `size` bytes, at least one. A byte that is not UTF-8 counts as Latin-1. */
character sudokuval_decode(const char *bytes, size_t size);

/* Returns how many bytes it wrote, 1 to 4. */
size_t sudokuval_encode(uint32_t code, char *bytes);

typedef struct {
    const char *start;
    const char *end;
} span;

static inline size_t length_of(span text) {
    return (size_t)(text.end - text.start);
}

static inline bool starts_with(span text, const char *prefix) {
    return length_of(text) >= strlen(prefix) && memcmp(text.start, prefix, strlen(prefix)) == 0;
}

static inline bool equals(span text, const char *word) {
    return length_of(text) == strlen(word) && starts_with(text, word);
}

/* The first character outside the set, or the end. */
static inline const char *skip(span text, classes set) {
    while (text.start < text.end && is(*text.start, set)) {
        text.start++;
    }
    return text.start;
}

/* The first character in the set, or the end. */
static inline const char *find(span text, classes set) {
    while (text.start < text.end && !is(*text.start, set)) {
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
        count += is(*at, set);
    }
    return count;
}

static inline span trimmed(span text, classes set) {
    text.start = skip(text, set);
    while (text.end > text.start && is(text.end[-1], set)) {
        text.end--;
    }
    return text;
}

/* Takes the next token off the front of `rest`. Returns false if only separators are left. */
static inline bool next_token(span *rest, classes separators, span *token) {
    token->start = skip(*rest, separators);
    token->end = rest->start = find((span){token->start, rest->end}, separators);
    return token->start < token->end;
}

/* `word` is in lower case, and matches any case. Returns NULL if it is not there. */
const char *sudokuval_search_for(span text, const char *word);

/* Two letters running. They must differ, since a repeated letter may be someone's empty mark. */
bool sudokuval_has_word(span text);

/* For telling whether a header or a key has come before, without keeping it. */
uint64_t sudokuval_hash(span bytes);

#endif
