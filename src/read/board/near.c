#include "read/board/near.h"

enum {
    /* A board's exponent is 80, less one for each leading zero. */
    LEAST_EXPONENT = 40,
    MOST_EXPONENT = 89,
    FEWEST_ZEROS = 3,
    FEWEST_DIFFERENT_DIGITS = 7,
    LONGEST_COUNT = 7,
    LONGEST_TIME_OF_DAY = 24
};

bool sudokuval_has_givens(span text) {
    size_t givens = 0;
    for (const char *at = text.start; at < text.end && givens < FEWEST_NEAR_GIVENS; at++) {
        givens += *at >= '1' && *at <= '9';
    }
    return givens == FEWEST_NEAR_GIVENS;
}

/* With neither a point nor a plus, it is more likely an id in hexadecimal. */
bool sudokuval_is_spreadsheet_number(span field) {
    if (is_empty(take_all(&field, DIGIT))) {
        return false;
    }
    const bool has_point = take_one_of(&field, ".,");
    take_all(&field, DIGIT);
    if (!take_one_of(&field, "eE") || !(take_one_of(&field, "+") || has_point)) {
        return false;
    }
    while (take_one_of(&field, "0")) {
    }
    if (length_of(field) != 2 || !only(field, DIGIT)) {
        return false;
    }
    const int exponent = 10 * (field.start[0] - '0') + field.start[1] - '0';
    return exponent >= LEAST_EXPONENT && exponent <= MOST_EXPONENT;
}

bool sudokuval_is_board_field(span field) {
    const size_t length = length_of(field);
    if (length <= NEAR_CELLS) {
        return sudokuval_is_spreadsheet_number(field);
    }
    if (!holds(field, DIGIT | DOT)) {
        return only(field, CELL) && (length == SUDOKUVAL_CELLS || !only(field, RULE));
    }
    return is_nine_tenths(count_of(field, CELL), length);
}

bool sudokuval_has_room_for(span text, size_t least) {
    return length_of(text) >= least && count_of(text, CELL | COLUMN_SEPARATORS | BAR) >= least;
}

bool sudokuval_is_decimal(span token) {
    take_one_of(&token, "-");
    return !is_empty(take_all(&token, DIGIT)) && take_one_of(&token, ".") && !is_empty(token) &&
           only(token, DIGIT);
}

/* Nine digits at random seldom have as many zeros as a puzzle's row, or as many different digits as
 * a solution's. */
static bool looks_like_row(span run) {
    unsigned seen = 0;
    size_t empty = 0;
    for (const char *at = run.start; at < run.end; at++) {
        const bool filled = *at >= '1' && *at <= '9';
        seen |= filled ? 1U << (*at - '0') : 0;
        empty += !filled;
    }
    if (!holds(run, DIGIT | DOT) || sudokuval_is_decimal(run)) {
        return (size_t)__builtin_popcount(seen) >= FEWEST_DIFFERENT_DIGITS;
    }
    return !only(run, DIGIT) || *run.start == '0' || empty >= FEWEST_ZEROS ||
           (size_t)__builtin_popcount(seen) + empty >= FEWEST_DIFFERENT_DIGITS + 1;
}

/* After a group of three, takes the two others of its row, if they follow and are no decimals. */
static bool take_other_boxes(span *rest, char *cells) {
    span ahead = *rest;
    size_t decimals = 0;
    for (size_t box = 1; box < 3; box++) {
        take_all(&ahead, SPACE | BAR);
        const span group = take_all(&ahead, CELL);
        if (length_of(group) != 3) {
            return false;
        }
        memcpy(cells + 3 * box, group.start, 3);
        decimals += sudokuval_is_decimal(group);
    }
    *rest = decimals < 2 ? ahead : *rest;
    return decimals < 2;
}

size_t sudokuval_count_packed_rows(span text) {
    size_t rows = 0;
    char joined[9];
    while ((text.start = find(text, CELL)) < text.end) {
        span run = take_all(&text, CELL);
        if (length_of(run) == 3 && take_other_boxes(&text, joined)) {
            memcpy(joined, run.start, 3);
            run = (span){joined, joined + sizeof joined};
        }
        rows += length_of(run) == 9 && looks_like_row(run);
    }
    return rows;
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
    if (!has_year || is_empty(text)) {
        return has_year;
    }
    return take_one_of(&text, " T") && length_of(text) <= LONGEST_TIME_OF_DAY && holds(text, COLON);
}

bool sudokuval_is_count(span text) {
    const bool leading_zero = starts_with(text, "0");
    const size_t digits = take_digits(&text, LONGEST_COUNT);
    if (digits == 0 || (leading_zero && digits != 2)) {
        return false;
    }
    if (take_one_of(&text, " \t,x")) {
        return take_digits(&text, 3) > 0 && is_empty(text);
    }
    take_one_of(&text, ":)");
    return is_empty(text);
}

bool sudokuval_is_list_of_moves(span text) {
    size_t moves = 0;
    for (span move; next_token(&text, SEMICOLON | BAR | BLANK | LINE_END, &move); moves++) {
        if (length_of(move) != strlen("3,2,5") || move.start[1] != ',' || move.start[3] != ',' ||
            count_of(move, DIGIT) != 3) {
            return false;
        }
    }
    return 3 * moves > MOST_ROW_CELLS && 3 * moves != SUDOKUVAL_CELLS;
}

bool sudokuval_is_statistics(span text) {
    if (sudokuval_is_list_of_moves(text)) {
        return true;
    }
    size_t tokens = 0;
    size_t figures = 0;
    for (span token; next_token(&text, FIELD_SEPARATORS, &token); tokens++) {
        figures += sudokuval_is_decimal(token) || sudokuval_is_date(token);
    }
    return is_nine_tenths(figures, tokens);
}
