#include "read/container/json_select.h"

static bool starts_path(span key, span path) {
    return same_name(key, head_of(path, key.size)) &&
           (key.size == path.size || path.at[key.size] == '.');
}

void sudokuval_select_key(findings *found, json_scope *outer, json_scope *member, span key) {
    span rests[2] = {{"", 0}, {"", 0}};
    bool matches = false;
    for (uint8_t i = 0; i < 2; i++) {
        const span path = outer->paths[i];
        if (!starts_path(key, path)) {
            continue;
        }
        matches = true;
        if (key.size == path.size) {
            member->name.selection = i + 1;
        } else {
            rests[i] = span_from(path, key.size + 1);
        }
    }

    if (matches && !member->is_in_record) {
        outer->is_record = true;
        member->is_in_record = true;
        found->list.count = outer->first; /* records inside a record are none */
    }
    if (member->is_in_record) {
        member->paths[0] = rests[0];
        member->paths[1] = rests[1];
    }
}

void sudokuval_expect_record(workspace *work, json_scope *list, const json_scope *element) {
    findings *found = &work->found;
    if (!sudokuval_last_verdict(found, element->first)) {
        sudokuval_add_finding(found, FOUND_EMPTY_FIELD, element->place);
    }
    if (!list->has_records && !element->is_record) {
        return;
    }

    const size_t from = list->has_records ? element->first : list->first;
    list->has_records = true;
    FOR_EACH_FINDING (it, found, from) {
        if (is_empty_field(it)) {
            it->pair.fault = sudokuval_fault(found, TROUBLE_MISSING_BOARD, it->place,
                                             "there is no '%s' here", work->selection.names[0]);
        }
    }
}
