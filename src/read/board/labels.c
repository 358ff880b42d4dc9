#include "read/board/labels.h"

enum {
    LONGEST_PREFIX = 12,
    LONGEST_NUMBER = 3
};

static bool names_column(span prefix) {
    static const char *const words[] = {"col", "box", "block"};
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        if (sudokuval_search_for(prefix, words[i]) == prefix.start) {
            return true;
        }
    }
    return length_of(prefix) == 1 && lower_case(*prefix.start) == 'c';
}

static bool take_index(span *rest, label *taken) {
    const span number = take_all(rest, DIGIT);
    taken->index = 0;
    for (const char *at = number.start; at < number.end && at < number.start + LONGEST_NUMBER;
         at++) {
        taken->index = 10 * taken->index + (unsigned)(*at - '0');
    }
    if (!is_empty(number)) {
        return length_of(number) <= LONGEST_NUMBER;
    }
    const char letter = lower_case(take_one_of(rest, "ABCDEFGHIabcdefghi"));
    taken->index = (unsigned)(letter - 'a' + 1);
    taken->style = mix(taken->style, 'A');
    return letter != '\0';
}

/* Takes the punctuation that ends a label, and returns whether the label may end here. */
static bool take_ending(span *rest) {
    const char *start = rest->start;
    rest->start += starts_with(*rest, ",]") || starts_with(*rest, ". ") ? 1 : 0;
    while (take_one_of(rest, "])\"':") || starts_with(*rest, "**")) {
        rest->start += starts_with(*rest, "**") ? 2 : 0;
    }
    return rest->start > start || is_empty(*rest) || starts_in(*rest, CELL_SEPARATORS | SPACE);
}

bool sudokuval_take_label(span *rest, label *taken) {
    span text = *rest;
    text.start += starts_with(text, "**") ? 2 : 0;
    take_one_of(&text, "[(\"'");
    span prefix = take_all(&text, LETTER);
    if (length_of(prefix) == 1 && !starts_in(text, DIGIT) && !starts_with(text, "_")) {
        text.start = prefix.end = prefix.start; /* the letter is the label itself */
    } else if (!is_empty(prefix)) {
        take_one_of(&text, " _");
    }
    taken->style = sudokuval_hash(prefix);
    taken->of_column = names_column(prefix);
    if (length_of(prefix) > LONGEST_PREFIX || !take_index(&text, taken) || !take_ending(&text)) {
        return false;
    }
    *rest = text;
    return true;
}

/* r1c1 to r9c9, which count up in reading order. */
static bool is_cell_name(span text, label *found) {
    const char *name = text.start;
    if (length_of(text) != 4 || lower_case(name[0]) != 'r' || !in_class(name[1], DIGIT) ||
        lower_case(name[2]) != 'c' || !in_class(name[3], DIGIT)) {
        return false;
    }
    *found = (label){.index = (unsigned)(9 * (name[1] - '0') + name[3] - '0')};
    return true;
}

bool sudokuval_is_label(span text, label *found) {
    return is_cell_name(text, found) || (sudokuval_take_label(&text, found) && is_empty(text));
}

static bool is_nine_labels(span text) {
    const classes between = CELL_SEPARATORS | SPACE | OPENER;
    label last = {0};
    for (size_t column = 0; column < 9; column++) {
        label next;
        take_all(&text, between);
        if (!sudokuval_take_label(&text, &next) ||
            !(column == 0 ? starts_series(next) : follows(last, next))) {
            return false;
        }
        last = next;
    }
    return only(text, between);
}

bool sudokuval_is_label_line(span text) {
    if (length_of(text) < strlen("1 2 3 4 5 6 7 8 9")) {
        return false;
    }
    span after_corner = text;
    span corner;
    label unused;
    next_token(&after_corner, CELL_SEPARATORS | SPACE, &corner);
    return is_nine_labels(text) ||
           (!sudokuval_is_label(corner, &unused) && is_nine_labels(after_corner));
}
