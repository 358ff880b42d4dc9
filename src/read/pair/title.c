#include "read/pair/title.h"

static const size_t MOST_TITLE_WORDS = 5; /* more make a sentence, which may just mention a name */

/* ---- Kinds of line ---- */

static bool is_sentence(worded_line text) {
    if (has_at(trim_start(text.rest, " *[]\"'"), 0, ":=") || holds(text.words, "=")) {
        return false; /* it introduces what follows */
    }
    size_t words = 0;
    char before = ' ';
    for (size_t i = 0; i < text.words.size && words <= MOST_TITLE_WORDS; i++) {
        if (is_letter(text.words.at[i]) && !is_letter(before) && before != '_') {
            words++;
        }
        before = text.words.at[i];
    }
    return words > MOST_TITLE_WORDS;
}

/* In prose, a space stands before a bracket. */
static bool is_code(span line) {
    for (size_t i = 0; i < line.size; i++) {
        if (has_at(line, i, "={") || (has_at(line, i, "([") && is_letter(char_before(line, i)))) {
            return true;
        }
    }
    return false;
}

/* A call or the head of a function, which does not lead up to a board. */
static bool is_statement(span line) {
    return last_of(trim(line, " \t:;{")) == ')' && is_code(line);
}

/* `Solutions: 1` or `time=0.5`. */
static bool has_value(worded_line text) {
    span sign = span_from(text.words, find_text(text.words, ":"));
    if (sign.size == 0) {
        sign = text.rest;
    }
    return has_at(sign, 0, ":=") && has_at(trim_start(sign, ":= "), 0, DIGITS);
}

/* ---- Names ---- */

static name_role role_of_words(const title_state *title, worded_line text) {
    if (text.words.size == 0 || is_sentence(text)) {
        return ROLE_NONE;
    }
    const name_role role = sudokuval_role_of_name(text.words);
    if (has_answer_word(role) && title->has_code && is_code(text.line)) {
        return ROLE_BOARD; /* programs reuse names, so it may answer anything */
    }
    return role;
}

/* A name with its value is no title, unless it tells of solving: `Solved! time=0.5`. */
static name_role role_as_title(const title_state *title, worded_line text) {
    const name_role role = role_of_words(title, text);
    if (role == ROLE_NONE || is_statement(text.line)) {
        return ROLE_NONE;
    }
    const bool tells_of_solving =
        has_answer_word(role) && holds(text.words, " ") && !has_answer_word(title->role);
    return has_value(text) && !tells_of_solving ? ROLE_NONE : role;
}

void sudokuval_read_title(title_state *title, worded_line text) {
    const name_role role = role_as_title(title, text);
    if (role != ROLE_NONE) {
        title->role = role;
    }
}

void sudokuval_read_text(title_state *title, worded_line text) {
    if (text.words.size == 0) {
        return;
    }
    const name_role role = role_as_title(title, text);
    const bool has_bracket = holds_any(text.line, "([{");
    const bool is_denied = has_answer_word(title->role) && sudokuval_denies_answer(text.words);
    if (role != ROLE_NONE || has_bracket || is_denied) {
        title->role = role;
    }
    title->has_code = title->has_code || has_bracket;
}

name_role sudokuval_label_of(const title_state *title, worded_line text) {
    const name_role own = role_of_words(title, text);
    if (own == ROLE_NONE) {
        return title->role;
    }
    return role_within(title->role, own);
}
