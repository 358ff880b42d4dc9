#include "read/container/markup.h"

static size_t count_text(span text, const char *wanted) {
    size_t count = 0;
    for (; holds(text, wanted); count++) {
        text = span_from(text, find_text(text, wanted) + 1);
    }
    return count;
}

/* Returns the text from the first element on. */
static span find_root(markup_state *state, span text) {
    while (text.size > 0 && (text.at[0] != '<' || !is_letter(char_at(text, 1)))) {
        text = span_from(text, 1);
    }
    for (size_t i = 1; is_letter(char_at(text, i)) && i + 2 < sizeof state->root_end; i++) {
        memcpy(state->root_end, "</", 2);
        state->root_end[i + 1] = text.at[i];
    }
    return text;
}

static bool closes_root(markup_state *state, span line) {
    if (!*state->root_end) {
        line = find_root(state, line);
        if (char_at(line, find_text(line, ">") - 1) == '/') {
            return true;
        }
    }
    return *state->root_end && holds(span_from(line, find_text(line, state->root_end)), ">");
}

bool sudokuval_follow_markup(markup_state *state, findings *found, span line, sudokuval_place place,
                             size_t boards) {
    line = trim(line, " \t");
    if (state->first_line == 0 &&
        (starts_with(line, "<opensudoku") || (starts_with(line, "<?xml") && place.line == 1))) {
        state->first_line = place.line;
    }
    const bool has_games = starts_with(line, "<") && holds(line, "<game ");
    if (has_games && count_text(line, "data=") > boards) {
        ADD_ERROR(found, FOUND_DAMAGE, TROUBLE_MISSING_BOARD, place,
                  "a game's data holds no board");
    }
    if (state->first_line == 0) {
        return has_games;
    }
    if (closes_root(state, line)) {
        *state = (markup_state){0};
    }
    return true;
}
