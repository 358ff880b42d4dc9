#include "read/container/json_walk.h"

#include "read/container/expect.h"
#include "read/container/json_select.h"

static const field_name unnamed = {.hash = UNNAMED};

json_walk sudokuval_start_walk(field_reader *fields) {
    input *in = &fields->work->in;
    return (json_walk){fields, .at = {.in = in}, .place = in->place};
}

/* Offsets are asked for in order. */
static sudokuval_place place_at(json_walk *walk, size_t offset) {
    const span passed = text_of(walk->at.in, (extent){walk->placed, offset});
    walk->placed = offset;
    walk->place = sudokuval_place_after(walk->place, passed);
    return walk->place;
}

json_scope sudokuval_enter_root(json_walk *walk, json_value root) {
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

void sudokuval_close_scope(workspace *work, const json_scope *scope) {
    findings *found = &work->found;
    if (scope->is_record) {
        sudokuval_pair_selected(found, scope->first, &work->selection, scope->place);
    } else if (!is_selecting(work)) {
        sudokuval_pair_value(found, scope->first, is_outermost_list(scope));
    }
    if (!scope->is_in_record) {
        sudokuval_end_value(found, scope->first, is_outermost_list(scope));
    }
}

/* ---- Keys ---- */

/* Returns false if the key is a number, as in a column that pandas has written. */
static bool name_member(json_walk *walk, json_scope *outer, json_scope *member, extent at) {
    field_reader *fields = walk->fields;
    workspace *work = fields->work;
    named_field as_field = {&unnamed, .text = text_of(walk->at.in, at)};
    if (sudokuval_may_matter(fields, &as_field, false)) { /* a key may be a board itself */
        as_field.place = place_at(walk, at.from);
        sudokuval_scan_field(fields, &as_field);
    }

    const span key = sudokuval_fold_name(fields, as_field.text);
    const bool is_name = !is_only(key, DIGITS) || key.size >= FEWEST_IN_PART;
    if (is_name) {
        member->name = sudokuval_make_field_name(work, key, outer->name.role, member->depth);
        member->name.selection = outer->name.selection;
    }
    if (is_selecting(work) && key.size > 0 && (is_name || !member->is_in_record)) {
        sudokuval_select_key(&work->found, outer, member, key);
    }
    return is_name;
}

/* ---- Values ---- */

static extent inside_quotes(json_value value) {
    if (value.kind != VALUE_STRING) {
        return value.text;
    }
    return (extent){value.text.from + 1, value.text.to - 1};
}

/* In a program, a variable may stand for a board. */
static bool is_variable(json_value value, span text) {
    return value.kind == VALUE_SCALAR && is_letter(text.at[0]) && !is_one_of(text.at[0], "nNtf");
}

static void read_value(json_walk *walk, json_scope *scope, json_value value, bool is_named) {
    field_reader *fields = walk->fields;
    const named_field field = {&scope->name, text_of(walk->at.in, inside_quotes(value)),
                               scope->place};
    if (has_members(value.kind)) {
        sudokuval_read_members(walk, scope);
    } else if (sudokuval_may_matter(fields, &field, !is_named)) {
        sudokuval_scan_field(fields, &field);
    }
    if (!is_named || is_variable(value, field.text)) {
        return;
    }

    sudokuval_expect_board(fields, &field, scope->first);
    if (value.kind == VALUE_SCALAR || value.kind == VALUE_STRING) {
        sudokuval_note_free_value(fields->work, &scope->name, scope->first, value.text);
    }
}

/* ---- Elements ---- */

/* `item` stands for `count` elements. */
static void give_number(findings *found, json_scope *list, const json_scope *item, size_t count) {
    const bool is_selected = item->name.selection > 0;
    const uint32_t number = is_selected && has_members(item->kind) ? 0 : list->elements + 1;
    FOR_EACH_FINDING (it, found, item->first) {
        it->field.element = number;
        it->field.is_in_column = list->kind == VALUE_OBJECT;
    }
    list->elements += (uint32_t)count;

    /* In a selected field, several elements with no board in them each keep their place. */
    if (is_selected && found->list.count == item->first + 1) {
        finding vacant = found->list.at[item->first];
        for (size_t i = 1; i < count; i++) {
            vacant.field.element++;
            APPEND(found->list, found->memory, vacant);
        }
    }
}

static void end_element(workspace *work, json_scope *list, const json_scope *element,
                        size_t count) {
    if (is_selecting(work) && !element->is_in_record) {
        sudokuval_expect_record(work, list, element);
        return;
    }
    if (!is_selecting(work) && element->kind == VALUE_STRING) {
        sudokuval_pair_record(&work->found, element->first, work->found.list.count, false);
    }
    give_number(&work->found, list, element, count);
}

/* ---- Members ---- */

static json_scope scope_inside(const json_scope *outer) {
    return (json_scope){VALUE_SCALAR, outer->name, .depth = (uint8_t)(outer->depth + 1),
                        .is_in_record = outer->is_in_record || outer->is_record,
                        .paths = {outer->paths[0], outer->paths[1]}};
}

member_result sudokuval_read_member(json_walk *walk, json_scope *outer, json_scope *member) {
    workspace *work = walk->fields->work;
    json_cursor *at = &walk->at;
    *member = scope_inside(outer);
    sudokuval_accept_json(at, ',');
    if (sudokuval_accept_json(at, outer->kind == VALUE_OBJECT ? '}' : ']')) {
        return MEMBER_NONE;
    }

    json_value value;
    bool is_named = false;
    if (outer->kind == VALUE_OBJECT) {
        const extent key = sudokuval_skip_json_key(at);
        if (at->status) {
            return MEMBER_BROKEN;
        }
        value = sudokuval_skip_json_value(at, member->depth);
        is_named = name_member(walk, outer, member, key);
    } else {
        value = sudokuval_skip_json_elements(at, member->depth);
    }
    member->kind = value.kind;
    member->first = work->found.list.count;
    member->place = place_at(walk, inside_quotes(value).from);

    if (at->status && !(has_members(value.kind) && is_unfinished(at))) {
        return MEMBER_BROKEN;
    }
    if (has_members(value.kind)) {
        at->offset = value.text.from + 1;
    }
    if (at->status) {
        return MEMBER_OPENED;
    }

    read_value(walk, member, value, is_named);
    if (!is_named) {
        end_element(work, outer, member, value.count);
    }
    return MEMBER_READ;
}

void sudokuval_read_members(json_walk *walk, json_scope *scope) {
    json_scope member;
    while (sudokuval_read_member(walk, scope, &member) == MEMBER_READ) {
    }
    sudokuval_close_scope(walk->fields->work, scope);
}
