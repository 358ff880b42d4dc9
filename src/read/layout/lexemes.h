/* Tokens as the grammar of brackets needs them.
 *
 * - A string or a word with a sign after it is a key.
 * - Words that are no values run together into a phrase.
 * - Words straight before a bracket only say what sort it is: array(, vec![, new int[]{. */
#ifndef SUDOKUVAL_LAYOUT_LEXEMES_H
#define SUDOKUVAL_LAYOUT_LEXEMES_H

#include "read/text/tokens.h"

typedef enum {
    WORD_VALUE, /* a cell or a number */
    WORD_NAME,
    WORD_PHRASE
} word_kind;

typedef struct {
    bracket_token raw; /* its `end` is past a key's sign, and its `start` at a bracket itself */
    word_kind word;
    char key_sign; /* '\0' unless it is a key */
    bool is_named; /* an opening bracket has words before it */
} lexeme;

void sudokuval_lexeme_at(source *in, size_t index, lexeme *next);

#endif
