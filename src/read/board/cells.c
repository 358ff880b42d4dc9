#include "read/board/cells.h"

enum {
    LONGEST_EXPONENT = 3,
    LONGEST_TYPE_WIDTH = 2 /* the digits in i32 */
};

static int take_exponent(span *rest) {
    const int sign = take_one_of(rest, "+-") == '-' ? -1 : 1;
    int exponent = 0;
    for (size_t i = 0; i < LONGEST_EXPONENT && starts_in(*rest, DIGIT); i++) {
        exponent = 10 * exponent + (*rest->start++ - '0');
    }
    return sign * exponent;
}

/* The digit that a number comes to, whether it is spelt 5, 5.0, 5.000e+00 or 50e-1. */
static char digit_of(span number) {
    const span whole = take_all(&number, DIGIT);
    take_one_of(&number, ".");
    const span digits = {whole.start, take_all(&number, DIGIT).end};
    const bool has_exponent = take_one_of(&number, "eE");
    const int exponent = has_exponent ? take_exponent(&number) : 0;
    /* 005 is three cells, not a spelling of 5. */
    if (is_empty(whole) || !is_empty(number) || (length_of(whole) > 1 && !has_exponent) ||
        (has_exponent && !in_class(number.end[-1], DIGIT))) {
        return SYMBOL_BAD;
    }

    char digit = '0';
    ptrdiff_t power = (ptrdiff_t)length_of(whole) + exponent;
    for (const char *at = digits.start; at < digits.end; at++) {
        power -= *at != '.';
        if (*at != '.' && *at != '0') {
            if (power != 0) {
                return SYMBOL_BAD;
            }
            digit = *at;
        }
    }
    return digit;
}

/* Without a program's 0x before it, or its type after it, as in 5u8 and 5L. */
static span without_type(span number) {
    if (starts_with(number, "0x")) {
        number.start += strlen("0x");
        number.start += length_of(number) == 2 && *number.start == '0';
        return number;
    }
    span type = {skip(number, DIGIT | DOT), number.end};
    const span bare = {number.start, type.start};
    while (take_one_of(&type, "fFiLnuU")) {
    }
    return type.start > bare.end && length_of(type) <= LONGEST_TYPE_WIDTH && only(type, DIGIT)
               ? bare
               : number;
}

static char symbol_of_number(span number) {
    const bool negative = take_one_of(&number, "+-") == '-';
    const char digit = digit_of(without_type(number));
    if (!negative || digit == '0') {
        return digit;
    }
    return digit == '1' ? SYMBOL_MINUS_ONE : SYMBOL_BAD;
}

static bool is_bold_digit(span token) {
    return length_of(token) == strlen("**5**") && starts_with(token, "**") &&
           in_class(token.start[2], DIGIT) && starts_with((span){token.end - 2, token.end}, "**");
}

char sudokuval_symbol_of(span token) {
    static const char *const null_words[] = {"null", "None", "nil",     "NaN",      "nan",
                                             "NA",   "NULL", "nullptr", "undefined"};
    if (is_empty(token)) {
        return SYMBOL_NOTHING;
    }
    if (length_of(token) == 1) {
        return (char)(in_class(*token.start, CELL) ? *token.start : SYMBOL_BAD);
    }
    if (is_bold_digit(token)) {
        return token.start[2];
    }
    if (!in_class(*token.start, LETTER)) {
        return symbol_of_number(token);
    }
    for (size_t i = 0; i < sizeof null_words / sizeof *null_words; i++) {
        if (*token.start == *null_words[i] && equals(token, null_words[i])) {
            return SYMBOL_NULL;
        }
    }
    return SYMBOL_BAD;
}

static void add_text(cell_list *cells, char symbol, const line *from, span text) {
    if (symbol == SYMBOL_BAD && cells->bad++ == 0) {
        cells->first_bad = sudokuval_snip(from, text);
    }
    add_cell(cells, symbol, place_of(from, text.start));
}

void sudokuval_add_token(cell_list *cells, const line *from, span token) {
    token = unquoted(token);
    add_text(cells, sudokuval_symbol_of(token), from, token);
}

void sudokuval_add_chars(cell_list *cells, const line *from, span chars) {
    for (const char *at = chars.start; at < chars.end; at++) {
        add_text(cells, (char)(in_class(*at, CELL) ? *at : SYMBOL_BAD), from, (span){at, at + 1});
    }
}

typedef struct {
    size_t least;
    size_t total;
    size_t length;
    bool written; /* not all of its cells are nothing */
} run_count;

static void end_run(run_count *runs) {
    runs->total += runs->written && runs->length >= runs->least ? runs->length : 0;
    runs->length = 0;
    runs->written = false;
}

/* Other than one that highlights a cell, as in [5]. */
static bool has_bracket(span all, span gap) {
    for (; (gap.start = find(gap, OPENER | CLOSER)) < gap.end; gap.start++) {
        const bool opens = in_class(*gap.start, OPENER);
        if ((opens ? all.end - gap.start <= 2 : gap.start - all.start < 2) ||
            !in_class(gap.start[opens ? 2 : -2], opens ? CLOSER : OPENER)) {
            return true;
        }
    }
    return false;
}

size_t sudokuval_cells_in_runs(span text, size_t least) {
    const classes fixing = COLUMN_SEPARATORS | BAR;
    const classes between = FIELD_SEPARATORS | OPENER | CLOSER | AMPERSAND;
    const span all = text;
    run_count runs = {.least = least};
    if (sudokuval_is_list_of_moves(text)) {
        return 0;
    }
    while (!is_empty(text)) {
        const bool at_start = runs.length == 0;
        const span gap = take_all(&text, between);
        const size_t separators = count_of(gap, fixing);
        if (has_bracket(all, gap)) {
            end_run(&runs);
        } else if (separators > 0) {
            /* A separator at the line's end has a cell after it. */
            runs.length += separators - (is_empty(text) && !at_start ? 0 : 1);
        }

        const span token = {text.start, find(text, between)};
        text.start = token.end;
        if (sudokuval_symbol_of(token) == SYMBOL_BAD) {
            end_run(&runs);
        } else if (!is_empty(token)) {
            /* The 1 of "Puzzle 1,,,,,,,," is part of a title. */
            runs.written |= !at_start || separators > 0 || !only(gap, SPACE) || is_empty(gap);
            runs.length++;
        }
    }
    end_run(&runs);
    return runs.total;
}
