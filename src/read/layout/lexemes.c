#include "read/layout/lexemes.h"

#include "read/board/cells.h"

enum {
    LONGEST_DIMENSION = 2 /* the digits in int[81] */
};

/* The index after any dimensions, such as [] or [9][9]. */
static size_t after_dimensions(source *in, size_t index) {
    while (byte_at(in, index) == '[') {
        size_t end = index + 1;
        while (end <= index + LONGEST_DIMENSION && in_class(byte_at(in, end), DIGIT)) {
            end++;
        }
        if (byte_at(in, end) != ']') {
            break;
        }
        index = end + 1;
    }
    return index;
}

/* A word outside ASCII may be a full-width digit. */
static bool is_value(const source *in, const bracket_token *word) {
    span text = text_of(in, word);
    if (only(text, CELL) || sudokuval_symbol_of(text) != SYMBOL_BAD) {
        return true;
    }
    take_one_of(&text, "+-.");
    return in_class(word->first, DIGIT) || starts_in(text, DIGIT);
}

static void join(bracket_token *phrase, const bracket_token *more) {
    phrase->present |= more->present;
    phrase->text_end = phrase->end = more->end;
}

static void read_phrase(source *in, lexeme *next) {
    bracket_token *phrase = &next->raw;
    for (;;) {
        const size_t dimensions = after_dimensions(in, phrase->end);
        bracket_token more;
        sudokuval_token_at(in, dimensions, &more);
        if (more.kind != TOKEN_OPEN && dimensions > phrase->end) {
            sudokuval_token_at(in, phrase->end, &more);
        }
        if (more.kind == TOKEN_OPEN && more.start - phrase->start < NEAR_CELLS) {
            more.present |= phrase->present;
            *next = (lexeme){.raw = more, .is_named = true};
            return;
        }
        if (more.kind != TOKEN_WORD) {
            return;
        }
        join(phrase, &more);
        next->word = WORD_PHRASE;
    }
}

/* JSON may put the sign on a later line. */
static void read_key_sign(source *in, lexeme *next) {
    bracket_token *key = &next->raw;
    const classes between = key->kind == TOKEN_STRING ? BLANK | LINE_END : BLANK;
    size_t at = key->end;
    classes present = 0;
    char sign = byte_at(in, at);
    for (; sign != '\0' && in_class(sign, between); sign = byte_at(in, ++at)) {
        present |= classes_of(sign);
    }
    if (in_class(sign, COLON | EQUALS)) {
        key->present |= present;
        key->end = end_of_sign(in, at, sign);
        next->key_sign = (char)(key->end - at == 2 ? ':' : sign);
    }
}

/* A type may start with its dimensions: []int{. */
static void skip_leading_dimensions(source *in, lexeme *next) {
    const size_t after = after_dimensions(in, next->raw.start);
    if (after > next->raw.start && in_class(byte_at(in, after), LETTER)) {
        lexeme typed = {0};
        sudokuval_token_at(in, after, &typed.raw);
        if (typed.raw.kind == TOKEN_WORD) {
            read_phrase(in, &typed);
        }
        if (typed.is_named) {
            typed.raw.present |= next->raw.present;
            *next = typed;
        }
    }
}

void sudokuval_lexeme_at(source *in, size_t index, lexeme *next) {
    next->word = WORD_VALUE;
    next->key_sign = '\0';
    next->is_named = false;
    sudokuval_token_at(in, index, &next->raw);
    if (next->raw.kind == TOKEN_OPEN) {
        skip_leading_dimensions(in, next);
    } else if (next->raw.kind == TOKEN_WORD && equals(text_of(in, &next->raw), "+")) {
        next->raw.kind = TOKEN_COMMA; /* it joins strings, which are then rows */
    } else if (next->raw.kind == TOKEN_WORD && !is_value(in, &next->raw)) {
        next->word = WORD_NAME;
        read_phrase(in, next);
    }
    if (next->raw.kind == TOKEN_WORD || next->raw.kind == TOKEN_STRING) {
        read_key_sign(in, next);
    }
}
