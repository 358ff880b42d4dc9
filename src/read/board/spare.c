#include "read/board/spare.h"

#define TEXT (1 << SPARE_TEXT | 1 << SPARE_UNREAD)
#define SIGN (TEXT | SPARE_HAS_GAP)
#define MARK (TEXT | 1 << SPARE_WORD)
#define NUMBER (MARK | 1 << SPARE_NUMBER)
#define NAME (MARK | SPARE_HAS_NAME)
#define ALPHABET(a)                                                                                \
    [a] = NAME, NAME, NAME, NAME, NAME | SPARE_HAS_E, NAME, NAME, NAME, NAME, NAME, NAME, NAME,    \
    NAME, NAME, NAME, NAME, NAME, NAME, NAME, NAME, NAME, NAME, NAME, MARK, NAME, NAME

/* No separator, quote, bracket or escape, and nothing that starts a comment or a tag. */
// clang-format off
const uint8_t sudokuval_spare_bytes[256] = {
    ['0'] = NUMBER, NUMBER, NUMBER, NUMBER, NUMBER, NUMBER, NUMBER, NUMBER, NUMBER, NUMBER,
    ALPHABET('a'), ALPHABET('A'),
    ['.'] = MARK | SPARE_HAS_DOT, ['-'] = MARK, ['_'] = MARK,
    [' '] = SIGN, [':'] = SIGN, ['!'] = SIGN, ['@'] = SIGN, ['='] = SIGN, ['$'] = SIGN,
};
// clang-format on
