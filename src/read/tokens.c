/* The tokens that JSON shares with arrays as Python, numpy, Ruby and C write them. It streams from
 * the source, since JSON on one line may be of any length. */
#include "read/tokens.h"

/* The byte after the next one, which is not a line end. */
static char peek_second(source *input) {
    if (length_of(input->unread) < 2) {
        sudokuval_fill(input);
    }
    return input->unread.start[1];
}

static void skip_block_comment(source *input) {
    step(input);
    step(input);
    for (char last = '\0', next = peek(input); next != '\0'; last = next, next = peek(input)) {
        step(input);
        if (last == '*' && next == '/') {
            return;
        }
    }
}

/* Passes over white space and comments, and returns the character after them. */
static char skip_space(source *input, bool nested) {
    for (;;) {
        const char next = peek(input);
        if (is(next, BLANK) || (next == '\n' && nested)) {
            step(input);
        } else if (next == '#' || (next == '/' && peek_second(input) == '/')) {
            sudokuval_skip_line(input);
        } else if (next == '/' && peek_second(input) == '*') {
            skip_block_comment(input);
        } else {
            return next;
        }
    }
}

enum {
    ENDS_BARE_WORD = BLANK | COMMA | SEMICOLON | COLON | OPENER | CLOSER | HASH
};

static size_t keep(bracket_token *next, size_t size, span bytes) {
    const size_t kept =
        length_of(bytes) < TOKEN_LIMIT - size ? length_of(bytes) : TOKEN_LIMIT - size;
    memcpy(next->bytes + size, bytes.start, kept);
    return size + kept;
}

/* Takes characters up to the closing quote, or with none, to the end of a bare word. */
static void take_text(source *input, char closing_quote, bracket_token *next) {
    const sudokuval_place place = input->place;
    size_t size = 0;
    for (bool escaped = false;;) {
        if (!escaped) {
            size = keep(next, size,
                        sudokuval_take_plain(input, closing_quote ? QUOTE : ENDS_BARE_WORD));
        }
        const character c = sudokuval_peek(input);
        const bool ends = closing_quote ? c.folded == closing_quote && !escaped
                                        : is(c.folded, ENDS_BARE_WORD) || c.folded == '=';
        if (ends || c.folded == '\0' || c.folded == '\n') {
            break;
        }
        size = keep(next, size, (span){input->unread.start, input->unread.start + c.size});
        escaped = !escaped && c.folded == '\\';
        sudokuval_step(input, c);
    }
    next->text = sudokuval_fold((span){next->bytes, next->bytes + size}, place, next->folded);
}

/* An escape becomes a space and what it stands for, so that columns stay true. */
static void unescape(bracket_token *next) {
    static const char escapes[] = "nrt/\"\\";
    static const char meanings[] = "\n \t/\"\\";
    const span text = next->text.text;
    char *at = next->folded + (text.start - next->folded);
    for (; at + 1 < text.end; at++) {
        const char *escape = *at == '\\' ? strchr(escapes, at[1]) : NULL;
        if (escape) {
            *at++ = ' ';
            *at = meanings[escape - escapes];
        }
    }
    next->text = sudokuval_part_of(&next->text, text);
}

static token_kind take_string(source *input, bracket_token *next) {
    const char closing_quote = peek(input);
    step(input);
    take_text(input, closing_quote, next);
    if (peek(input) != closing_quote) {
        return peek(input) == '\n' || at_clean_end(input) ? TOKEN_BROKEN_STRING : TOKEN_END;
    }
    step(input);
    if (memchr(next->text.text.start, '\\', length_of(next->text.text))) {
        unescape(next);
    }
    return TOKEN_STRING;
}

static token_kind take_bare_word(source *input, bracket_token *next) {
    take_text(input, '\0', next);
    const char after = peek(input);
    /* A name that touches a bracket only says what sort it is: array(, vec![, %w[. */
    if (is(after, OPENER) && !is(*next->text.text.start, DIGIT)) {
        next->bracket = after;
        step(input);
        return after == '(' ? TOKEN_CALL : TOKEN_OPEN;
    }
    return after == '\0' && !at_clean_end(input) ? TOKEN_END : TOKEN_BARE;
}

static bool take_key_sign(source *input, bool nested) {
    const char sign = skip_space(input, nested);
    if (sign != ':' && sign != '=') {
        return false;
    }
    step(input);
    if (sign == '=' && peek(input) == '>') {
        step(input);
    }
    return true;
}

static token_kind punctuation(char sign) {
    if (is(sign, OPENER | CLOSER)) {
        return is(sign, OPENER) ? TOKEN_OPEN : TOKEN_CLOSE;
    }
    return sign == '\n' ? TOKEN_LINE_END : TOKEN_COMMA;
}

void sudokuval_next_token(source *input, bool nested, bracket_token *next) {
    while (take_key_sign(input, nested)) {
        /* One with no key before it, as in Ruby's :symbol, means nothing. */
    }
    const char first = peek(input);
    next->place = input->place;
    next->bracket = first;
    if (first == '\0') {
        next->kind = TOKEN_END;
    } else if (is(first, OPENER | CLOSER | COMMA | SEMICOLON) || first == '\n') {
        next->kind = punctuation(first);
        step(input);
    } else {
        next->kind =
            first == '"' || first == '\'' ? take_string(input, next) : take_bare_word(input, next);
        if ((next->kind == TOKEN_STRING || next->kind == TOKEN_BARE) &&
            take_key_sign(input, nested)) {
            next->kind = TOKEN_KEY;
        }
    }
}
