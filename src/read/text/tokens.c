#include "read/text/tokens.h"

#include "core/block.h"

enum {
    PUNCTUATION = BLANK | COMMA | SEMICOLON | OPENER | CLOSER | LINE_END,
    LONGEST_STRING_PREFIX = 2 /* as in rb"..." */
};

static character fold_wide(source *in, size_t index) {
    character next = sudokuval_character_at(in, index);
    next.folded = (char)(next.code == BYTE_ORDER_MARK ? ' ' : next.folded);
    return next;
}

/* The character that starts with `byte`. */
ALWAYS_INLINE character fold(source *in, size_t index, char byte) {
    return in_class(byte, UNFOLDED) ? fold_wide(in, index) : (character){.size = 1, .folded = byte};
}

/* For a token that reached `end`: its own kind, unless the bytes stopped there before their time.
 */
static token_kind unless_stopped(source *in, size_t end, token_kind kind) {
    if (byte_at(in, end) != '\0' || sudokuval_stop_at(in, end) == STOP_END) {
        return kind;
    }
    return sudokuval_stop_at(in, end) == STOP_TOO_FAR ? TOKEN_TOO_LONG : TOKEN_END;
}

/* Passes over blocks of a string that are printable, with no closing quote and no escape but \n. Of
 * their classes, only OPENER and ESCAPE matter. */
static size_t skip_ordinary(const source *in, size_t index, bracket_token *string) {
    block openers = {0};
    block escaping = {0};
    for (const size_t end = visible_size(in); index + BLOCK_SIZE < end; index += BLOCK_SIZE) {
        const block bytes = load_block(in->unread.start + index);
        const block before_n = equal_to(load_block(in->unread.start + index + 1), 'n');
        const block backslashes = equal_to(bytes, '\\');
        if (!is_zero(~between(bytes, ' ', '~') | equal_to(bytes, string->first) |
                     (backslashes & ~before_n))) {
            break;
        }
        openers |= equal_to(bytes, '(') | equal_to(bytes, '[') | equal_to(bytes, '{');
        escaping |= backslashes | between(bytes, '%', '&');
    }
    string->present |= (is_zero(openers) ? 0 : OPENER) | (is_zero(escaping) ? 0 : ESCAPE);
    return index;
}

/* Only a string that opens with a curly quote may close with one. */
void sudokuval_finish_string(source *in, bracket_token *opened, bool curly) {
    const classes stops = QUOTE | ESCAPE | (curly ? UNFOLDED : 0);
    size_t at = opened->text_start;
    for (;;) {
        at = sudokuval_find_ahead(in, skip_ordinary(in, at, opened), stops, &opened->present);
        const char byte = byte_at(in, at);
        const character next = fold(in, at, byte);
        if (in_class(byte, LINE_END)) {
            opened->kind = unless_stopped(in, at, TOKEN_CUT_STRING);
            opened->text_end = opened->end = at;
            return;
        }
        opened->present |= classes_of(byte);
        if (next.folded == opened->first) {
            opened->kind = TOKEN_STRING;
            opened->text_end = at;
            opened->end = at + next.size;
            return;
        }
        at += next.size;
        at += byte == '\\' && in_class(byte_at(in, at), QUOTE | ESCAPE);
    }
}

static void read_string(source *in, bracket_token *next, size_t quote_index, character quote) {
    next->first = quote.folded;
    next->present |= quote.size > 1 ? UNFOLDED : QUOTE;
    next->text_start = quote_index + quote.size;
    sudokuval_finish_string(in, next, quote.size > 1);
}

/* Letters that only say what sort of string follows: b"...", r'...'. */
static bool is_string_prefix(span word) {
    const bool short_enough = length_of(word) <= LONGEST_STRING_PREFIX;
    while (take_one_of(&word, "bBfFrRuUL@$")) {
    }
    return short_enough && is_empty(word);
}

