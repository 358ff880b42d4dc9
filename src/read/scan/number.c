#include "read/scan/number.h"

static bool has_year_at(span text, size_t offset) {
    const span year = span_from(text, offset);
    return count_leading(year, DIGITS) == 4 && (starts_with(year, "19") || starts_with(year, "20"));
}

bool sudokuval_is_date(span text) {
    if (text.size == 9) {
        return has_year_at(text, 0) && has_year_at(text, 5) && text.at[4] == '-';
    }
    return text.size == 10 && count_of(text, DIGITS) == 8 &&
           (has_year_at(text, 0) || has_year_at(text, 6));
}

bool sudokuval_is_fraction(span text) {
    if (count_of(text, ".") != 1) {
        return false;
    }
    if (text.size > 10) {
        return find_text(text, ".") < 4;
    }
    return text.size == 8 && starts_with(text, "0.");
}

bool sudokuval_starts_as_decimal(const raw_cell *value, size_t size) {
    const span start = {value->shown, sizeof value->shown};
    return start.at[1] == '.' && count_of(start, ".") == 1 && (size != 9 || start.at[0] == '0');
}

bool sudokuval_is_time(const raw_cell *cells, size_t count) {
    return count > 2 && cells[0].mark == '0' && cells[1].mark == '.';
}

span sudokuval_exponent_of(span text) {
    const span exponent = trim_start(text, DIGITS ".");
    const bool has_one = has_at(exponent, 0, "eE") && has_at(exponent, 1, "+-");
    return has_one ? exponent : head_of(text, 0);
}

bool sudokuval_is_boards_exponent(span exponent) {
    const span power = trim_start(exponent, "eE+0");
    return power.size == 2 && (power.at[0] == '7' || starts_with(power, "80"));
}
