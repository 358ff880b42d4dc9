#include "read/name.h"

enum {
    MOST_TITLE_WORDS = 5 /* more make a sentence, which may only mention a solution */
};

static const char *const *const words_by_role[] = {
    [ROLE_BOARD] = (const char *const[]){"board", "boards", "grid", "grids", "sudoku", NULL},
    [ROLE_PUZZLE] =
        (const char *const[]){"puzzle", "puzzles", "quiz", "quizzes", "question", "questions",
                              "problem", "prompt", "input", "unsolved", "givens", "clues", NULL},
    [ROLE_OUTPUT] =
        (const char *const[]){"output", "prediction", "predictions", "completion", "response",
                              "reply", "result", "expected", "target", NULL},
    [ROLE_SOLUTION] = (const char *const[]){"solved", "answer", "answers", "sol", "soln", NULL},
    [ROLE_REMARK] =
        (const char *const[]){"mask", "notes", "candidates", "regions", "boxes", "count", "id",
                              "hash", "step", "steps", "path", "history", NULL},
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
        if (word.size < name.size && is_listed(word, negations)) {
            break;
        }
        const bool is_compound =
            word.size >= 8 && (same_name((span){word.at, 8}, span_of("solution")) ||
                               same_name((span){word.at, 6}, span_of("solved")));
        for (name_role role = found + 1; word.size > 1 && role <= ROLE_REMARK; role++) {
            found = is_listed(word, words_by_role[role]) || (is_compound && role == ROLE_SOLUTION)
                        ? role
                        : found;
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
    const bool introduces = is_one_of(char_at(rest, count_leading(rest, " *[]\"'")), ":=");
    const name_role role =
        count <= MOST_TITLE_WORDS || introduces ? sudokuval_role_of_name(words) : ROLE_NONE;
    return role == ROLE_SOLUTION && count > 1 ? ROLE_OUTPUT : role;
}

name_role sudokuval_role_of_title(span words, span rest, name_role above) {
    const span value = span_from(words, find_text(words, ":"));
    const span after = value.size > 0 ? value : rest;
    const bool has_value =
        is_one_of(char_at(after, 0), ":=") && is_digit(char_at(after, count_leading(after, ":= ")));
    const name_role role = has_value ? ROLE_NONE : sudokuval_role_of_words(words, rest);
    return role == ROLE_NONE && (has_value || words.size == 0 || starts_with(rest, ">")) ? above
                                                                                         : role;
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
        hash = is_letter(name.at[i]) || !ignores_digits ? (hash ^ (uint8_t)name.at[i]) * 16777619U
                                                        : hash;
    }
    return hash;
}
