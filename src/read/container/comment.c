#include "read/container/comment.h"

enum {
    LONGEST_ID = 8
};

bool sudokuval_starts_line_comment(span text) {
    if (!starts_with(text, "#")) {
        return starts_with(text, "//");
    }
    const size_t digits = count_leading(span_from(text, 1), DIGITS);
    return digits == 0 || digits > LONGEST_ID || char_at(text, 1 + digits) == '.';
}

/* An apostrophe opens none. One that is never closed runs to the end of the line. */
static size_t string_size(span text, size_t offset) {
    const char quote = text.at[offset];
    const char before = char_at(text, offset - 1);
    const bool has_prefix = is_one_of(before, "bru") && !is_letter(char_at(text, offset - 2));
    if (quote != '"' && (quote != '\'' || (is_letter(before) && !has_prefix))) {
        return 0;
    }
    size_t end = offset + 1;
    while (end < text.size && text.at[end] != quote && !is_line_end((unsigned char)text.at[end])) {
        end += text.at[end] == '\\' ? 2 : 1;
    }
    return end + 1 - offset;
}

/* The size of the comment, or of its part in this text, that starts or goes on at `offset`. */
static size_t comment_size(comment_state *state, span text, size_t offset) {
    const span rest = span_from(text, offset);
    const char before = (char)(offset > 0 ? text.at[offset - 1] : ' ');
    size_t size = 0;
    if (!state->closer) {
        if (is_one_of(before, " \t\r\n") && sudokuval_starts_line_comment(rest)) {
            while (size < rest.size && !is_line_end((unsigned char)rest.at[size])) {
                size++;
            }
            return size;
        }
        const bool opens_markup = starts_with(rest, "<!--") && is_one_of(before, " \t>");
        if (!opens_markup &&
            !(state->is_code && starts_with(rest, "/*") && is_one_of(before, " \t\n,;{(["))) {
            return 0;
        }
        state->closer = opens_markup ? "-->" : "*/";
        size = 2;
    }
    size += find_text(span_from(rest, size), state->closer);
    if (size < rest.size) {
        size += strlen(state->closer);
        state->closer = NULL;
    }
    return size;
}

/* A space for each character, so that places stay as they are. */
static void append_blanked(comment_state *state, span code, span comment) {
    memcpy(state->copy.at + state->copy.count, code.at, code.size);
    state->copy.count += code.size;
    for (size_t i = 0; i < comment.size; i++) {
        const unsigned char c = (unsigned char)comment.at[i];
        state->copy.at[state->copy.count] = (char)(is_line_end(c) ? c : ' ');
        state->copy.count += (c & 0xC0) != 0x80;
    }
}

static bool may_have_comment(comment_state *state, span text) {
    state->is_code = state->is_code || holds(text, "[") || holds(text, "{") || holds(text, "(");
    return state->closer || holds(text, "#") || holds(text, "/") || holds(text, "<!");
}

span sudokuval_without_comments(comment_state *state, span text, sudokuval_place place,
                                bool *failed) {
    if (!may_have_comment(state, text) || !RESERVE(state->copy, text.size + PADDING, failed)) {
        return text;
    }
    size_t copied = 0;
    for (size_t offset = 0; offset < text.size;) {
        const bool was_open = state->closer != NULL;
        const size_t size = comment_size(state, text, offset);
        if (size == 0) {
            const size_t string = string_size(text, offset);
            offset += string > 0 ? string : 1;
            continue;
        }
        if (state->closer && !was_open) {
            state->start = (sudokuval_place){place.line, place.column + offset};
        }
        append_blanked(state, (span){text.at + copied, offset - copied},
                       (span){text.at + offset, size});
        copied = offset += size;
    }
    append_blanked(state, span_from(text, copied), (span){0});
    memset(state->copy.at + state->copy.count, 0, PADDING);
    text = (span){state->copy.at, state->copy.count};
    state->copy.count = 0;
    return text;
}
