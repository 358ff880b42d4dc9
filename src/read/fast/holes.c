#include "read/fast/holes.h"

#include "read/fast/match.h"

/* The bytes of `set` from this offset on. */
static extent run_at(span text, size_t offset, const char *set) {
    return (extent){offset, offset + count_leading(span_from(text, offset), set)};
}

/* ---- In a row or in JSON, the container has said which ---- */

static void add_free_values(draft *it) {
    const workspace *work = it->sample->work;
    const size_t start = it->sample->unit_start;
    const hole_kind kind = work->unit.kind == UNIT_ROW ? HOLE_FIELD : HOLE_JSON;
    for (size_t i = 0; i < work->value_count; i++) {
        const free_value value = work->values[i];
        const span text = text_of(&work->in, value.at);
        if (!holds_any(text, "\r\n") && !starts_with(text, "'") &&
            !may_hold_board(text, value.is_expected)) {
            const extent at = {start + value.at.from, start + value.at.to};
            sudokuval_add_segment(it, at, kind, value.is_expected);
        }
    }
}

/* ---- On a line of packed boards ---- */

/* What may vary at this offset. Words before a board may name it, and spaced digits in brackets may
 * be a row. */
static hole_kind hole_at(span line, size_t offset, size_t boards_end) {
    if (offset > boards_end && !holds_any(line, "[({")) {
        return HOLE_WORDS;
    }
    const size_t hex = count_leading(line, HEX_DIGITS);
    if (offset == 0 && hex > 0 && has_at(line, hex, " ,;\t")) {
        return HOLE_ID;
    }
    return holds(head_of(line, offset), "#") ? HOLE_SERIAL : HOLE_NUMBER;
}

static bool is_value(const draft *it, extent at) {
    const bool starts_apart = at.from == 0 || it->sample->text.at[at.from - 1] == '#' ||
                              !sudokuval_may_join(it, at.from - 1);
    return at.to > at.from && !it->is_cell[at.from] && starts_apart &&
           !sudokuval_may_join(it, at.to);
}

/* Together, those that are not harmless stay too short to be another board. */
static void add_line_values(draft *it) {
    static const char *const bytes_of[] = {[HOLE_NUMBER] = DIGITS ".",
                                           [HOLE_SERIAL] = DIGITS,
                                           [HOLE_ID] = HEX_DIGITS,
                                           [HOLE_WORDS] = WORD_BYTES};
    const span text = it->sample->text;
    const size_t boards_end = larger(it->boards[0].to, it->boards[1].to);
    for (size_t offset = 0; offset < text.size;) {
        const hole_kind kind = hole_at(text, offset, boards_end);
        const extent at = run_at(text, offset, bytes_of[kind]);
        if (is_value(it, at)) {
            sudokuval_add_segment(it, at, kind, true);
        }
        offset = at.to + 1;
    }

    if (it->made->segment_count > 0) {
        it->made->longest = it->made->board_count * SUDOKUVAL_CELLS + FEWEST_IN_BOARD - 1;
    }
}

/* ---- Above a grid ---- */

/* Whether the text starts with one. It mirrors `has_word` in scan/stretch.h, where two different
 * letters running make a word unless the second is an x. It asks for a third, to be stricter. */
static bool is_surely_word(span text) {
    return count_leading(text, LETTERS) >= 3 && text.at[0] != text.at[1] &&
           !is_only(slice(text, 1, 3), "xX");
}

/* Whether a number after it stands apart, and is no cells. */
static bool is_label(span text) {
    return is_surely_word(text) && !is_letter(last_of(text));
}

static bool ends_line(span text, extent run) {
    return run.to > run.from && has_at(text, run.to, "\r\n");
}

/* In the first title, a whole sentence may vary, or else just a number. */
static void add_title(draft *it) {
    const span above = head_of(it->sample->text, it->boards[0].from);
    const size_t start = count_leading(above, "\r\n");
    const extent words = run_at(above, start, WORD_BYTES);
    const extent digits = run_at(above, start, DIGITS);

    const bool is_comment = starts_with(span_from(above, start), "# ");
    const char *label_bytes = is_comment ? LETTERS " #:" : LETTERS " #";
    const extent label = run_at(above, count_leading(above, "\r\n# "), label_bytes);
    const extent number = run_at(above, label.to, DIGITS ".");
    const bool is_numbered =
        is_label(slice(above, label.from, label.to)) && ends_line(above, number);

    if (ends_line(above, words) && is_plain_sentence(slice(above, words.from, words.to))) {
        sudokuval_add_segment(it, words, HOLE_SENTENCE, false);
    } else if (ends_line(above, digits) && digits.to - digits.from < SHORTEST_ROW) {
        sudokuval_add_segment(it, digits, HOLE_TITLE, false); /* 12 */
    } else if (is_numbered && is_comment) {
        sudokuval_add_segment(it, number, HOLE_NUMBER, false); /* # rating: 7.2 */
    } else if (is_numbered) {
        sudokuval_add_segment(it, number, HOLE_SERIAL, false); /* Puzzle #12 */
    }
}

void sudokuval_add_holes(draft *it) {
    const record_template *made = it->made;
    const bool are_packed =
        made->plans[0].is_packed && made->plans[made->board_count - 1].is_packed;
    if (it->sample->work->unit.kind != UNIT_LINE) {
        add_free_values(it);
    } else if (made->lines == 1 && are_packed) {
        add_line_values(it);
    } else {
        add_title(it);
    }
}
