#include "read/finding/name.h"

static const size_t MOST_TITLE_WORDS = 5; /* more make a sentence, which may just mention one */

static const char *const words_by_role[][13] = {
    [ROLE_BOARD] = {"board", "boards", "grid", "grids", "sudoku"},
    [ROLE_PUZZLE] = {"puzzle", "puzzles", "quiz", "quizzes", "question", "questions", "problem",
                     "prompt", "input", "unsolved", "givens", "clues", NULL},
    [ROLE_OUTPUT] = {"output", "prediction", "predictions", "completion", "response", "reply",
                     "result", "expected", "target"},
    [ROLE_SOLUTION] = {"solved", "answer", "answers", "sol", "soln"},
    [ROLE_REMARK] = {"mask", "notes", "candidates", "regions", "boxes", "count", "id", "hash",
                     "step", "steps", "path", "history", NULL},
};

/* A word ends at any other character, or where camelCase starts the next. */
static size_t word_size(span text) {
    size_t size = 0;
    while (is_letter(char_at(text, size)) &&
           (size == 0 || text.at[size] >= 'a' || text.at[size - 1] < 'a')) {
        size++;
    }
    return size;
}

name_role sudokuval_role_of_name(span name) {
    static const char *const negations[] = {"no", "not", "partial", "partially", "multiple", NULL};
    name_role found = ROLE_NONE;
    for (span word; name.size > 0; name = span_from(name, word.size > 0 ? word.size : 1)) {
        word = (span){name.at, word_size(name)};
        const bool is_negation = word.size < name.size && is_listed(word, negations);
        const bool is_figure = has_at(name, 0, " (") && has_at(name, 1, DIGITS);
        if (is_negation || (is_figure && found == ROLE_SOLUTION)) { /* "Solved in 12 steps" */
            break;
        }
        const bool is_compound =
            word.size >= 8 && (same_name((span){word.at, 8}, span_of("solution")) ||
                               same_name((span){word.at, 6}, span_of("solved")));
        found = is_compound && found < ROLE_SOLUTION ? ROLE_SOLUTION : found;
        for (name_role role = found + 1; word.size > 1 && role <= ROLE_REMARK; role++) {
            found = is_listed(word, words_by_role[role]) ? role : found;
        }
    }
    return found;
}

name_role sudokuval_role_of_words(span words, span rest) {
    size_t count = 0;
    for (size_t i = 0; i < words.size && count <= MOST_TITLE_WORDS; i++) {
        count += is_letter(words.at[i]) && !is_letter(char_at(words, i - 1)) &&
                 char_at(words, i - 1) != '_';
    }
    const bool introduces = has_at(rest, count_leading(rest, " *[]\"'"), ":=");
    const bool is_title = count <= MOST_TITLE_WORDS || introduces;
    const name_role role = is_title ? sudokuval_role_of_name(words) : ROLE_NONE;
    return role == ROLE_SOLUTION && count > 1 ? ROLE_OUTPUT : role;
}

name_role sudokuval_role_of_title(span words, span rest, name_role above) {
    const span value = span_from(words, find_text(words, ":"));
    const span after = value.size > 0 ? value : rest;
    const bool has_value =
        has_at(after, 0, ":=") && has_at(after, count_leading(after, ":= "), DIGITS);
    const name_role role = sudokuval_role_of_words(words, rest);
    const bool tells_of_solving = role == ROLE_OUTPUT && above < role && holds(words, " ");
    const bool is_no_title = role == ROLE_NONE && (words.size == 0 || starts_with(rest, ">"));
    return is_no_title || (has_value && !tells_of_solving) ? above : role;
}

name_role sudokuval_role_within(name_role outer, name_role inner) {
    if (inner == ROLE_NONE) { /* what else a solution holds may be a step towards it */
        return outer == ROLE_SOLUTION ? ROLE_OUTPUT : outer;
    }
    return inner == ROLE_BOARD && outer != ROLE_NONE ? outer : inner;
}

uint32_t sudokuval_hash_name(span name, bool ignores_digits) {
    uint32_t hash = 2166136261U; /* FNV-1a */
    for (size_t i = 0; i < name.size; i++) {
        const uint8_t byte = (uint8_t)name.at[i];
        hash = is_letter(byte) || !ignores_digits ? (hash ^ byte) * 16777619U : hash;
    }
    return hash;
}
