#include "read/fast/template.h"

#include "base/utf8.h"

#define HEX_DIGITS DIGITS "abcdef"
#define WORD_BYTES DIGITS " .-abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

/* A template that is being made. */
typedef struct {
    record_template *made;
    const record_sample *sample;
    bool is_cell[LONGEST_SAMPLE + 1];
    extent boards[2]; /* from the first cell to the last */
    size_t done;      /* how much of the text is in segments */
    literal_block *next_literal;
} draft;

/* ---- Cells ---- */

/* Whether another cell in place of the one beside this byte could change what the two mean. */
static bool may_join(const draft *it, size_t offset) {
    const span text = it->sample->text;
    const char c = (char)(offset < text.size && !it->is_cell[offset] ? text.at[offset] : ' ');
    const bool is_escaped_line_end = c == 'n' && char_at(text, offset - 1) == '\\';
    return is_cell(c) || is_one_of(c, "+%#$@^~\\") || (is_letter(c) && !is_escaped_line_end);
}

/* Finds the byte of each cell, or returns false if one is not a byte of its own. */
static bool find_cells(const record_sample *sample, const finding *board, size_t *offsets) {
    sudokuval_place place = sample->place;
    size_t offset = 0;
    for (size_t i = 0; i < SUDOKUVAL_CELLS; i++) {
        const sudokuval_place wanted = sudokuval_locate_cell(&sample->work->found, board, i);
        while (offset < sample->text.size &&
               (place.line != wanted.line || place.column != wanted.column)) {
            const span rest = span_from(sample->text, offset);
            const size_t size = decode_utf8(rest.at, rest.size).size + starts_with(rest, "\r\n");
            place = sudokuval_place_after(place, (span){rest.at, size});
            offset += size;
        }
        const char c = char_at(sample->text, offset);
        if (!is_cell(c) || (is_filled(c) ? c : '.') != board->board.cells[i]) {
            return false;
        }
        offsets[i] = offset;
    }
    return true;
}

static bool plan_board(draft *it, size_t side) {
    const span text = it->sample->text;
    board_plan *plan = &it->made->plans[side];
    size_t offsets[SUDOKUVAL_CELLS];
    if (!find_cells(it->sample, it->sample->boards[side], offsets)) {
        return false;
    }
    it->boards[side] = (extent){offsets[0], offsets[SUDOKUVAL_CELLS - 1] + 1};
    plan->is_packed = it->boards[side].to - offsets[0] == SUDOKUVAL_CELLS;
    plan->mark = '.';
    gather_step *step = plan->steps;
    *step = (gather_step){0};
    for (size_t i = 0; i < SUDOKUVAL_CELLS; i++) {
        const size_t distance = offsets[i] - offsets[0];
        if (distance - step->offset >= BLOCK_SIZE) {
            *++step = (gather_step){.offset = distance};
        }
        step->picks[step->count++] = (uint8_t)(distance - step->offset);
        plan->mark = (char)(is_digit(text.at[offsets[i]]) ? plan->mark : text.at[offsets[i]]);
        it->is_cell[offsets[i]] = true;
    }
    for (size_t i = 0; i < SUDOKUVAL_CELLS; i++) {
        const bool follows_escape = char_at(text, offsets[i] + 1) == '\\';
        if (may_join(it, offsets[i] - 1) || (may_join(it, offsets[i] + 1) && !follows_escape)) {
            return false;
        }
    }
    /* Dashes and stars may also be rules and bold text. */
    return !is_one_of(plan->mark, "-*") || (plan->is_packed && !holds(text, "="));
}

/* ---- Holes ---- */

/* Ends a segment with this hole. When there is no more room, values stay as they are. */
static void add_segment(draft *it, extent hole, hole_kind kind, bool is_expected) {
    record_template *made = it->made;
    if (kind != HOLE_NONE && made->segment_count + 1 == MOST_SEGMENTS) {
        return;
    }
    for (size_t at = it->done; at < hole.from; at += it->is_cell[at] ? 1 : BLOCK_SIZE) {
        if (!it->is_cell[at]) {
            literal_block *added = it->next_literal++;
            *added = (literal_block){load_block(it->sample->text.at + at), {0}, at - it->done};
            for (size_t i = 0; i < BLOCK_SIZE && at + i < hole.from; i++) {
                added->mask[i] = it->is_cell[at + i] ? 0 : UINT8_MAX;
            }
        }
    }
    for (size_t i = 0; i < made->board_count; i++) {
        if (it->boards[i].from >= it->done) {
            made->plans[i].segment = made->segment_count;
            made->plans[i].offset = it->boards[i].from - it->done;
        }
    }
    made->segments[made->segment_count++] =
        (template_segment){hole.from - it->done, it->next_literal, kind, is_expected};
    it->done = hole.to;
}

static void add_free_values(draft *it) {
    const workspace *work = it->sample->work;
    const size_t start = it->sample->unit_start;
    const hole_kind kind = work->unit.kind == UNIT_ROW ? HOLE_FIELD : HOLE_JSON;
    for (size_t i = 0; i < work->value_count; i++) {
        const free_value value = work->values[i];
        const span text = text_of(&work->in, value.at);
        if (count_of(text, "\r\n") == 0 && !starts_with(text, "'") &&
            !may_hold_board(text, value.is_expected)) {
            const extent at = {start + value.at.from, start + value.at.to};
            add_segment(it, at, kind, value.is_expected);
        }
    }
}

