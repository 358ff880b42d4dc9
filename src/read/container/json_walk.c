#include "read/container/json_walk.h"

#include "read/container/expect.h"
#include "read/container/json_key.h"
#include "read/container/json_select.h"
#include "read/pair/record.h"
#include "read/pair/value.h"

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

/* ---- Names ---- */

/* Returns false if the key is a number, as in a column that pandas has written. */
static bool name_by_key(json_walk *walk, json_scope *outer, json_scope *member, extent at) {
    field_reader *fields = walk->fields;
    workspace *work = fields->work;
    named_field as_field = {&NO_NAME, .text = text_of(walk->at.in, at)};
    if (sudokuval_may_matter(fields, &as_field, false)) { /* a key may be a board itself */
        as_field.place = place_at(walk, at.from);
        sudokuval_scan_field(fields, &as_field);
    }

    key_buffer buffer;
    const span key = sudokuval_decode_key(as_field.text, &buffer);
    const bool is_name = !is_only(key, DIGITS) || key.size >= FEWEST_IN_PART;
    if (is_name) {
        member->name = sudokuval_make_field_name(work, key, outer->name.role, member->depth);
        member->name.selection = outer->name.selection;
    }
    if (member->setting == IN_DATA && names_answer_outright(member->name.role)) {
        member->setting = IN_ANSWER;
    }
    if (is_selecting(work)) {
        sudokuval_select_key(work, outer, member, key);
        sudokuval_select_no_reasoning(work, member, key);
    }
    return is_name;
}

static void name_by_role(workspace *work, const json_scope *outer, json_scope *object, span role) {
    const name_role named = sudokuval_role_of_speaker(role);
    if (named != ROLE_NONE) {
        object->name.role = named;
    }
    if (is_speaker(role)) {
        object->setting = IN_TURN;
        sudokuval_select_turn(work, outer, object, role);
    }
}

static void name_by_tag(workspace *work, json_scope *outer, json_scope *member, json_value value) {
    switch (value.tag) {
    case TAG_NONE:
        break;
    case TAG_TYPE:
        if (is_selecting(work)) {
            sudokuval_select_no_reasoning(work, member, sudokuval_tag_of(&work->in, value));
        }
        break;
    case TAG_ROLE:
        name_by_role(work, outer, member, sudokuval_tag_of(&work->in, value));
        break;
    case TAG_CHAT:
        sudokuval_select_chat(work, outer, member);
        break;
    }
}

/* ---- Records ---- */

json_scope sudokuval_enter_root(json_walk *walk, json_value value) {
    workspace *work = walk->fields->work;
    walk->at.offset = value.text.from + 1;
    json_scope root = {
        value.kind,
        NO_NAME,
        .first = work->found.list.count,
        .place = place_at(walk, value.text.from),
        .is_outermost_list = value.kind == VALUE_LIST && value.tag != TAG_CHAT,
        .has_records = value.kind == VALUE_LIST,
        .paths = {span_of(work->selection.names[0]), span_of(work->selection.names[1])}};
    name_by_tag(work, &(json_scope){0}, &root, value);
    return root;
}

/* Otherwise its boards are tied with those around it. */
static bool is_own_record(const findings *found, const json_scope *scope) {
    if (scope->setting == IN_ANSWER) {
        return sudokuval_has_puzzle_field(found, scope->first);
    }
    return scope->setting == IN_DATA;
}

static void end_record(findings *found, const json_scope *scope) {
    sudokuval_note_company(found, scope->first);
    if (scope->kind == VALUE_OBJECT) {
        sudokuval_name_main_board(found, scope->first, scope->name.role);
    }
    if (!scope->is_outermost_list && is_own_record(found, scope)) {
        sudokuval_pair_record(found, scope->first, found->list.count, RECORD_GROUP);
    }
}

void sudokuval_close_scope(workspace *work, const json_scope *scope, const char *keys) {
    findings *found = &work->found;
    if (scope->is_record) {
        const selected_record record = {scope->first, scope->place, keys};
        sudokuval_pair_selected(found, record, &work->selection);
    } else if (!is_selecting(work)) {
        end_record(found, scope);
    }
    if (!scope->is_in_record) {
        sudokuval_omit_empty_fields(found, scope->first);
    }
}

