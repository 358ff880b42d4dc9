#include "read/looks.h"

#include "read/oneline.h"
#include "read/split.h"

static bool opens_comment(span text) {
    return length_of(text) > 0 &&
           (*text.start == '#' || (*text.start == '/' && starts_with(text, "//")));
}

bool sudokuval_is_comment(span text) {
    text.start = skip(text, BLANK);
    if (length_of(text) == 0 || is(*text.start, CELL)) {
        return false;
    }
    const span rest = {skip(text, QUOTE), text.end};
    if (starts_with(text, "```")) {
        return length_of(rest) <= LONGEST_PLAIN_FIELD && !holds(rest, QUOTE);
    }
    if (starts_with(rest, "sep=")) {
        return only((span){rest.start + 4, text.end}, PARTS_CELLS | QUOTE);
    }
    return opens_comment(text);
}

const char *sudokuval_find_comment(span text) {
    while ((text.start = find(text, BLANK)) < text.end) {
        text.start++;
        if (opens_comment(text)) {
            return text.start - 1;
        }
    }
    return text.end;
}

/* The top or bottom of a frame with round corners: .-----.-----. */
static bool is_rounded_rule(span text) {
    const char corner = *text.start;
    if ((corner != '.' && corner != '\'') || text.end[-1] != corner) {
        return false;
    }
    for (span rest = text; rest.start < rest.end; rest.start = skip(rest, RULE)) {
        if (*rest.start++ != corner || (rest.start < rest.end && *rest.start == corner)) {
            return false;
        }
    }
    return !is_whole(length_of(text));
}

bool sudokuval_is_rule(const line *text) {
    if ((text->present & DIGIT) || !(text->present & RULE) || is_empty_row(text->text)) {
        return false;
    }
    const bool packed_dashes = sudokuval_search_for(text->text, "--") != NULL;
    if (!only(text->text, RULE)) {
        return packed_dashes && is_rounded_rule(text->text);
    }
    cell_list cells;
    sudokuval_split(text, &cells);
    return packed_dashes || cells.bad > 0 || !is_whole(cells.count);
}

/* Takes a number of at most `most` digits off the front of `rest`, and returns how many it has. */
static size_t take_digits(span *rest, size_t most) {
    const size_t count = (size_t)(skip(*rest, DIGIT) - rest->start);
    if (count > most) {
        return 0;
    }
    rest->start += count;
    return count;
}

/* Returns the character taken, or '\0'. */
static char take_one_of(span *rest, const char *chars) {
    return (char)(rest->start < rest->end && strchr(chars, *rest->start) ? *rest->start++ : '\0');
}

bool sudokuval_is_count(span text) {
    const bool leading_zero = starts_with(text, "0");
    const size_t digits = take_digits(&text, 7);
    if (digits == 0 || (leading_zero && digits != 2)) {
        return false;
    }
    if (take_one_of(&text, " \t,x")) {
        return take_digits(&text, 3) > 0 && length_of(text) == 0;
    }
    take_one_of(&text, ":)");
    return length_of(text) == 0;
}

bool sudokuval_is_date(span text) {
    const size_t first = take_digits(&text, 4);
    const char between = take_one_of(&text, "-./");
    if (first == 0 || first == 3 || !between || take_digits(&text, 2) == 0 ||
        take_one_of(&text, "-./") != between) {
        return false;
    }
    const size_t last = take_digits(&text, first == 4 ? 2 : 4);
    /* Dots and dashes are also empty marks, so they need a year in full. */
    const bool has_year = (first == 4 && last > 0) || last == 4 || (last == 2 && between == '/');
    return has_year && (length_of(text) == 0 ||
                        (take_one_of(&text, " T") && length_of(text) <= 24 && holds(text, COLON)));
}

static bool has_eight_separate_cells(const line *text, const cell_list *cells, size_t parting) {
    /* Empty fields count only beside a cell that holds something: titles are padded with them. */
    if (parting > 0 && good_cells(cells) >= 8) {
        for (size_t i = 0; i < cells->count && i < PAIR_CELLS; i++) {
            if (cells->symbols[i] != SYMBOL_NOTHING && cells->symbols[i] != SYMBOL_BAD) {
                return true;
            }
        }
    }
    size_t count = 0;
    span token;
    for (span rest = text->text; next_token(&rest, PARTS_FIELDS | OPENER | CLOSER, &token);) {
        count += sudokuval_symbol_of(token) != SYMBOL_BAD;
    }
    return count >= 8;
}

/* 16x16 boards and their rows are written with capital letters, which are then no words. */
static bool is_lettered_16x16(span text) {
    size_t letters = 0;
    for (const char *at = text.start; at < text.end; at++) {
        letters += *at >= 'A' && *at <= 'P';
    }
    return (length_of(text) == 16 || length_of(text) == 256) &&
           letters + count_of(text, CELL) == length_of(text);
}

bool sudokuval_is_prose(const line *text, const cell_list *cells, size_t parting) {
    return sudokuval_has_word(text->text) && !is_lettered_16x16(text->text) &&
           !has_eight_separate_cells(text, cells, parting);
}

bool sudokuval_holds_row(span text) {
    for (span field; next_token(&text, PARTS_FIELDS, &field);) {
        if (length_of(field) == 9 && only(field, CELL) && !only(field, RULE)) {
            return true;
        }
    }
    return false;
}
