#include "read/container/json.h"

static const size_t MOST_HELD = (size_t)64 * MIB; /* bytes of boards that wait to be paired */
static const size_t LONGEST_QUOTE = 60;           /* of a record, in a message */

static size_t skip_bytes(input *in, size_t offset, const char *set) {
    while (is_one_of(byte_at(in, offset), set)) {
        offset++;
    }
    return offset;
}

/* The rest of the line at `from` is lost, and what follows it is read afresh. */
static void report_broken(workspace *work, const json_cursor *at, finding_kind kind, size_t from) {
    input *in = &work->in;
    const sudokuval_place place = sudokuval_place_after(in->place, text_up_to(in, at->offset));
    if (at->status == JSON_TOO_DEEP) {
        ADD_ERROR(&work->found, FOUND_ERROR, TROUBLE_TOO_DEEP, place, "brackets nest over 64 deep");
        sudokuval_abandon_input(in, 0);
        from = 0;
    } else if (!in->trouble || byte_at(in, at->offset) != END_OF_INPUT) {
        ADD_ERROR(&work->found, kind, TROUBLE_BROKEN_BRACKETS,
                  kind == FOUND_ERROR ? place : in->place, "the JSON here is broken or cut short");
    }
    const sudokuval_part part = kind == FOUND_DAMAGE ? SUDOKUVAL_PART_RECORD : 0;
    work->unit = (input_unit){UNIT_JSON, find_line_end(in, from), true, part};
}

/* ---- Values that are read whole ---- */

/* Whether what has broken is a line of JSON Lines. */
static bool is_broken_line(const json_reader *json, json_value root, const json_cursor *end) {
    const bool is_expected = json->has_lines || is_selecting(json->fields->work);
    const bool is_object = root.kind == VALUE_OBJECT && byte_at(end->in, root.text.from + 1) == '"';
    return end->status >= JSON_CUT && is_object && !json->has_broken &&
           (is_expected || byte_at(end->in, end->offset) == '{');
}

bool sudokuval_find_json(const json_reader *json, bool in_text, json_value *root, json_cursor *at) {
    input *in = &json->fields->work->in;
    *at = (json_cursor){.in = in, .offset = skip_bytes(in, 0, " \t")};
    if (!is_one_of(byte_at(in, at->offset), "{[")) {
        return false;
    }
    *root = sudokuval_skip_json_value(at, 0);
    if (at->status != JSON_CUT && at->status != JSON_OTHER) {
        return root->kind != VALUE_TEXT;
    }
    const bool is_cut = at->status == JSON_CUT && !json->has_broken;
    return (!in_text || json->has_lines) && (is_cut || is_broken_line(json, *root, at));
}

/* Each line of JSON Lines must have a solution if one before it had. */
static void compare_with_earlier_lines(json_reader *json, findings *found, size_t from) {
    finding *single = NULL;
    bool has_pair = false;
    FOR_EACH_FINDING (it, found, from) {
        has_pair |= it->has_solution;
        single = single || it->kind != FOUND_BOARD ? single : it;
    }
    if (json->has_pairs && !has_pair && single) {
        SET_ERROR(found, single, TROUBLE_MISSING_BOARD,
                  "no solution goes with this; to allow that, use --fields=%s",
                  name_of(found, single));
    }
    json->has_pairs |= has_pair;
}

static void read_whole(json_reader *json, json_walk *walk, json_scope *root) {
    workspace *work = json->fields->work;
    input *in = &work->in;
    for (json_scope member; sudokuval_read_member(walk, root, &member);) {
    }
    sudokuval_close_scope(work, root);
    const size_t end = skip_bytes(in, walk->at.offset, " \t,");
    const bool ends_line = is_line_end(byte_at(in, end));
    const bool is_line = ends_line && in->place.column == 1 && find_line_end(in, 0) == end;
    if (is_selecting(work) && !sudokuval_last_verdict(&work->found, root->first)) {
        ADD_ERROR(&work->found, FOUND_DAMAGE, TROUBLE_MISSING_BOARD, root->place,
                  "there is no '%s' in %.*s", work->selection.names[0],
                  (int)smaller(end, LONGEST_QUOTE), buffered(in).at);
    }
    work->unit = (input_unit){UNIT_JSON, end, ends_line,
                              is_line ? sudokuval_part_of_record(work, root->first) : 0};
    if (is_line && root->kind == VALUE_OBJECT) {
        compare_with_earlier_lines(json, &work->found, root->first);
    } else if (is_line && json->has_lines && work->found.list.count == root->first + 2) {
        finding *two = &work->found.list.at[root->first]; /* as in lines of [puzzle, solution] */
        two[1].role = is_complete(&two[1]) && !is_complete(&two[0]) ? ROLE_SOLUTION : two[1].role;
    }
    json->has_lines |= is_line && byte_at(in, 1) == '"';
}

