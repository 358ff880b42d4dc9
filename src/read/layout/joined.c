#include "read/layout/joined.h"

#include "read/text/escapes.h"

/* Whether its one escaped line end is its last character. */
static bool is_one_line(span text) {
    for (; (text.start = find(text, ESCAPE)) < text.end; text.start++) {
        if (starts_with(text, "\\n")) {
            return length_of(text) == strlen("\\n");
        }
        text.start += starts_with(text, "\\\\");
    }
    return false;
}

static bool is_more_than_row(span text) {
    return has_word(text) || holds(text, OPENER);
}

/* Reads the string that follows a comma, on the same line or the next. */
static bool read_next_string(source *in, const bracket_token *last, bracket_token *next) {
    if (byte_at(in, last->end) != ',') {
        return false;
    }
    sudokuval_token_at(in, last->end + 1, next);
    if (next->kind == TOKEN_LINE_END) {
        sudokuval_token_at(in, next->end, next);
    }
    const span joint = span_ahead(in, last->end + 1, next->start);
    return next->kind == TOKEN_STRING && byte_at(in, next->start) == '"' &&
           length_of(joint) <= LONGEST_JOINT && only(joint, BLANK | LINE_END);
}

bool sudokuval_join_lines(source *in, bracket_token *string) {
    if (byte_at(in, string->start) != '"') {
        return false;
    }
    bracket_token last = *string;
    classes present = last.present | LINE_END;
    bool is_text = is_more_than_row(text_of(in, &last));
    size_t count = 1;
    for (bracket_token next; is_one_line(text_of(in, &last)) && read_next_string(in, &last, &next);
         last = next, count++) {
        present |= next.present;
        is_text = is_text || is_more_than_row(text_of(in, &next));
    }
    if (count == 1 || (count == 9 && !is_text)) {
        return false;
    }
    string->present = present;
    string->text_end = last.text_end;
    string->end = last.end;
    return true;
}
