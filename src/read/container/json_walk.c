#include "read/container/json.h"

static const field_name unnamed = {.hash = UNNAMED};

/* Offsets are asked for in order. */
static sudokuval_place place_at(json_walk *walk, size_t offset) {
    const span passed = text_of(walk->at.in, (extent){walk->placed, offset});
    walk->placed = offset;
    return walk->place = sudokuval_place_after(walk->place, passed);
}

json_scope sudokuval_root_scope(json_walk *walk, json_value root) {
    workspace *work = walk->fields->work;
    walk->at.offset = root.text.from + 1;
    return (json_scope){
        root.kind,
        unnamed,
        .first = work->found.list.count,
        .place = place_at(walk, root.text.from),
        .has_records = root.kind == VALUE_LIST,
        .paths = {span_of(work->selection.folded[0]), span_of(work->selection.folded[1])}};
}

/* Matches a key with the selected names, in which a dot steps into an object. */
static void follow_paths(findings *found, json_scope *outer, json_scope *member, span key) {
    span rests[2] = {{"", 0}, {"", 0}};
    for (uint8_t i = 0; i < 2; i++) {
        const span path = outer->paths[i];
        if (key.size > path.size || !same_name(key, (span){path.at, key.size}) ||
            (key.size < path.size && path.at[key.size] != '.')) {
            continue;
        }
        rests[i] = span_from(path, key.size + (key.size < path.size));
        member->name.selection = key.size == path.size ? i + 1 : member->name.selection;
        if (!outer->is_in_record && !outer->is_record) {
            outer->is_record = member->is_in_record = true;
            found->list.count = outer->first; /* records inside a record are none */
        }
    }
    if (member->is_in_record) {
        memcpy(member->paths, rests, sizeof rests);
    }
}

/* Returns false if the key is a number, as in a column that pandas has written. */
static bool name_member(json_walk *walk, json_scope *outer, json_scope *member, extent at) {
    const span text = text_of(walk->at.in, at);
    if (sudokuval_may_matter(walk->fields, &(named_field){&unnamed, .text = text}, false)) {
        sudokuval_scan_field(walk->fields, &(named_field){&unnamed, text, place_at(walk, at.from)});
    }
    const span key = sudokuval_fold_name(walk->fields, text);
    const bool is_name = !is_only(key, DIGITS) || key.size >= FEWEST_IN_PART;
    if (is_name) {
        member->name = sudokuval_make_field_name(walk->fields->work, key, outer->name.role);
        member->name.hash += 2U * member->depth;
        member->name.selection = outer->name.selection;
    }
    if (key.size > 0 && is_selecting(walk->fields->work) && (is_name || !member->is_in_record)) {
        follow_paths(&walk->fields->work->found, outer, member, key);
    }
    return is_name;
}

static bool is_plain_puzzle(const finding *it) {
    return is_certain(it) && it->is_whole && it->filled < NEARLY_COMPLETE && it->role < ROLE_OUTPUT;
}

void sudokuval_close_scope(workspace *work, const json_scope *scope) {
    findings *found = &work->found;
    const bool is_running_text = scope->depth == 0 && scope->kind == VALUE_LIST;
    size_t puzzles = scope->first;
    while (puzzles < found->list.count && is_plain_puzzle(&found->list.at[puzzles])) {
        puzzles++;
    }
    if (puzzles == found->list.count && !is_running_text && !scope->is_record) {
        return; /* which is quick for a long list of them */
    }
    if (scope->is_record) {
        sudokuval_pair_selected(found, scope->first, &work->selection, scope->place);
    } else if (!is_selecting(work)) {
        sudokuval_drop_unlikely(found, scope->first);
        sudokuval_pair_record(found, scope->first,
                              is_running_text ? scope->first : found->list.count, false);
    }
    for (size_t i = scope->first; i < found->list.count && !scope->is_in_record; i++) {
        finding *it = &found->list.at[i];
        const bool shares_element = (i > scope->first && it[-1].element == it->element) ||
                                    (i + 1 < found->list.count && it[1].element == it->element);
        it->name_hash = is_running_text && !shares_element && !it->selection ? 0 : it->name_hash;
        it->kind = it->kind == FOUND_NO_BOARD ? FOUND_NOTHING : it->kind;
    }
}

