#include "read/container/json.h"

#include "read/container/json_key.h"

/* For the bracket at this offset. Code seldom does. */
static bool opens_with_string(input *in, size_t offset) {
    return byte_at(in, skip_bytes(in, offset + 1, " \t")) == '"';
}

/* Whether what has broken is a line of JSON Lines. */
static bool is_broken_line(const json_reader *json, const json_root *root) {
    const json_cursor *end = &root->end;
    const bool is_object =
        root->value.kind == VALUE_OBJECT && opens_with_string(end->in, root->value.text.from);
    if (end->status < JSON_CUT || !is_object || json->open.has_broken) {
        return false;
    }
    return json->has_lines || is_selecting(json->fields->work) ||
           byte_at(end->in, end->offset) == '{';
}

bool sudokuval_find_json(const json_reader *json, bool is_among_text, json_root *root) {
    input *in = &json->fields->work->in;
    root->end = (json_cursor){.in = in, .offset = skip_bytes(in, 0, " \t")};
    if (!is_one_of(byte_at(in, root->end.offset), "{[")) {
        return false;
    }

    root->value = sudokuval_skip_json_value(&root->end, 0);
    const json_status status = root->end.status;
    if (status != JSON_CUT && status != JSON_OTHER) {
        return root->value.kind != VALUE_TEXT;
    }
    if (is_among_text && !json->has_lines) {
        return false;
    }
    return (status == JSON_CUT && !json->open.has_broken) || is_broken_line(json, root);
}

/* For a value that has a line to itself. */
static void end_line(json_reader *json, const json_scope *root) {
    workspace *work = json->fields->work;
    work->unit.part = part_of_record(work, root->first);
    const bool is_one_record = !root->is_outermost_list || root->elements == 1;
    if (is_one_record && !is_selecting(work)) {
        sudokuval_expect_answers(&json->series, &work->found, root->first, false);
    }
    json->has_lines =
        json->has_lines || opens_with_string(&work->in, skip_bytes(&work->in, 0, " \t"));
}

static void read_whole(json_reader *json, json_walk *walk, json_scope *root) {
    workspace *work = json->fields->work;
    input *in = &work->in;
    const size_t start = walk->at.offset - 1;
    sudokuval_read_members(walk, root);
    const size_t end = skip_bytes(in, walk->at.offset, " \t,");
    const bool ends_line = is_line_end(byte_at(in, end));

    if (is_selecting(work) && !sudokuval_last_verdict(&work->found, root->first)) {
        key_buffer buffer;
        const selected_record lacking = {root->first, root->place,
                                         sudokuval_list_keys(in, start, &buffer)};
        finding *lost = sudokuval_add_finding(&work->found, FOUND_LOSS, root->place);
        lost->fault = sudokuval_report_absent(&work->found, lacking, work->selection.names[0]);
    }

    work->unit = (input_unit){UNIT_JSON, end, .takes_line_end = ends_line};
    if (ends_line && in->place.column == 1 && find_line_end(in, 0) == end) {
        end_line(json, root);
    }
}

void sudokuval_read_json(json_reader *json, const json_root *root, bool is_in_brackets) {
    workspace *work = json->fields->work;
    json_walk walk = sudokuval_start_walk(json->fields);
    json_scope scope = sudokuval_enter_root(&walk, root->value);

    if (root->end.status == JSON_SOUND) {
        if (is_in_brackets || byte_at(&work->in, root->end.offset) == ',') {
            scope.is_outermost_list = false;
        }
        read_whole(json, &walk, &scope);
    } else if (root->end.status == JSON_TOO_DEEP || is_broken_line(json, root)) {
        sudokuval_report_broken_json(work, &root->end, FOUND_LOSS, 0);
    } else {
        json->open.innermost = scope;
        json->open.innermost.first = 0; /* the findings so far will have gone */
        work->unit = (input_unit){UNIT_JSON, .end = walk.at.offset};
    }
}