/* What may vary at this offset of a line. Words before a board may name it, and spaced digits in
 * brackets may be a row. */
static hole_kind hole_at(span line, size_t offset, size_t boards_end) {
    const size_t hex = offset == 0 ? count_leading(line, HEX_DIGITS) : 0;
    const hole_kind number = memchr(line.at, '#', offset) ? HOLE_SERIAL : HOLE_NUMBER;
    const hole_kind before = hex > 0 && has_at(line, hex, " ,;\t") ? HOLE_ID : number;
    return offset > boards_end && count_of(line, "[({") == 0 ? HOLE_WORDS : before;
}

/* The values beside packed boards on a line together stay too short to be another board. */
static void add_line_values(draft *it) {
    static const char *const bytes[] = {[HOLE_NUMBER] = DIGITS ".", DIGITS, HEX_DIGITS, WORD_BYTES};
    const span text = it->sample->text;
    const size_t boards_end = it->boards[it->boards[1].to > it->boards[0].to].to;
    for (size_t i = 0, size = 0; i < text.size; i += size + 1) {
        const hole_kind kind = hole_at(text, i, boards_end);
        size = count_leading(span_from(text, i), bytes[kind]);
        const bool starts_apart = char_at(text, i - 1) == '#' || !may_join(it, i - 1);
        if (size > 0 && !it->is_cell[i] && starts_apart && !may_join(it, i + size)) {
            add_segment(it, (extent){i, i + size}, kind, true);
        }
    }
    if (it->made->segment_count > 0) {
        it->made->longest = it->made->board_count * SUDOKUVAL_CELLS + FEWEST_IN_BOARD - 1;
    }
}

/* Above a grid, only the number of a title may vary: "Puzzle #12" or "# rating: 7.2". */
static void add_title_number(draft *it) {
    const span above = {it->sample->text.at, it->boards[0].from};
    const size_t start = count_leading(above, "\r\n# ");
    size_t from = start;
    const bool is_comment = starts_with(trim(above, "\r\n"), "# ");
    while (is_letter(char_at(above, from)) || has_at(above, from, is_comment ? " #:" : " #")) {
        from++;
    }
    const size_t to = from + count_leading(span_from(above, from), DIGITS ".");
    const bool has_word = from > start + 3 && above.at[start] != above.at[start + 1] &&
                          is_letter(above.at[start + 2]);
    if (has_word && to > from && !is_letter(above.at[from - 1]) && has_at(above, to, "\r\n")) {
        add_segment(it, (extent){from, to}, is_comment ? HOLE_NUMBER : HOLE_SERIAL, false);
    }
}

/* Whether all that counts or might count in the sample is its boards. A copy of one, say, would
 * count beside another. */
static bool has_only_its_boards(const record_sample *sample) {
    bool has_others = false;
    FOR_EACH_FINDING (it, &sample->work->found, 0) {
        has_others |= it != sample->boards[0] && it != sample->boards[1] && it->filled > 0 &&
                      it->likeness > LIKE_TEXT;
    }
    return !has_others && !sample->boards[0]->is_recalled;
}

bool sudokuval_make_template(record_template *made, const record_sample *sample) {
    const span text = sample->text;
    const finding *board = sample->boards[0];
    const sudokuval_place end = sudokuval_place_after(sample->place, text);
    draft it = {made, sample, .next_literal = made->literals};
    made->segment_count = 0;
    made->board_count = sample->boards[1] ? 2 : 1;
    made->longest = MIB;
    made->separator = sample->separator;
    made->lines = end.line - sample->place.line;
    made->column = made->lines > 0 ? end.column : 0;
    made->is_running_text = is_in_running_text(board);
    made->role = board->role;
    if (text.at[text.size - 1] == '\r' || (made->lines > 0 && end.column != sample->place.column) ||
        !has_only_its_boards(sample) || !plan_board(&it, 0) ||
        (made->board_count == 2 && !plan_board(&it, 1))) {
        return false;
    }
    if (sample->work->unit.kind != UNIT_LINE) {
        add_free_values(&it);
    } else if (made->lines == 1 && made->plans[0].is_packed &&
               made->plans[made->board_count - 1].is_packed) {
        add_line_values(&it);
    } else {
        add_title_number(&it);
    }
    add_segment(&it, (extent){text.size, text.size}, HOLE_NONE, false);

    const board_plan *plan = &made->plans[0];
    const span before = {text.at + it.boards[0].from - plan->offset, plan->offset};
    const bool has_fixed_column = made->lines > 0 && (plan->segment == 0 || holds(before, "\n"));
    made->place = (sudokuval_place){board->place.line - sample->place.line,
                                    has_fixed_column ? board->place.column : 0};
    const size_t tail = made->segments[made->segment_count - 1].size;
    return made->lines == 0 || holds(span_from(text, text.size - tail), "\n");
}
