#include "read/name.h"

enum {
    MOST_TITLE_WORDS = 5, /* more make a sentence, which may only mention a solution */
    LAST_WORDS = 3        /* of a sentence, that name what follows its colon */
};

static const char *const *const words_by_role[] = {
    [ROLE_BOARD] =
        (const char *const[]){"board", "boards", "grid", "grids", "sudoku", "sudokus", NULL},
    [ROLE_PUZZLE] = (const char *const[]){"puzzle", "puzzles", "quiz", "quizzes", "question",
                                          "questions", "problem", "prompt", "input", "inputs",
                                          "unsolved", "givens", "clues", "initial", NULL},
    [ROLE_OUTPUT] =
        (const char *const[]){"output", "prediction", "predictions", "completion", "response",
                              "reply", "result", "expected", "target", "targets", NULL},
    [ROLE_SOLUTION] = (const char *const[]){"solution", "solutions", "solved", "answer", "answers",
                                            "sol", "soln", NULL},
    [ROLE_REMARK] = (const char *const[]){"mask", "fixed", "notes", "candidates", "count", "id",
                                          "hash", "no", "not", "partially", "multiple", NULL},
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
    name_role found = ROLE_NONE;
    while (name.size > 0) {
        const span word = {name.at, word_size(name)};
        for (name_role role = found + 1; word.size > 1 && role <= ROLE_REMARK; role++) {
            found = is_listed(word, words_by_role[role]) ? role : found;
        }
        name = span_from(name, word.size > 0 ? word.size : 1);
    }
    return found;
}

name_role sudokuval_role_of_words(span words, span rest) {
    size_t count = 0;
    span last_words = words;
    for (size_t i = words.size; i-- > 0 && count <= MOST_TITLE_WORDS;) {
        const char before = char_at(words, i - 1);
        if (is_letter(words.at[i]) && !is_letter(before) && before != '_') {
            last_words = ++count <= LAST_WORDS ? span_from(words, i) : last_words;
        }
    }
    if (count > MOST_TITLE_WORDS &&
        !is_one_of(char_at(rest, count_leading(rest, " *[]\"'")), ":=")) {
        return ROLE_NONE;
    }
    const name_role role = sudokuval_role_of_name(count > MOST_TITLE_WORDS ? last_words : words);
    return role == ROLE_SOLUTION && count > 1 ? ROLE_OUTPUT : role;
}

name_role sudokuval_role_of_title(span words, span rest) {
    rest = span_from(rest, count_leading(rest, " \"'"));
    const bool has_value =
        is_one_of(char_at(rest, 0), ":=") && is_digit(char_at(rest, count_leading(rest, ":= ")));
    return has_value && !holds(rest, ",") ? ROLE_NONE : sudokuval_role_of_words(words, rest);
}

name_role sudokuval_role_within(name_role outer, name_role inner) {
    if (inner == ROLE_NONE) { /* what else a solution holds may be a step towards it */
        return outer == ROLE_SOLUTION ? ROLE_OUTPUT : outer;
    }
    return inner == ROLE_BOARD && outer != ROLE_NONE ? outer : inner;
}

bool sudokuval_promises_solution(span name) {
    static const char *const names[] = {"solution", "solutions", "answer", "answers", NULL};
    return is_listed(name, names);
}

uint32_t sudokuval_hash_name(span name, bool ignores_digits) {
    uint32_t hash = 2166136261U; /* FNV-1a */
    for (size_t i = 0; i < name.size; i++) {
        if (is_letter(name.at[i]) || !ignores_digits) {
            hash = (hash ^ (unsigned char)name.at[i]) * 16777619U;
        }
    }
    return hash;
}
