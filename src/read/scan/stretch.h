/* A stretch is letters, digits and marks that touch. Most tokens are one. */
#pragma once

#include "read/scan/token.h"

enum {
    LONGEST_STRETCH = 4096, /* it is measured again after each board in it */
    MOST_SLIPS = 2          /* in a row, or in half a board */
};

typedef struct {
    span text;
    size_t letters; /* other than x, and signs that part nothing, which among cells are slips too */
    bool has_word;  /* two different letters running */
} stretch;

static inline token token_at(token_kind kind, span line, span text) {
    return (token){kind, .offset = (size_t)(text.at - line.at), .size = text.size};
}

static inline bool starts_bold(span text) {
    return starts_with(text, "**") || starts_with(text, "__");
}

/* Without ** or __ at either end, if that leaves a cell, a row or a board where there was none. */
static inline span without_bold(span text) {
    span inner = text;
    if (starts_bold(inner)) {
        inner = span_from(inner, 2);
    }
    if (inner.size > 2 && starts_bold(tail_of(inner, 2))) {
        inner.size -= 2;
    }
    const bool is_whole = inner.size == 1 || inner.size == 9 || inner.size == SUDOKUVAL_CELLS;
    if (is_whole && text.size != 9 && text.size != SUDOKUVAL_CELLS) {
        return inner;
    }
    return text;
}

static inline bool is_any_letter(char c) {
    return is_letter(c) || (c & NON_ASCII);
}

/* The + of 5e+00. */
static inline bool is_exponent_sign(span text, size_t offset) {
    return text.at[offset] == '+' && offset >= 2 && to_lower(text.at[offset - 1]) == 'e' &&
           is_digit(text.at[offset - 2]);
}

static inline stretch read_stretch(span rest) {
    stretch read = {.text = {rest.at, 0}};
    for (size_t i = 0; i < rest.size && i < LONGEST_STRETCH; i++) {
        const char c = rest.at[i];
        if (is_any_letter(c) && to_lower(c) != 'x') {
            const char before = char_before(rest, i);
            read.letters++;
            read.has_word = read.has_word || (is_any_letter(before) && c != before);
        } else if (is_one_of(c, "%$@^~")) {
            read.letters++;
        } else if (!is_cell(c) && !is_exponent_sign(rest, i)) {
            break;
        }
        read.text.size++;
    }

    const size_t size = read.text.size;
    const bool ends_in_arrow =
        has_at(rest, size, ">") && size > 1 && find_text(read.text, "-") == size - 1;
    if (ends_in_arrow) { /* whose dash is no cell, as there is no other */
        read.text.size--;
    }
    return read;
}

/* Two stretches that make about 81 with the one sign between them are a board with a slip. */
static inline stretch with_other_half(span rest, stretch first) {
    const size_t size = first.text.size;
    const bool may_be_half = size >= 9 && size < SUDOKUVAL_CELLS - 1 && !first.has_word;
    if (!may_be_half || rest.size < SUDOKUVAL_CELLS) {
        return first;
    }

    const stretch second = read_stretch(span_from(rest, size + 1));
    const span both = {rest.at, size + 1 + second.text.size};
    const bool fits = both.size >= SUDOKUVAL_CELLS && both.size <= SUDOKUVAL_CELLS + CLOSE_COUNT;
    if (!fits || second.text.size <= CLOSE_COUNT || second.letters > MOST_SLIPS) {
        return first;
    }
    return (stretch){both, first.letters + 1 + second.letters, false};
}