static void read_value(json_walk *walk, json_scope *scope, json_value value, bool is_named) {
    field_reader *fields = walk->fields;
    const size_t quote = value.kind == VALUE_STRING;
    const extent inside = {value.text.from + quote, value.text.to - quote};
    const named_field field = {&scope->name, text_of(walk->at.in, inside), scope->place};
    if (value.kind >= VALUE_LIST) {
        for (json_scope member; sudokuval_read_member(walk, scope, &member);) {
        }
        sudokuval_close_scope(fields->work, scope);
    } else if (sudokuval_may_matter(fields, &field, !is_named)) {
        sudokuval_scan_field(fields, &field);
    }
    /* In a program, a variable may stand for a board. */
    const bool is_variable = value.kind == VALUE_SCALAR && is_letter(field.text.at[0]) &&
                             !is_one_of(field.text.at[0], "nNtf");
    if (is_named && !is_variable) {
        sudokuval_end_field(fields, &field, scope->first,
                            value.kind <= VALUE_STRING ? value.text : (extent){0});
    }
}

/* Once one element of a list is a record with selected fields, each must be. */
static void expect_record(workspace *work, json_scope *list, const json_scope *element) {
    findings *found = &work->found;
    const size_t from = element->is_record && !list->has_records ? list->first : element->first;
    list->has_records |= element->is_record;
    if (!sudokuval_last_verdict(found, element->first)) {
        sudokuval_add_finding(found, FOUND_NO_BOARD, element->place);
    }
    FOR_EACH_FINDING (it, found, list->has_records ? from : found->list.count) {
        if (it->kind == FOUND_NO_BOARD) {
            SET_ERROR(found, it, TROUBLE_MISSING_BOARD, "there is no '%s' here",
                      work->selection.names[0]);
        }
    }
}

/* In a selected field, several elements with no board in them each keep their place. */
static void give_number(findings *found, json_scope *list, const json_scope *item, size_t count) {
    const bool is_selected = item->name.selection > 0;
    FOR_EACH_FINDING (it, found, item->first) {
        it->element = is_selected && item->kind >= VALUE_LIST ? 0 : list->elements + 1;
        it->is_in_column = list->kind == VALUE_OBJECT;
    }
    const bool is_vacant = is_selected && found->list.count == item->first + 1;
    for (size_t i = 1; is_vacant && i < count; i++) {
        finding vacant = found->list.at[item->first];
        vacant.element += (uint32_t)i;
        APPEND(found->list, found->memory, vacant);
    }
    list->elements += (uint32_t)count;
}

bool sudokuval_read_member(json_walk *walk, json_scope *outer, json_scope *member) {
    workspace *work = walk->fields->work;
    json_cursor *at = &walk->at;
    const bool is_keyed = outer->kind == VALUE_OBJECT;
    *member = (json_scope){VALUE_SCALAR, outer->name, .depth = (uint8_t)(outer->depth + 1),
                           .is_in_record = outer->is_in_record || outer->is_record,
                           .paths = {outer->paths[0], outer->paths[1]}};
    sudokuval_accept_json(at, ',');
    if (sudokuval_accept_json(at, is_keyed ? '}' : ']')) {
        return false;
    }
    const extent key = is_keyed ? sudokuval_skip_json_key(at) : (extent){0};
    if (at->status) {
        return false;
    }
    const json_value value = is_keyed ? sudokuval_skip_json_value(at, member->depth)
                                      : sudokuval_skip_json_elements(at, member->depth);
    const bool is_named = is_keyed && name_member(walk, outer, member, key);
    member->kind = value.kind;
    member->first = work->found.list.count;
    member->place = place_at(walk, value.text.from + (value.kind == VALUE_STRING));
    at->offset =
        value.kind >= VALUE_LIST && at->status <= JSON_CUT ? value.text.from + 1 : at->offset;
    if (at->status) {
        return false;
    }
    read_value(walk, member, value, is_named);
    if (!is_named && value.kind == VALUE_STRING && !is_selecting(work)) {
        sudokuval_pair_record(&work->found, member->first, work->found.list.count, false);
    }
    if (!is_named && is_selecting(work) && !member->is_in_record) {
        expect_record(work, outer, member);
    } else if (!is_named) {
        give_number(&work->found, outer, member, value.count);
    }
    return true;
}
