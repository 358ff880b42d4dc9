#include "read/container/json_open.h"

/* Of boards that wait to be paired: */
static const size_t LONGEST_LIST = 500000;
static const size_t MOST_HELD = (size_t)256 * MIB; /* bytes, which three such lists fit in */

void sudokuval_report_broken_json(workspace *work, const json_cursor *at, finding_kind kind,
                                  size_t from) {
    input *in = &work->in;
    const sudokuval_place place = sudokuval_place_after(in->place, text_up_to(in, at->offset));
    if (at->status == JSON_TOO_DEEP) {
        sudokuval_add_trouble(&work->found, FOUND_ERROR, TROUBLE_TOO_DEEP, place,
                              "brackets nest over 64 deep");
        sudokuval_abandon_input(in, 0);
        from = 0;
    } else if (!in->trouble || byte_at(in, at->offset) != END_OF_INPUT) {
        sudokuval_add_trouble(&work->found, kind, TROUBLE_BROKEN_BRACKETS,
                              kind == FOUND_ERROR ? place : in->place,
                              "the JSON here is broken or cut short");
    }

    work->unit = (input_unit){UNIT_JSON, find_line_end(in, from), .takes_line_end = true};
    if (kind == FOUND_LOSS) {
        work->unit.part = SUDOKUVAL_PART_RECORD;
    }
}

/* ---- Holding ---- */

/* Whether a finding may yet be paired with one that is still to be read. */
static bool may_pair_later(const open_json *json) {
    workspace *work = json->fields->work;
    const json_scope *scope = &json->innermost;
    if (is_selecting(work)) {
        return scope->is_record || scope->is_in_record;
    }
    if (scope->is_outermost_list) {
        return false;
    }
    FOR_EACH_FINDING (it, &work->found, 0) {
        if (is_unpaired(it) || is_empty_field(it)) {
            return true;
        }
    }
    return false;
}

static bool holds_too_much(const open_json *json) {
    const findings *found = &json->fields->work->found;
    const size_t held = found->list.count * sizeof(finding) +
                        found->offsets.count * sizeof(cell_offset) + found->texts.count;
    const size_t listed =
        smaller(json->innermost.elements, found->list.count - json->innermost.first);
    return held > MOST_HELD || listed > LONGEST_LIST || json->let_go.has_puzzles ||
           json->let_go.has_answers;
}

static void let_go(open_json *json) {
    workspace *work = json->fields->work;
    json->is_holding = false;
    json->innermost.first = 0;
    for (size_t i = 0; i < json->outer.count; i++) {
        json->outer.at[i].first = 0;
    }

    if (work->selection.count == 2) { /* no element could be given its own answer */
        work->found.list.count = 0;
        sudokuval_report_long_lists(&work->found, work->in.place);
        sudokuval_abandon_input(&work->in, work->unit.end);
        json->innermost = (json_scope){0};
        return;
    }

    const json_scope all = {.is_record = is_selecting(work), .place = work->in.place};
    sudokuval_close_scope(work, &all, "");
    if (!is_selecting(work)) {
        sudokuval_let_go(&json->let_go, &work->found, work->in.place);
    }
}

static void hold_or_release(open_json *json) {
    if (!is_json_open(json)) {
        json->is_holding = false;
        json->let_go = (let_go_lists){0};
        return;
    }
    json->is_holding = json->is_holding || may_pair_later(json);
    if (json->is_holding && holds_too_much(json)) {
        let_go(json);
    }
}

/* ---- Members ---- */

static void open_value(open_json *json, const json_scope *value) {
    APPEND(json->outer, json->fields->work->in.memory, json->innermost);
    json->innermost = *value;
    if (!json->is_holding) {
        json->innermost.first = 0; /* the findings so far will have gone */
    }
}

static void close_value(open_json *json) {
    sudokuval_close_scope(json->fields->work, &json->innermost, "");
    if (json->outer.count > 0) {
        json->innermost = json->outer.at[--json->outer.count];
    } else {
        json->innermost = (json_scope){0};
    }
}

static void give_up(open_json *json, const json_cursor *at) {
    workspace *work = json->fields->work;
    while (is_json_open(json)) {
        close_value(json);
    }
    sudokuval_report_broken_json(work, at, FOUND_ERROR, at->offset);
    if (at->status == JSON_OTHER) {
        work->unit = (input_unit){.kind = UNIT_JSON}; /* it is read again, as text */
    }
    json->has_broken = true;
}

void sudokuval_continue_json(open_json *json) {
    workspace *work = json->fields->work;
    json_scope *scope = &json->innermost;
    const size_t elements = scope->elements;
    json_walk walk = sudokuval_start_walk(json->fields);
    json_scope member;
    const member_result result = sudokuval_read_member(&walk, scope, &member);
    work->unit = (input_unit){UNIT_JSON, .end = walk.at.offset};

    switch (result) {
    case MEMBER_READ:
        if (scope->is_outermost_list) {
            sudokuval_close_scope(work, scope, ""); /* its items are no record, and need not wait */
        }
        break;
    case MEMBER_NONE:
        close_value(json);
        break;
    case MEMBER_OPENED:
        open_value(json, &member);
        break;
    case MEMBER_BROKEN:
        give_up(json, &walk.at);
        break;
    }
    hold_or_release(json);

    /* Only boards that are held need numbers. Without one, each leaves the state as it was, which
     * the short cut needs. */
    if (result == MEMBER_READ && !json->is_holding && sudokuval_last_verdict(&work->found, 0)) {
        scope->elements = elements;
    }
}
