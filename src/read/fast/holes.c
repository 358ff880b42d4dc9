#include "read/fast/holes.h"

#include "read/fast/harmless.h"
#include "read/scan/glance.h"
#include "read/scan/rows.h"

#define WORD_BYTES DIGITS " .-abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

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
        const extent at = {offset, offset + count_leading(span_from(text, offset), bytes_of[kind])};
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

static bool is_title_number(span text) {
    return text.size > 0 && text.size < SHORTEST_ROW && is_only(text, DIGITS);
}

/* Only the number of a title may vary: "12", "Puzzle #12" or "# rating: 7.2". */
static void add_title_number(draft *it) {
    const span above = head_of(it->sample->text, it->boards[0].from);
    const bool is_comment = starts_with(trim(above, "\r\n"), "# ");
    const size_t start = count_leading(above, "\r\n# ");
    size_t from = start;
    while (is_letter(char_at(above, from)) || has_at(above, from, is_comment ? " #:" : " #")) {
        from++;
    }

    const size_t to = from + count_leading(span_from(above, from), DIGITS ".");
    const bool has_word = from > start + 3 && above.at[start] != above.at[start + 1] &&
                          is_letter(above.at[start + 2]);
    if (has_word && to > from && !is_letter(above.at[from - 1]) && has_at(above, to, "\r\n")) {
        sudokuval_add_segment(it, (extent){from, to}, is_comment ? HOLE_NUMBER : HOLE_SERIAL,
                              false);
    } else if (from == count_leading(above, "\r\n") && is_title_number(slice(above, from, to)) &&
               has_at(above, to, "\r\n")) {
        sudokuval_add_segment(it, (extent){from, to}, HOLE_TITLE, false);
    }
}

/* Returns false if the record does not start with one. */
static bool add_sentence(draft *it) {
    const span above = head_of(it->sample->text, it->boards[0].from);
    const size_t from = count_leading(above, "\r\n");
    const size_t to = from + count_leading(span_from(above, from), WORD_BYTES);
    if (!has_at(above, to, "\r\n") || !is_plain_sentence(slice(above, from, to))) {
        return false;
    }
    sudokuval_add_segment(it, (extent){from, to}, HOLE_SENTENCE, false);
    return true;
}

void sudokuval_add_holes(draft *it) {
    const record_template *made = it->made;
    const bool are_packed =
        made->plans[0].is_packed && made->plans[made->board_count - 1].is_packed;
    if (it->sample->work->unit.kind != UNIT_LINE) {
        add_free_values(it);
    } else if (made->lines == 1 && are_packed) {
        add_line_values(it);
    } else if (!add_sentence(it)) {
        add_title_number(it);
    }
}