/* A URL keeps its : and =, and a name its ::. */
static void read_word(source *in, bracket_token *next) {
    const classes stops = PUNCTUATION | COLON | EQUALS | QUOTE | HASH | UNFOLDED;
    bool is_url = false;
    size_t at = next->start;
    for (;;) {
        at = sudokuval_find_ahead(in, at, stops, &next->present);
        const character c = fold(in, at, byte_at(in, at));
        if (in_class(c.folded, PUNCTUATION)) {
            break;
        }
        if ((c.folded == '"' || c.folded == '\'') &&
            is_string_prefix(span_ahead(in, next->start, at))) {
            read_string(in, next, at, c);
            return;
        }
        is_url = is_url || sudokuval_is_ahead(in, at, "://");
        const bool is_scope = sudokuval_is_ahead(in, at, "::");
        if (c.folded == '"' || sudokuval_is_ahead(in, at, "# ") ||
            (in_class(c.folded, COLON | EQUALS) && !is_url && !is_scope)) {
            break;
        }
        next->present |= classes_of(byte_at(in, at));
        at += is_scope ? 2 : c.size;
    }
    const bool has_escape =
        (next->present & ESCAPE) && contains(span_ahead(in, next->start, at), '\\');
    next->kind = unless_stopped(in, at, has_escape ? TOKEN_STRAY_ESCAPE : TOKEN_WORD);
    next->text_end = next->end = at;
}

static void read_line_comment(source *in, bracket_token *next) {
    next->end = sudokuval_find_ahead(in, next->start, 0, &next->present);
    next->kind = unless_stopped(in, next->end, TOKEN_COMMENT);
}

static void read_block_comment(source *in, bracket_token *next) {
    size_t at = next->start + 2;
    while (byte_at(in, at) != '\0' && !sudokuval_is_ahead(in, at, "*/")) {
        next->present |= classes_of(byte_at(in, at++));
    }
    const bool closed = byte_at(in, at) != '\0';
    next->kind = closed ? TOKEN_COMMENT : unless_stopped(in, at, TOKEN_CUT_COMMENT);
    next->end = closed ? at + 2 : at;
}

static void read_line_end(source *in, bracket_token *next) {
    next->kind = TOKEN_LINE_END;
    next->present |= LINE_END;
    next->end += next->first == '\r' && byte_at(in, next->end) == '\n';
}

void sudokuval_token_at(source *in, size_t index, bracket_token *next) {
    next->present = 0;
    character first;
    for (;; index += first.size) {
        const char byte = byte_at(in, index);
        first = fold(in, index, byte);
        /* A backslash may carry the line on. */
        if (!in_class(first.folded, BLANK) &&
            (byte != '\\' || !in_class(byte_at(in, index + 1), LINE_END))) {
            break;
        }
        next->present |= classes_of(byte);
    }
    next->first = first.folded;
    next->start = next->text_start = next->text_end = index;
    next->end = index + 1;

    switch (first.folded) {
    case '[':
    case '{':
    case '(':
        next->kind = TOKEN_OPEN;
        break;
    case ']':
    case '}':
    case ')':
        next->kind = TOKEN_CLOSE;
        break;
    case ',':
    case ';':
        next->kind = TOKEN_COMMA;
        break;
    case ':':
    case '=':
        next->kind = TOKEN_SIGN;
        next->end = end_of_sign(in, index, first.folded);
        break;
    case '"':
    case '\'':
        read_string(in, next, index, first);
        break;
    case '\n':
    case '\r':
        read_line_end(in, next);
        break;
    case '\0':
        next->kind = unless_stopped(in, index, TOKEN_END);
        next->end = index;
        break;
    default:
        if (first.folded == '#' || (first.folded == '/' && byte_at(in, index + 1) == '/')) {
            read_line_comment(in, next);
        } else if (first.folded == '/' && byte_at(in, index + 1) == '*') {
            read_block_comment(in, next);
        } else {
            read_word(in, next);
        }
    }
}
