#include "read/text/comments.h"

const char *sudokuval_closing_quote(span text, const char *at) {
    const char quote = *at;
    const char before = (char)(at > text.start ? at[-1] : ' ');
    const bool is_apostrophe = quote == '\'' && in_class(before, LETTER);
    if (is_apostrophe || in_class(before, CELL) || before == '\\') {
        return NULL;
    }
    for (at++; at < text.end; at++) {
        if (*at == quote) {
            return at;
        }
        at += *at == '\\' && at + 1 < text.end;
    }
    return NULL;
}

static const char *find_comment(span text, bool at_number_sign) {
    for (span rest = text; (rest.start = find(rest, HASH | SLASH | QUOTE)) < rest.end;
         rest.start++) {
        if (in_class(*rest.start, QUOTE)) {
            const char *closing = sudokuval_closing_quote(text, rest.start);
            rest.start = closing ? closing : rest.start;
        } else if (rest.start > text.start && in_class(rest.start[-1], BLANK) &&
                   opens_comment(rest) && (at_number_sign || !is_number_sign(rest))) {
            return rest.start - 1;
        }
    }
    return text.end;
}

const char *sudokuval_find_comment(span text) {
    return find_comment(text, true);
}

const char *sudokuval_find_remark(span text) {
    return find_comment(text, false);
}
