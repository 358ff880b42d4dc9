#include "read/text/chars.h"

/* Entries for that many bytes in a row. */
#define X2(first, set) [first] = (set), [(first) + 1] = (set)
#define X4(first, set) X2(first, set), X2((first) + 2, set)
#define X8(first, set) X4(first, set), X4((first) + 4, set)
#define X32(first, set)                                                                            \
    X8(first, set), X8((first) + 8, set), X8((first) + 16, set), X8((first) + 24, set)
#define ALPHABET(a)                                                                                \
    X8(a, LETTER), X8((a) + 8, LETTER), X4((a) + 16, LETTER), X2((a) + 20, LETTER),                \
        [(a) + 22] = LETTER, [(a) + 23] = LETTER | CELL, X2((a) + 24, LETTER)

// clang-format off
const classes sudokuval_classes[256] = {
    X8('0', CELL | DIGIT), X2('8', CELL | DIGIT),
    ALPHABET('a'), ALPHABET('A'), /* x and X are also empty marks */
    ['.'] = CELL | DOT, ['?'] = CELL,
    ['_'] = CELL | RULE, ['-'] = CELL | RULE, ['*'] = CELL | RULE,
    ['='] = EQUALS | RULE, ['~'] = RULE, ['+'] = PLUS | RULE,
    [' '] = SPACE | RULE, ['\t'] = TAB | RULE, ['|'] = BAR | RULE, [':'] = COLON | RULE,
    [','] = COMMA, [';'] = SEMICOLON, ['/'] = SLASH, ['#'] = HASH, ['<'] = ANGLE,
    ['\n'] = LINE_END, ['\r'] = LINE_END, ['\0'] = LINE_END,
    ['"'] = QUOTE, ['\''] = QUOTE, ['`'] = QUOTE,
    ['['] = OPENER, ['{'] = OPENER, ['('] = OPENER,
    [']'] = CLOSER, ['}'] = CLOSER, [')'] = CLOSER,
    ['\\'] = ESCAPE, ['&'] = ESCAPE | AMPERSAND, ['%'] = ESCAPE,
    [FOLDED_LETTER] = LETTER, [FOLDED_FRAME] = RULE,
    ['\v'] = UNFOLDED, ['\f'] = UNFOLDED, [0x1A] = UNFOLDED,
    X32(0x80, UNFOLDED), X32(0xA0, UNFOLDED), X32(0xC0, UNFOLDED), X32(0xE0, UNFOLDED),
};
// clang-format on

enum {
    FULL_WIDTH_ZERO = 0xFF10
};

/* The first range that holds a character decides. Any other outside ASCII is taken for a letter. */
static const struct {
    uint32_t first;
    uint32_t last;
    char folded;
} folds[] = {
    {0x2502, 0x2503, '|'},             /* upright lines: solid, */
    {0x2506, 0x2507, '|'},             /* in three dashes, */
    {0x250A, 0x250B, '|'},             /* in four, */
    {0x254E, 0x254F, '|'},             /* in two, */
    {0x2551, 0x2551, '|'},             /* and double */
    {0x2500, 0x257F, FOLDED_FRAME},    /* the rest of box drawing */
    {0x0B, 0x0C, ' '},                 /* vertical tab, form feed */
    {0x1A, 0x1A, ' '},                 /* the end-of-file mark of DOS */
    {0xA0, 0xA0, ' '},                 /* no-break space */
    {0x2000, 0x200A, ' '},             /* typographic spaces */
    {0x202F, 0x202F, ' '},             /* narrow no-break space */
    {0x3000, 0x3000, ' '},             /* ideographic space */
    {0x2013, 0x2014, '-'},             /* en and em dash */
    {0x2018, 0x2019, '\''},            /* curly quotes: single, */
    {0x201C, 0x201E, '"'},             /* and double */
    {0xA1, 0xBF, FOLDED_SYMBOL},       /* Latin-1 signs */
    {0xD7, 0xD7, FOLDED_SYMBOL},       /* times */
    {0x2000, 0x2BFF, FOLDED_SYMBOL},   /* punctuation, arrows, shapes */
    {0x3001, 0x303F, FOLDED_SYMBOL},   /* CJK punctuation */
    {0xFE00, 0xFF20, FOLDED_SYMBOL},   /* a misplaced byte-order mark, full-width signs */
    {0x1F000, 0x1FAFF, FOLDED_SYMBOL}, /* emoji */
};

char sudokuval_fold_code(uint32_t code) {
    if (code < 0x80 && !in_class((char)code, UNFOLDED)) {
        return (char)code;
    }
    if (code >= FULL_WIDTH_ZERO && code <= FULL_WIDTH_ZERO + 9) {
        return (char)('0' + code - FULL_WIDTH_ZERO);
    }
    for (size_t i = 0; i < sizeof folds / sizeof *folds; i++) {
        if (code >= folds[i].first && code <= folds[i].last) {
            return folds[i].folded;
        }
    }
    return FOLDED_LETTER;
}

static character single_byte(uint32_t byte) {
    return (character){.code = byte, .size = 1, .folded = sudokuval_fold_code(byte)};
}

character sudokuval_decode(const char *bytes, size_t size) {
    static const uint32_t least[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
    const uint32_t lead = (unsigned char)bytes[0];
    if (lead < 0xC0 || lead > 0xF7) {
        return single_byte(lead);
    }

    const uint8_t length = (uint8_t)(2 + (lead >= 0xE0) + (lead >= 0xF0));
    uint32_t code = lead & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if (i == size || (bytes[i] & 0xC0) != 0x80) {
            return single_byte(lead);
        }
        code = code << 6 | (bytes[i] & 0x3F);
    }
    if (code < least[length] || code > 0x10FFFF || is_surrogate(code)) {
        return single_byte(lead);
    }
    return (character){.code = code, .size = length, .folded = sudokuval_fold_code(code)};
}

size_t sudokuval_encode(uint32_t code, char *bytes) {
    static const uint32_t lead[] = {[1] = 0, [2] = 0xC0, [3] = 0xE0, [4] = 0xF0};
    const size_t length = (size_t)1 + (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    for (size_t i = length - 1; i > 0; i--) {
        bytes[i] = (char)(0x80 | (code & 0x3F));
        code >>= 6;
    }
    bytes[0] = (char)(lead[length] | code);
    return length;
}
