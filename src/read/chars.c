#include "read/chars.h"

const classes sudokuval_classes[256] = {
    ['0'] = CELL | DIGIT, ['1'] = CELL | DIGIT, ['2'] = CELL | DIGIT,
    ['3'] = CELL | DIGIT, ['4'] = CELL | DIGIT, ['5'] = CELL | DIGIT,
    ['6'] = CELL | DIGIT, ['7'] = CELL | DIGIT, ['8'] = CELL | DIGIT,
    ['9'] = CELL | DIGIT, ['.'] = CELL,         ['x'] = CELL,
    ['X'] = CELL,         ['?'] = CELL,         ['_'] = CELL | RULE,
    ['-'] = CELL | RULE,  ['*'] = CELL | RULE,  ['='] = RULE,
    ['~'] = RULE,         ['+'] = PLUS | RULE,  [' '] = SPACE | RULE,
    ['\t'] = TAB | RULE,  ['|'] = BAR | RULE,   [':'] = COLON | RULE,
    [','] = COMMA,        [';'] = SEMICOLON,    ['/'] = SLASH,
    ['\n'] = SLASH,       ['"'] = QUOTE,        ['\''] = QUOTE,
    ['`'] = QUOTE,        ['#'] = HASH,         ['['] = OPENER,
    ['{'] = OPENER,       ['('] = OPENER,       [']'] = CLOSER,
    ['}'] = CLOSER,       [')'] = CLOSER,       [(unsigned char) FOLDED_FRAME] = RULE,
};

/* The first range that holds a character decides. Any other outside ASCII is taken for a letter. */
static const struct {
    uint32_t first;
    uint32_t last;
    char folded;
} folds[] = {
    {0x0B, 0x0C, ' '},                 /* vertical tab, form feed */
    {0x1A, 0x1A, ' '},                 /* the end-of-file mark of DOS */
    {0xA0, 0xA0, ' '},                 /* no-break space */
    {0x2000, 0x200A, ' '},             /* typographic spaces */
    {0x202F, 0x202F, ' '},             /* narrow no-break space */
    {0x3000, 0x3000, ' '},             /* ideographic space */
    {0x2502, 0x2503, '|'},             /* upright lines: solid, */
    {0x2506, 0x2507, '|'},             /* in three dashes, */
    {0x250A, 0x250B, '|'},             /* in four, */
    {0x254E, 0x254F, '|'},             /* in two, */
    {0x2551, 0x2551, '|'},             /* and double */
    {0x2500, 0x257F, FOLDED_FRAME},    /* the rest of box drawing */
    {0xA1, 0xBF, FOLDED_SYMBOL},       /* Latin-1 signs */
    {0xD7, 0xD7, FOLDED_SYMBOL},       /* times */
    {0x2000, 0x2BFF, FOLDED_SYMBOL},   /* punctuation, arrows, shapes */
    {0x3001, 0x303F, FOLDED_SYMBOL},   /* CJK punctuation */
    {0xFE00, 0xFF20, FOLDED_SYMBOL},   /* a misplaced byte-order mark, full-width digits */
    {0x1F000, 0x1FAFF, FOLDED_SYMBOL}, /* emoji */
};

static char fold(uint32_t code) {
    if (code >= ' ' && code < 0x80) {
        return (char)code;
    }
    for (size_t i = 0; i < sizeof folds / sizeof *folds; i++) {
        if (code >= folds[i].first && code <= folds[i].last) {
            return folds[i].folded;
        }
    }
    return (char)(code < 0x80 ? (char)code : FOLDED_LETTER);
}

character sudokuval_decode(const char *bytes, size_t size) {
    static const uint32_t least[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
    const uint32_t lead = (unsigned char)bytes[0];
    const character single = {.code = lead, .size = 1, .folded = fold(lead)};
    if (lead < 0xC0 || lead > 0xF7) {
        return single;
    }

    const uint8_t length = (uint8_t)(2 + (lead >= 0xE0) + (lead >= 0xF0));
    uint32_t code = lead & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if (i == size || (bytes[i] & 0xC0) != 0x80) {
            return single;
        }
        code = code << 6 | (bytes[i] & 0x3F);
    }
    if (code < least[length] || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF)) {
        return single;
    }
    return (character){.code = code, .size = length, .folded = fold(code)};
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

const char *sudokuval_search_for(span text, const char *word) {
    const size_t length = strlen(word);
    for (; length_of(text) >= length; text.start++) {
        size_t matched = 0;
        while (matched < length && lower_case(text.start[matched]) == word[matched]) {
            matched++;
        }
        if (matched == length) {
            return text.start;
        }
    }
    return NULL;
}

bool sudokuval_has_word(span text) {
    for (const char *at = text.start; at + 1 < text.end; at++) {
        if (is_letter(at[0]) && is_letter(at[1]) && (at[0] != at[1] || at[0] == FOLDED_LETTER)) {
            return true;
        }
    }
    return false;
}

/* FNV-1a. */
uint64_t sudokuval_hash(span bytes) {
    uint64_t hash = 0xCBF29CE484222325U;
    for (const char *at = bytes.start; at < bytes.end; at++) {
        hash = (hash ^ (unsigned char)*at) * 0x100000001B3U;
    }
    return hash;
}
