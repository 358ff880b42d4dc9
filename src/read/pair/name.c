#include "read/pair/name.h"

static const char *const board_words[] = {"board", "boards", "grid", "grids", "sudoku", NULL};
static const char *const puzzle_words[] = {"puzzle",    "puzzles", "quiz",   "quizzes", "question",
                                           "questions", "problem", "prompt", "input",   "unsolved",
                                           "givens",    "clues",   NULL};
static const char *const output_words[] = {"output", "result", "expected", "target", NULL};
static const char *const reply_words[] = {"prediction", "predictions", "completion", "response",
                                          "reply",      "assistant",   NULL};
/* As keys these hold all sorts of boards, as a notebook's `outputs` do. */
static const char *const plural_titles[] = {"outputs",   "targets", "completions",
                                            "responses", "replies", NULL};

/* A new word for an answer may belong in all three of these. */
static const char *const answer_words[] = {"solution", "solutions", "solved", "answer",
                                           "answers",  "sol",       "soln",   NULL};
static const char *const answer_prefixes[] = {"solution", "solved", NULL}; /* solvedboard */
static const char *const promises[] = {
    "solution",   "solutions",   "answer", "answers",
    "prediction", "predictions", NULL}; /* as a column or key that must hold one */

static const char *const remark_words[] = {"mask",  "notes",   "candidates", "regions",  "boxes",
                                           "count", "id",      "hash",       "step",     "steps",
                                           "path",  "history", "reasoning",  "thinking", NULL};
static const char *const negations[] = {"no",     "not",    "partial", "partially", "multiple",
                                        "cannot", "unable", "failed",  NULL};

/* ---- One word ---- */

/* A word ends at any other character, or where camelCase starts the next. */
static span first_word(span text) {
    size_t size = 0;
    while (is_letter(char_at(text, size)) &&
           (size == 0 || text.at[size] >= 'a' || text.at[size - 1] < 'a')) {
        size++;
    }
    return head_of(text, size);
}

static bool has_answer_prefix(span word) {
    for (const char *const *prefix = answer_prefixes; *prefix; prefix++) {
        if (same_name(head_of(word, strlen(*prefix)), span_of(*prefix))) {
            return true;
        }
    }
    return false;
}

static name_role role_of_word(span word, bool is_of_field) {
    if (is_listed(word, answer_words)) {
        return ROLE_JUST_ANSWER;
    }
    if (has_answer_prefix(word)) {
        return ROLE_ANSWER;
    }
    if (is_listed(word, reply_words)) {
        return is_of_field ? ROLE_JUST_ANSWER : ROLE_OUTPUT;
    }
    if (is_listed(word, output_words) || (!is_of_field && is_listed(word, plural_titles))) {
        return ROLE_OUTPUT;
    }
    if (is_listed(word, puzzle_words)) {
        return ROLE_PUZZLE;
    }
    if (is_listed(word, board_words)) {
        return ROLE_BOARD;
    }
    return is_listed(word, remark_words) ? ROLE_REMARK : ROLE_NONE;
}

/* ---- Several ---- */

/* What the words so far say. */
typedef struct {
    name_role role;
    size_t words;
    bool has_number; /* since the last answer word */
    bool denies_answer;
} name_reading;

/* An answer word outranks a remark before it, and a remark after it cancels it unless a number
 * stands between: `step_by_step_solution` and `Solved in 12 steps` name answers, but
 * `solution_count` does not. */
static void add_word(name_reading *name, name_role word) {

    if (has_answer_word(word)) {
        name->has_number = false;
    }
    const bool is_figure = word == ROLE_REMARK && has_answer_word(name->role) && name->has_number;
    const bool outranks = word > name->role || (has_answer_word(word) && name->role == ROLE_REMARK);
    if (outranks && !is_figure) {
        name->role = word;
    }
}

/* The "no" of `Puzzle no. 3` is none. */
static bool is_negation(span word, span rest) {
    return (is_listed(word, negations) || starts_with(rest, "'t")) &&
           !has_at(trim_start(rest, " ._#"), 0, DIGITS);
}

static name_reading read_name(span rest, bool is_of_field) {
    name_reading name = {.role = ROLE_NONE};
    bool is_negated = false;
    while (rest.size > 0) {
        const span word = first_word(rest);
        if (word.size == 0) {
            name.has_number = name.has_number || is_digit(rest.at[0]);
            rest = span_from(rest, 1);
            continue;
        }

        rest = span_from(rest, word.size);
        name.words++;
        is_negated = is_negated || is_negation(word, rest);
        const name_role role = role_of_word(word, is_of_field);
        if (!is_negated) {
            add_word(&name, role);
        } else if (has_answer_word(role)) {
            name.denies_answer = true;
        }
    }

    if (name.role == ROLE_JUST_ANSWER && name.words > 1) {
        name.role = ROLE_ANSWER;
    }
    return name;
}

name_role sudokuval_role_of_name(span name) {
    return read_name(name, false).role;
}

bool sudokuval_denies_answer(span name) {
    return read_name(name, false).denies_answer;
}

name_role sudokuval_role_of_field(span name) {
    return read_name(name, true).role;
}

name_role sudokuval_role_of_speaker(span role) {
    if (same_name(role, span_of("user"))) {
        return ROLE_PUZZLE;
    }
    return sudokuval_role_of_field(role);
}

bool sudokuval_promises_answer(span name) {

    return is_listed(name, promises);
}

uint32_t sudokuval_hash_name(span name, bool ignores_digits) {
    uint32_t hash = 2166136261U; /* FNV-1a */
    for (size_t i = 0; i < name.size; i++) {
        if (is_letter(name.at[i]) || !ignores_digits) {
            hash = (hash ^ (uint8_t)name.at[i]) * 16777619U;
        }
    }
    return hash;
}
