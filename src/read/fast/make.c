#include "read/fast/make.h"

#include "read/fast/holes.h"

/* Whether all that counts or might count in the sample is its boards. A copy of one, say, would
 * count beside another. */
static bool has_only_its_boards(const record_sample *sample) {
    FOR_EACH_FINDING (it, &sample->work->found, 0) {
        const bool may_count = it->likeness > LIKE_TEXT || is_certain(it);
        if (it != sample->boards[0] && it != sample->boards[1] && it->filled > 0 && may_count) {
            return false;
        }
    }
    return !sample->boards[0]->pair.is_recalled;
}

/* Whether the next record starts as the sample did: at the same column, and not inside a CRLF. */
static bool can_repeat(const record_sample *sample, sudokuval_place end) {
    const bool ends_lines = end.line > sample->place.line;
    return last_of(sample->text) != '\r' && (!ends_lines || end.column == sample->place.column);
}

static sudokuval_place find_first_cell(const draft *it) {
    const record_sample *sample = it->sample;
    const board_plan *plan = &it->made->plans[0];
    const span before = tail_of(head_of(sample->text, it->boards[0].from), plan->offset);
    const bool has_fixed_column =
        it->made->lines > 0 && (plan->segment == 0 || holds(before, "\n"));

    const sudokuval_place place = sample->boards[0]->place;
    return (sudokuval_place){place.line - sample->place.line, has_fixed_column ? place.column : 0};
}

bool sudokuval_make_template(record_template *made, const record_sample *sample) {
    const span text = sample->text;
    const sudokuval_place end = sudokuval_place_after(sample->place, text);
    if (!can_repeat(sample, end) || !has_only_its_boards(sample)) {
        return false;
    }

    made->segment_count = 0;
    made->board_count = sample->boards[1] ? 2 : 1;
    made->longest = MIB;
    made->separator = sample->separator;
    made->row_start = sample->unit_start;
    made->lines = end.line - sample->place.line;
    made->column = end.column;
    made->role = role_of(sample->boards[0]);

    draft it = {made, sample, .next_literal = made->literals};
    for (size_t side = 0; side < made->board_count; side++) {
        if (!sudokuval_plan_board(&it, side)) {
            return false;
        }
    }
    sudokuval_add_holes(&it);
    sudokuval_add_segment(&it, (extent){text.size, text.size}, HOLE_NONE, false);
    made->place = find_first_cell(&it);

    /* A hole on the last line would move the column at which the next record starts. */
    const span last_segment = tail_of(text, made->segments[made->segment_count - 1].size);
    return made->lines == 0 || holds(last_segment, "\n");
}
