#include "read/container/json_select.h"

#include <stdio.h>

#include "read/container/reasoning.h"

static const span no_path = {"", 0};

static void start_record(findings *found, json_scope *record, json_scope *member) {
    if (!member->is_in_record) {
        record->is_record = true;
        member->is_in_record = true;
        found->list.count = record->first; /* records inside a record are none */
    }
}

/* ---- Keys and numbers ---- */

static bool starts_path(span key, span path) {
    return key.size > 0 && same_name(key, head_of(path, key.size)) &&
           (key.size == path.size || path.at[key.size] == '.');
}

static bool starts_with_number(span path) {
    const span first = head_of(path, find_text(path, "."));
    return first.size > 0 && (is_only(first, DIGITS) || same_name(first, span_of("-1")));
}

/* Takes `size` bytes off the path with this index, and selects the member if that is all of it. */
static void follow_path(json_scope *member, uint8_t index, size_t size) {
    const span rest = span_from(member->paths[index], size);
    member->paths[index] = without_start(rest, ".");
    if (rest.size == 0) {
        member->name.selection = index + 1;
    }
}

void sudokuval_select_key(workspace *work, json_scope *outer, json_scope *member, span key) {
    if (starts_path(key, outer->paths[0]) || starts_path(key, outer->paths[1])) {
        start_record(&work->found, outer, member);
    }
    for (uint8_t i = 0; i < 2 && member->is_in_record; i++) {
        const span path = outer->paths[i];
        if (starts_path(key, path)) {
            follow_path(member, i, key.size);
        } else if (!is_only(key, DIGITS) || starts_with_number(path)) { /* else as in a list */
            member->paths[i] = no_path;
        }

        if (same_name(key, path) && holds(key, ".")) { /* it wins over keys that spell it out */
            sudokuval_omit_selected(&work->found, outer->first, i + 1);
            outer->paths[i] = no_path;
        }
    }
}

void sudokuval_select_element(workspace *work, json_scope *list, json_scope *element,
                              const json_value *value, const json_cursor *after) {
    if (!is_selecting(work) || (!element->is_in_record && has_members(value->kind))) {
        return; /* a list or an object may be a record itself */
    }
    for (uint8_t i = 0; i < 2; i++) {
        const span path = list->paths[i];
        if (!starts_with_number(path)) {
            continue;
        }
        char number[24];
        snprintf(number, sizeof number, "%zu", list->elements);
        const bool is_picked = starts_path(span_of(number), path) ||
                               (path.at[0] == '-' && sudokuval_ends_json_list(*after));

        element->paths[i] = no_path;
        if (is_picked && (value->count == 1 || path.at[0] == '-')) {
            start_record(&work->found, list, element);
            element->paths[i] = path;
            follow_path(element, i, find_text(path, "."));
        }
    }
}

/* ---- Chats ---- */

void sudokuval_select_chat(workspace *work, json_scope *outer, json_scope *chat) {
    const field_selection *selection = &work->selection;
    if (!is_speaker(span_of(selection->names[0])) && !is_speaker(span_of(selection->names[1]))) {
        return;
    }
    if (outer->kind == VALUE_OBJECT) {
        start_record(&work->found, outer, chat);
    }
    chat->is_record = !chat->is_in_record;
}

void sudokuval_select_turn(workspace *work, const json_scope *chat, json_scope *turn,
                           span speaker) {
    const uint8_t selection = sudokuval_selection_of(&work->selection, speaker);
    if (selection == 0 || !turn->is_in_record) {
        return;
    }
    turn->name.selection = selection;
    if (turn->name.role != ROLE_PUZZLE) { /* a user may ask again without the puzzle */
        sudokuval_omit_selected(&work->found, chat->first, selection);
    }
}

void sudokuval_select_no_reasoning(const workspace *work, json_scope *value, span name) {
    if (sudokuval_is_reasoning(&work->selection, name)) {
        value->name.selection = 0;
        value->paths[0] = no_path;
        value->paths[1] = no_path;
        value->is_left_out = true;
    }
}

/* ---- Lists of records ---- */

void sudokuval_expect_record(workspace *work, json_scope *list, const json_scope *element,
                             const char *keys) {
    findings *found = &work->found;
    if (!sudokuval_last_verdict(found, element->first)) {
        sudokuval_add_finding(found, FOUND_EMPTY_FIELD, element->place);
    }
    if (!list->has_records && !element->is_record) {
        return;
    }

    const size_t from = list->has_records ? element->first : list->first;
    list->has_records = true;
    sudokuval_require_records(found, from, &work->selection, element->is_record ? "" : keys);
}