/* The keys of a value that lacks a selected one, for the message; or else no text. */
static const char *keys_if_lacking(workspace *work, const json_scope *scope, size_t offset,
                                   key_buffer *buffer) {
    if (!sudokuval_absent_name(&work->found, scope->first, &work->selection)) {
        return "";
    }
    return sudokuval_list_keys(&work->in, offset, buffer);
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
    return value.kind == VALUE_SCALAR && is_letter(text.at[0]) && !sudokuval_is_null_word(text) &&
           !same_name(text, span_of("true"));
}

/* Whether its value may change how the object is read. */
static bool is_tag(const workspace *work, const field_name *name) {
    return strcmp(name->shown, "role") == 0 ||
           (is_selecting(work) && strcmp(name->shown, "type") == 0);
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

    if (scope->setting != IN_TURN) { /* turns share their keys, and few have a board */
        sudokuval_expect_board(fields, &field, scope->first);
    }
    if (value.kind <= VALUE_STRING && !is_tag(fields->work, &scope->name)) {
        sudokuval_note_free_value(fields->work, &scope->name, scope->first, value.text);
    }
}

/* ---- Elements ---- */

/* `item` stands for `count` elements. In a selected field, only the innermost list numbers its
 * boards, and an object has no number. */
static void give_number(findings *found, json_scope *list, const json_scope *item, size_t count) {
    const bool is_selected = item->name.selection > 0;
    const size_t number = is_selected && item->kind == VALUE_OBJECT ? 0 : list->elements + 1;
    list->elements += count;
    if (is_selected && item->kind == VALUE_LIST) {
        return;
    }
    FOR_EACH_FINDING (it, found, item->first) {
        it->field.element = (uint32_t)number;
        it->field.is_in_column = list->kind == VALUE_OBJECT;
    }

    /* In a selected field, several elements with no board in them each keep their place. */
    if (is_selected && found->list.count == item->first + 1 &&
        is_empty_field(&found->list.at[item->first])) {
        finding vacant = found->list.at[item->first];
        for (size_t i = 1; i < count; i++) {
            vacant.field.element++;
            APPEND(found->list, found->memory, vacant);
        }
    }
}

static void end_element(workspace *work, json_scope *list, const json_scope *element,
                        json_value value) {
    findings *found = &work->found;
    if (is_selecting(work) && !element->is_in_record && !element->is_left_out) {
        key_buffer buffer;
        sudokuval_expect_record(work, list, element,
                                keys_if_lacking(work, element, value.text.from, &buffer));
        list->elements += value.count;
        return;
    }

    if (!is_selecting(work) && is_own_record(found, element)) {
        if (element->kind == VALUE_STRING) {
            sudokuval_pair_record(found, element->first, found->list.count, RECORD_GROUP);
        } else if (has_members(element->kind)) {

            sudokuval_expect_answers(&list->series, found, element->first,
                                     element->kind == VALUE_OBJECT);
        }
    }
    give_number(found, list, element, value.count);
}

/* ---- Members ---- */

/* It starts with the name, the paths and the setting of the value around it. */
static void start_member(const json_scope *outer, json_scope *member) {
    *member = *outer;
    member->elements = 0;
    member->depth++;
    member->is_in_record = outer->is_in_record || outer->is_record;
    member->is_outermost_list = false;
    member->is_record = false;
    member->has_records = false;
    member->series = (record_series){0};
}

member_result sudokuval_read_member(json_walk *walk, json_scope *outer, json_scope *member) {
    workspace *work = walk->fields->work;
    json_cursor *at = &walk->at;
    start_member(outer, member);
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
        is_named = name_by_key(walk, outer, member, key);
    } else {
        value = sudokuval_skip_json_elements(at, member->depth);
        sudokuval_select_element(work, outer, member, &value, at);
    }
    name_by_tag(work, outer, member, value);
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
        end_element(work, outer, member, value);
    }
    return MEMBER_READ;
}

void sudokuval_read_members(json_walk *walk, json_scope *scope) {
    workspace *work = walk->fields->work;
    const size_t start = walk->at.offset - 1;
    json_scope member;
    while (sudokuval_read_member(walk, scope, &member) == MEMBER_READ) {
    }

    key_buffer buffer;
    sudokuval_close_scope(work, scope,
                          scope->is_record ? keys_if_lacking(work, scope, start, &buffer) : "");
}
