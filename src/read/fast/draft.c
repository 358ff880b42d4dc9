#include "read/fast/draft.h"

#include "base/utf8.h"
#include "read/scan/cell.h"

/* ---- Cells ---- */

bool sudokuval_may_join(const draft *it, size_t offset) {
    const span text = it->sample->text;
    if (offset >= text.size) {
        return true; /* the template would not see what follows the record */
    }
    if (it->is_cell[offset]) {
        return false;
    }
    const char c = text.at[offset];
    const bool is_escaped_line_end = c == 'n' && char_before(text, offset) == '\\';
    return is_cell(c) || is_one_of(c, "+%#$@^~\\") || (is_letter(c) && !is_escaped_line_end);
}

static bool stands_apart(const draft *it, size_t cell) {
    const bool precedes_escape = char_at(it->sample->text, cell + 1) == '\\';
    return (cell == 0 || !sudokuval_may_join(it, cell - 1)) &&
           (precedes_escape || !sudokuval_may_join(it, cell + 1));
}

/* Finds the byte of each cell, or returns false if one is not a byte of its own. */
static bool find_cells(const record_sample *sample, const finding *board, size_t *offsets) {
    sudokuval_place place = sample->place;
    span rest = sample->text;
    for (size_t i = 0; i < SUDOKUVAL_CELLS; i++) {
        const sudokuval_place wanted = sudokuval_locate_cell(&sample->work->found, board, i);
        while (rest.size > 0 && (place.line != wanted.line || place.column != wanted.column)) {
            size_t size = decode_utf8(rest.at, rest.size).size;
            if (starts_with(rest, "\r\n")) {
                size = 2;
            }
            place = sudokuval_place_after(place, head_of(rest, size));
            rest = span_from(rest, size);
        }

        const char c = char_at(rest, 0);
        if (!is_cell(c) || (is_filled(c) ? c : '.') != board->board.cells[i]) {
            return false;
        }
        offsets[i] = sample->text.size - rest.size;
    }
    return true;
}

static void plan_steps(gather_step *step, const size_t *offsets) {
    *step = (gather_step){0};
    for (size_t i = 0; i < SUDOKUVAL_CELLS; i++) {
        const size_t distance = offsets[i] - offsets[0];
        if (distance - step->offset >= BLOCK_SIZE) {
            step++;
            *step = (gather_step){.offset = distance};
        }
        step->picks[step->count++] = (uint8_t)(distance - step->offset);
    }
}

bool sudokuval_plan_board(draft *it, size_t side) {
    const span text = it->sample->text;
    size_t offsets[SUDOKUVAL_CELLS];
    if (!find_cells(it->sample, it->sample->boards[side], offsets)) {
        return false;
    }

    board_plan *plan = &it->made->plans[side];
    it->boards[side] = (extent){offsets[0], offsets[SUDOKUVAL_CELLS - 1] + 1};
    plan->is_packed = it->boards[side].to - offsets[0] == SUDOKUVAL_CELLS;
    plan->mark = '.';
    plan_steps(plan->steps, offsets);
    for (size_t i = 0; i < SUDOKUVAL_CELLS; i++) {
        it->is_cell[offsets[i]] = true;
        if (!is_digit(text.at[offsets[i]])) {
            plan->mark = text.at[offsets[i]];
        }
    }

    for (size_t i = 0; i < SUDOKUVAL_CELLS; i++) {
        if (!stands_apart(it, offsets[i])) {
            return false;
        }
    }
    /* Dashes and stars may also be rules, arrows and bold text. */
    return !is_one_of(plan->mark, "-*") || (plan->is_packed && !holds_any(text, "=>"));
}

/* ---- Segments ---- */

/* For the bytes up to `end` that are no cells. */
static void add_literals(draft *it, size_t end) {
    for (size_t at = it->done; at < end;) {
        if (it->is_cell[at]) {
            at++;
            continue;
        }
        literal_block *added = it->next_literal++;
        *added = (literal_block){load_block(it->sample->text.at + at), {0}, at - it->done};
        for (size_t i = 0; i < BLOCK_SIZE && at + i < end; i++) {
            added->mask[i] = it->is_cell[at + i] ? 0 : UINT8_MAX;
        }
        at += BLOCK_SIZE;
    }
}

void sudokuval_add_segment(draft *it, extent hole, hole_kind kind, bool is_expected) {
    record_template *made = it->made;
    if (kind != HOLE_NONE && made->segment_count + 1 == MOST_SEGMENTS) {
        return;
    }
    add_literals(it, hole.from);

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
