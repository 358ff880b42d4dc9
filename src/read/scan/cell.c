#include "read/scan/cell.h"

/* Whether `rest` can follow a digit and leave its value as it is: 5.0, 5e+00, 50e-1, 5u8. */
static bool keeps_value(span rest) {
    static const char *const types[] = {"u",   "l",   "f",   "ul",  "u8",    "i8", "u16", "i16",
                                        "u32", "i32", "u64", "i64", "usize", "n",  NULL};
    const size_t zeros = count_leading(rest, "0");
    if (zeros > 0) {
        const char exponent[] = {'e', '-', (char)('0' + zeros), '\0'};
        return same_name(span_from(rest, zeros), span_of(exponent));
    }

    if (starts_with(rest, ".")) {
        rest = trim_start(span_from(rest, 1), "0");
    }
    if (rest.size > 1 && to_lower(rest.at[0]) == 'e') {
        return is_only(span_from(rest, 1), "+-0");
    }
    return rest.size == 0 || is_listed(trim(rest, "_"), types);
}

bool sudokuval_is_null_word(span text) {
    static const char *const words[] = {"null", "nullptr", "none",    "nil",     "undefined", "na",
                                        "nan",  "false",   "missing", "nothing", NULL};
    return is_listed(text, words);
}

char sudokuval_spelled_cell(span text) {
    if (text.size == 1) {
        return mark_of(text.at[0]);
    }
    if (starts_with(text, "0x0") && text.size == 4) {
        text = span_from(text, 3);
    } else if (text.size > 2) {
        text = without_start(text, "0x");
    }

    if (is_digit(text.at[0]) && keeps_value(span_from(text, 1))) {
        return text.at[0];
    }
    if (starts_with(text, "-0") && keeps_value(span_from(text, 2))) {
        return '0';
    }
    const bool is_minus_one = starts_with(text, "-1") && keeps_value(span_from(text, 2));
    if (is_minus_one || sudokuval_is_null_word(text)) {
        return MARK_NULL;
    }
    return MARK_NONE;
}

char sudokuval_number_mark(span text) {
    for (size_t i = 0; i < text.size; i++) {
        if (!is_filled(text.at[i]) || text.at[i] <= char_before(text, i)) {
            return MARK_NUMBER;
        }
    }
    return MARK_PENCIL;
}

size_t sudokuval_size_of_notes(span text) {
    if (!has_at(text, 0, "{[(")) {
        return 0;
    }
    const span digits = {text.at + 1, count_leading(span_from(text, 1), DIGITS)};
    const bool are_notes = digits.size > 1 && sudokuval_number_mark(digits) == MARK_PENCIL;
    return are_notes && has_at(text, digits.size + 1, "}])") ? digits.size + 2 : 0;
}
