#include "read/scan/number.h"

static const size_t SHORTEST_WHOLE_ROW = 8; /* digits, if it has lost one, such as a leading zero */

static bool has_year_at(span text, size_t offset) {
    const span year = span_from(text, offset);
    return count_leading(year, DIGITS) == 4 && (starts_with(year, "19") || starts_with(year, "20"));
}

static bool is_date(span text) {
    if (text.size == strlen("1999-2026")) {
        return text.at[4] == '-' && has_year_at(text, 0) && has_year_at(text, strlen("1999-"));
    }
    return text.size == strlen("2026-01-05") && count_of(text, DIGITS) == strlen("20260105") &&
           (has_year_at(text, 0) || has_year_at(text, strlen("05.01.")));
}

/* 70 to 80, as a board has 81 digits, less its leading zeros. */
static bool is_boards_power(span power) {
    power = trim_start(power, "+0");
    return power.size == 2 && (power.at[0] == '7' || starts_with(power, "80"));
}

/* For what follows the e. With neither a point nor a sign, it may as well be part of a hash. */
static number_kind kind_by_power(span power, bool has_point) {
    const bool has_sign = has_at(power, 0, "+-");
    const span digits = span_from(power, has_sign ? 1 : 0);
    if (digits.size == 0 || !is_only(digits, DIGITS) || !(has_point || has_sign)) {
        return NUMBER_NONE;
    }
    return is_boards_power(power) ? NUMBER_ROUNDED : NUMBER_ONLY;
}

number_kind sudokuval_kind_of_number(span text) {
    const span magnitude = without_start(text, "-");
    span rest = trim_start(magnitude, DIGITS);
    if (rest.size == 0 && magnitude.size == text.size) {
        return text.size == 3 || text.size >= SHORTEST_WHOLE_ROW ? NUMBER_WHOLE : NUMBER_SHORT;
    }

    const bool has_lead = rest.size < magnitude.size || text.size > 3; /* .53 is rather a box */
    const bool has_point = has_lead && has_at(rest, 0, ".") && is_digit(char_at(rest, 1));
    if (has_point) {
        rest = trim_start(span_from(rest, 1), DIGITS);
    } else if (rest.size == magnitude.size) {
        return NUMBER_NONE;
    }
    if (rest.size == 0) {
        return text.size == 3 || text.size == 9 ? NUMBER_DECIMAL : NUMBER_ONLY;
    }
    if (has_at(rest, 0, "eE")) {
        return kind_by_power(span_from(rest, 1), has_point);
    }
    return is_date(text) ? NUMBER_DATE : NUMBER_NONE;
}

static bool starts_sixtieths(span text) {
    return starts_with(text, ":") && count_leading(span_from(text, 1), DIGITS) == 2;
}

size_t sudokuval_size_of_time(span text) {
    span rest = trim_start(text, DIGITS);
    const size_t hours = text.size - rest.size;
    if (hours == 0 || hours > 2 || !starts_sixtieths(rest) ||
        !starts_sixtieths(span_from(rest, 3))) {
        return 0;
    }
    rest = span_from(rest, strlen(":30:45"));

    const size_t places = has_at(rest, 0, ".,") ? count_leading(span_from(rest, 1), DIGITS) : 0;
    if ((places == 3 || places == 6) && has_at(rest, 1 + places, " \t")) {
        rest = span_from(rest, 1 + places);
    }
    return text.size - rest.size;
}

number_kind sudokuval_usual_kind(const number_tally *tally, size_t count) {
    size_t reached = 0;
    for (number_kind kind = NUMBER_ONLY; kind > NUMBER_NONE; kind--) {
        reached += tally->of_kind[kind];
        if (reached * 2 > count) {
            return kind;
        }
    }
    return NUMBER_NONE;
}
