#include "read/container/comment.h"

#include "base/utf8.h"
#include "read/scan/cell.h"

/* The size of a short name that ends in a digit, or else 0. */
static size_t id_size(span text) {
    const size_t letters = is_letter(char_at(text, 0)) ? 1 : 0;
    const size_t size = letters + count_leading(span_from(text, letters), DIGITS);
    const bool starts_board = char_at(text, size) == '.' && is_cell(char_at(text, size + 1));
    if (size > letters && size <= LONGEST_ID && !starts_board) {
        return size;
    }
    return 0;
}

bool sudokuval_is_comment(span text) {
    return starts_with(text, "//") || (starts_with(text, "#") && id_size(span_from(text, 1)) == 0);
}

/* ---- Strings, in which no comment starts ---- */

/* An apostrophe opens none. */
static bool opens_string(span line, size_t offset) {
    const char before = char_before(line, offset);
    const bool is_prefix = is_one_of(before, "bru") && !is_letter(char_before(line, offset - 1));
    return line.at[offset] == '"' || (line.at[offset] == '\'' && (!is_letter(before) || is_prefix));
}

/* The size of one byte, or of a whole string. One that is never closed runs to the line's end. */
static size_t code_size(span line, size_t offset) {
    if (!opens_string(line, offset)) {
        return 1;
    }
    const span rest = span_from(line, offset);
    size_t end = 1;
    while (end < rest.size && rest.at[end] != rest.at[0]) {
        end += rest.at[end] == '\\' ? 2 : 1;
    }
    return smaller(end + 1, rest.size);
}

/* ---- Comments ---- */

static bool follows(span line, size_t offset, const char *set) {
    return offset == 0 || is_one_of(line.at[offset - 1], set);
}

static bool starts_line_comment(span line, size_t offset) {
    const span rest = span_from(line, offset);
    if (!follows(line, offset, " \t") || !sudokuval_is_comment(rest)) {
        return false;
    }
    if (offset <= 1 || !starts_with(rest, "# ")) {
        return true;
    }
    const size_t id = id_size(span_from(rest, 2));
    return id == 0 || !has_at(rest, 2 + id, ":.)"); /* Puzzle # 2: */
}

/* What closes the block comment that starts here, or NULL if none does. */
static const char *closer_of_block(const comment_state *state, span line, size_t offset) {
    const span rest = span_from(line, offset);
    if (starts_with(rest, "<!--") && follows(line, offset, " \t>")) {
        return "-->";
    }
    if (starts_with(rest, "/*") && follows(line, offset, " \t,;{([") && state->is_code) {
        return "*/";
    }
    return NULL;
}

/* How much of the text the open comment takes. */
static size_t continue_block(comment_state *state, span rest) {
    const size_t end = find_text(rest, state->closer);
    if (end == rest.size) {
        return end;
    }
    const size_t size = end + strlen(state->closer);
    state->closer = NULL;
    state->start = (sudokuval_place){0};
    return size;
}

/* The size of the comment, or of its part on this line, that starts or goes on at `offset`. */
static size_t comment_size(comment_state *state, span line, size_t offset, sudokuval_place place) {
    const span rest = span_from(line, offset);
    if (state->closer) {
        return continue_block(state, rest);
    }
    if (starts_line_comment(line, offset)) {
        return rest.size;
    }

    state->closer = closer_of_block(state, line, offset);
    if (!state->closer) {
        return 0;
    }
    const size_t size = 2 + continue_block(state, span_from(rest, 2));
    if (state->closer) {
        state->start = sudokuval_place_after(place, head_of(line, offset));
    }
    return size;
}

/* A space for each character, so that places stay as they are. Returns how many. */
static size_t write_spaces(char *to, span comment) {
    size_t count = 0;
    for (size_t i = 0; i < comment.size; i++) {
        if (!is_continuation(comment.at[i])) {
            to[count++] = ' ';
        }
    }
    return count;
}

span sudokuval_without_comments(comment_state *state, span line, const input *in) {
    state->is_code = state->is_code || holds_any(line, "[{(");
    const bool may_have_one = state->closer || holds_any(line, "#/") || holds(line, "<!");
    if (!may_have_one || !RESERVE(state->copy, line.size + PADDING, in->memory)) {
        return line;
    }

    char *end = state->copy.at;
    for (size_t offset = 0, size = 0; offset < line.size; offset += size) {
        const span rest = span_from(line, offset);
        size = comment_size(state, line, offset, in->place);
        if (size > 0) {
            end += write_spaces(end, head_of(rest, size));
        } else {
            size = code_size(line, offset);
            memcpy(end, rest.at, size);
            end += size;
        }
    }
    memset(end, 0, PADDING);
    return (span){state->copy.at, (size_t)(end - state->copy.at)};
}
