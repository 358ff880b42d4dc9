#include "read/container/text.h"

static const size_t LONGEST_ID = 8; /* a longer one may be a board that is commented out */

/* The size of a short name that ends in a digit, or else 0. */
static size_t id_size(span text) {
    const size_t size = is_letter(char_at(text, 0)) +
                        count_leading(span_from(text, is_letter(char_at(text, 0))), DIGITS);
    const bool starts_board = char_at(text, size) == '.' && is_cell(char_at(text, size + 1));
    return size <= LONGEST_ID && is_digit(char_at(text, size - 1)) && !starts_board ? size : 0;
}

bool sudokuval_is_comment(span text) {
    return starts_with(text, "//") || (starts_with(text, "#") && id_size(span_from(text, 1)) == 0);
}

/* An apostrophe opens none. One that is never closed runs to the end of the line. */
static size_t string_size(span line, size_t offset) {
    const char quote = line.at[offset];
    const char before = char_at(line, offset - 1);
    const bool has_prefix = is_one_of(before, "bru") && !is_letter(char_at(line, offset - 2));
    const bool is_string = quote == '"' || (quote == '\'' && (!is_letter(before) || has_prefix));
    size_t end = offset + 1;
    while (is_string && end < line.size && line.at[end] != quote) {
        end += line.at[end] == '\\' ? 2 : 1;
    }
    return is_string ? end + 1 - offset : 0;
}

/* The size of the comment, or of its part on this line, that starts or goes on at `offset`. */
static size_t comment_size(comment_state *state, span line, size_t offset, const input *in) {
    const span rest = span_from(line, offset);
    const char before = (char)(offset > 0 ? line.at[offset - 1] : ' ');
    const size_t start = state->closer ? 0 : 2;
    if (!state->closer && is_one_of(before, " \t") && sudokuval_is_comment(rest)) {
        const size_t id = offset > 1 && starts_with(rest, "# ") ? id_size(span_from(rest, 2)) : 0;
        return id > 0 && has_at(rest, 2 + id, ":.)") ? 0 : rest.size; /* Puzzle # 2: */
    }
    if (!state->closer) {
        const bool opens_markup = starts_with(rest, "<!--") && is_one_of(before, " \t>");
        const bool opens_code = starts_with(rest, "/*") && is_one_of(before, " \t,;{([");
        if (!opens_markup && !(opens_code && state->is_code)) {
            return 0;
        }
        state->closer = opens_markup ? "-->" : "*/";
        state->start = (sudokuval_place){in->place.line, in->place.column + offset};
    }
    const size_t end = start + find_text(span_from(rest, start), state->closer);
    const size_t size = end < rest.size ? end + strlen(state->closer) : end;
    state->closer = end < rest.size ? NULL : state->closer;
    state->start = state->closer ? state->start : (sudokuval_place){0};
    return size;
}

span sudokuval_without_comments(comment_state *state, span line, const input *in) {
    state->is_code = state->is_code || holds(line, "[") || holds(line, "{") || holds(line, "(");
    const bool may_start = holds(line, "#") || holds(line, "/") || holds(line, "<!");
    if ((!may_start && !state->closer) || !RESERVE(state->copy, line.size + PADDING, in->memory)) {
        return line;
    }
    size_t count = 0;
    for (size_t offset = 0; offset < line.size;) {
        const size_t comment = comment_size(state, line, offset, in);
        const size_t size = comment > 0 ? comment : string_size(line, offset);
        const size_t end = smaller(offset + (size > 0 ? size : 1), line.size);
        for (; offset < end; offset++) {
            /* A space for each character, so that places stay as they are. */
            state->copy.at[count] = (char)(comment > 0 ? ' ' : line.at[offset]);
            count += comment == 0 || (line.at[offset] & 0xC0) != 0x80;
        }
    }
    memset(state->copy.at + count, 0, PADDING);
    return (span){state->copy.at, count};
}