void sudokuval_read_json(json_reader *json, json_value root, const json_cursor *end, bool inner) {
    workspace *work = json->fields->work;
    json_walk walk = {json->fields, {.in = &work->in}, 0, work->in.place};
    json_scope scope = sudokuval_root_scope(&walk, root);
    if (end->status == JSON_SOUND) {
        scope.depth = root.kind == VALUE_LIST && (inner || byte_at(&work->in, end->offset) == ',');
        read_whole(json, &walk, &scope);
    } else if (end->status == JSON_TOO_DEEP || is_broken_line(json, root, end)) {
        report_broken(work, end, FOUND_DAMAGE, 0);
    } else {
        json->innermost = scope;
        json->innermost.first = 0;
        work->unit = (input_unit){UNIT_JSON, walk.at.offset, false, 0};
    }
    work->found.ready = work->found.list.count;
}

/* ---- Values that are opened ---- */

static void close_value(json_reader *json) {
    sudokuval_close_scope(json->fields->work, &json->innermost);
    json->innermost = json->outer.count > 0 ? json->outer.at[--json->outer.count] : (json_scope){0};
}

/* Whether a finding may yet be paired with one that is still to be read. */
static bool may_pair_later(const json_reader *json) {
    workspace *work = json->fields->work;
    const json_scope *scope = &json->innermost;
    if (is_selecting(work)) {
        return scope->is_record || scope->is_in_record;
    }
    bool has_unpaired = false;
    FOR_EACH_FINDING (it, &work->found, 0) {
        has_unpaired |= is_unpaired(it) || it->kind == FOUND_NO_BOARD;
    }
    return has_unpaired && (scope->depth > 0 || scope->kind == VALUE_OBJECT);
}

/* What is let go unpaired does no harm, until there are both puzzles and solutions among it. */
static void let_go(json_reader *json) {
    workspace *work = json->fields->work;
    const bool had_both = json->has_let_go_puzzles && json->has_let_go_solutions;
    json->innermost.first = 0;
    for (size_t i = 0; i < json->outer.count; i++) {
        json->outer.at[i].first = 0;
    }
    sudokuval_close_scope(work,
                          &(json_scope){.is_record = is_selecting(work), .place = work->in.place});
    FOR_EACH_FINDING (it, &work->found, !is_selecting(work) ? 0 : work->found.list.count) {
        const bool is_claim = claims_to_solve(it->role, it->filled);
        json->has_let_go_solutions |= is_unpaired(it) && is_claim;
        json->has_let_go_puzzles |= is_unpaired(it) && !is_claim && !is_complete(it);
    }
    if (!had_both && json->has_let_go_puzzles && json->has_let_go_solutions) {
        ADD_ERROR(&work->found, FOUND_ERROR, TROUBLE_UNPAIRED, work->in.place,
                  "these lists are too long to pair within 64 MiB; write a record for each puzzle");
    }
}

static void hold_or_release(json_reader *json) {
    findings *found = &json->fields->work->found;
    const size_t held = found->list.count * sizeof(finding) +
                        found->places.count * sizeof(sudokuval_place) + found->texts.count;
    const bool is_open = json->innermost.kind != VALUE_SCALAR;
    json->is_holding = is_open && (json->is_holding || may_pair_later(json));
    const bool has_let_go = json->has_let_go_puzzles || json->has_let_go_solutions;
    if (json->is_holding && (held > MOST_HELD || has_let_go)) {
        let_go(json);
        json->is_holding = false;
    }
    json->has_let_go_puzzles &= is_open;
    json->has_let_go_solutions &= is_open;
    found->ready = json->is_holding ? 0 : found->list.count;
}

void sudokuval_continue_json(json_reader *json) {
    workspace *work = json->fields->work;
    json_scope *scope = &json->innermost;
    json_walk walk = {json->fields, {.in = &work->in}, 0, work->in.place};
    const uint32_t elements = scope->elements;
    json_scope member;
    const bool has_member = sudokuval_read_member(&walk, scope, &member);
    work->unit = (input_unit){UNIT_JSON, walk.at.offset, false, 0};
    if (has_member && scope->depth == 0 && scope->kind == VALUE_LIST) {
        sudokuval_close_scope(work, scope);
    } else if (!has_member && !walk.at.status) {
        close_value(json);
    } else if (!has_member && member.kind >= VALUE_LIST && walk.at.status <= JSON_CUT) {
        APPEND(json->outer, work->in.memory, *scope);
        json->innermost = member;
        json->innermost.first = json->is_holding ? member.first : 0;
    } else if (!has_member) {
        while (json->innermost.kind != VALUE_SCALAR) {
            close_value(json);
        }
        report_broken(work, &walk.at, FOUND_ERROR, walk.at.offset);
        if (walk.at.status == JSON_OTHER) {
            work->unit = (input_unit){UNIT_JSON, 0, false, 0}; /* it may be read as text */
        }
        json->has_broken = true;
    }
    hold_or_release(json);
    /* Boards that are let go need no numbers, and without them each leaves the state as it was. */
    if (has_member && !json->is_holding && sudokuval_last_verdict(&work->found, 0)) {
        scope->elements = elements;
    }
}
