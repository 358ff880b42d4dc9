/* Characters: their classes, UTF-8, and folding.
 *
 * The grammars work on folded text, with one ASCII byte for each character, so that an offset is a
 * column: a no-break space becomes ' ', an upright box-drawing line '|', and so on. */
#ifndef SUDOKUVAL_TEXT_CHARS_H
#define SUDOKUVAL_TEXT_CHARS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* What characters with no plain form fold to: control codes that text has no use for. */
enum {
    FOLDED_LETTER = 0x11,
    FOLDED_FRAME = 0x12,
    FOLDED_SYMBOL = 0x13
};

enum {
    BYTE_ORDER_MARK = 0xFEFF,
    REPLACEMENT_CHARACTER = 0xFFFD,
    LONGEST_UTF8 = 4
};

/* A set of classes. The six that part cells come first, strongest first. */
typedef uint32_t classes;
enum {
    COMMA = 1 << 0,
    SEMICOLON = 1 << 1,
    TAB = 1 << 2,
    BAR = 1 << 3,
    SLASH = 1 << 4,
    LINE_END = 1 << 5, /* CR, LF, and NUL */
    SPACE = 1 << 6,
    COLON = 1 << 7,
    QUOTE = 1 << 8,
    HASH = 1 << 9,
    OPENER = 1 << 10,
    CLOSER = 1 << 11,
    DIGIT = 1 << 12, /* 0 to 9 */
    CELL = 1 << 13,  /* a digit or an empty mark */
    RULE = 1 << 14,  /* what rules and frames are drawn with */
    LETTER = 1 << 15,
    DOT = 1 << 16,
    PLUS = 1 << 17,
    EQUALS = 1 << 18,
    ANGLE = 1 << 19,    /* < */
    ESCAPE = 1 << 20,   /* may start an escape: \ & % */
    UNFOLDED = 1 << 21, /* a byte that folding changes */
    AMPERSAND = 1 << 22,

    BLANK = SPACE | TAB,
    COLUMN_SEPARATORS = COMMA | SEMICOLON | TAB,
    CELL_SEPARATORS = COLUMN_SEPARATORS | BAR | SLASH | LINE_END,
    FIELD_SEPARATORS = COLUMN_SEPARATORS | BAR | LINE_END | SPACE | COLON | QUOTE | HASH
};

extern const classes sudokuval_classes[256];

static inline classes classes_of(char c) {
    return sudokuval_classes[(unsigned char)c];
}

static inline bool in_class(char c, classes set) {
    return (classes_of(c) & set) != 0;
}

static inline char lower_case(char c) {
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

/* The bracket that closes `opener`. */
static inline char closer_of(char opener) {
    return (char)(opener == '(' ? ')' : opener + 2);
}

typedef struct {
    uint32_t code;
    uint8_t size; /* in bytes of the input */
    char folded;
} character;

char sudokuval_fold_code(uint32_t code);

/* Decodes the first of `size` bytes, at least one. A byte that is not UTF-8 counts as Latin-1. */
character sudokuval_decode(const char *bytes, size_t size);

/* Returns how many bytes it wrote, 1 to LONGEST_UTF8. */
size_t sudokuval_encode(uint32_t code, char *bytes);

static inline bool is_high_surrogate(uint32_t unit) {
    return unit >= 0xD800 && unit < 0xDC00;
}

static inline bool is_low_surrogate(uint32_t unit) {
    return unit >= 0xDC00 && unit < 0xE000;
}

static inline bool is_surrogate(uint32_t unit) {
    return unit >= 0xD800 && unit < 0xE000;
}

static inline uint32_t join_surrogates(uint32_t high, uint32_t low) {
    return 0x10000 + ((high & 0x3FF) << 10 | (low & 0x3FF));
}

#endif
