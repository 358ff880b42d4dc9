#include "read/container/field.h"

#include "read/container/reasoning.h"
#include "read/pair/value.h"
#include "read/scan/glance.h"

static const size_t FEWEST_PIECES = 3;     /* of a board that is wrapped; two may be other data */
static const size_t SHORTEST_ENDING = 224; /* bytes: room for a spaced grid and its title */

void sudokuval_start_fields(field_reader *fields, workspace *work) {
    fields->work = work;
    sudokuval_start_scanner(&fields->scanner, &work->found, is_selecting(work));
}

/* ---- Names ---- */

static name_role look_up_role(workspace *work, span name, uint32_t hash) {
    known_name *known = &work->known_names[hash % NAME_SLOTS];
    if (known->hash != hash) {
        *known = (known_name){hash, sudokuval_role_of_field(name)};
    }
    return known->role;
}

/* A `reply` or a `result` may well be figures, so it promises nothing. */
static name_promise promise_of(span name, name_role role) {
    if (role == ROLE_BOARD || role == ROLE_PUZZLE) {
        return PROMISE_IF_DIGITS;
    }
    if (!names_answer_outright(role)) {
        return PROMISE_NONE;
    }
    if (sudokuval_promises_answer(name)) {
        return PROMISE_ANSWER;
    }
    return names_answer_outright(sudokuval_role_of_name(name)) ? PROMISE_IF_DIGITS : PROMISE_NONE;
}

field_name sudokuval_make_field_name(workspace *work, span name, name_role outer, size_t position) {

    const uint32_t hash = sudokuval_hash_name(name, false) | 1; /* odd, and so never 0 */
    field_name made = {.hash = hash + 2 * (uint32_t)position};
    made.role = role_within(outer, look_up_role(work, name, hash));
    made.promise = promise_of(name, made.role);

    memcpy(made.shown, name.at, smaller(name.size, LONGEST_SHOWN_NAME));
    if (name.size > LONGEST_SHOWN_NAME) {
        memcpy(made.shown + LONGEST_SHOWN_NAME, "...", sizeof "...");
    }
    return made;
}

bool sudokuval_is_required(const field_reader *fields, const field_name *name) {
    for (size_t i = 0; i < fields->required.count; i++) {
        if (fields->required.at[i] == name->hash) {
            return true;
        }
    }
    return false;
}

static void give_name(findings *found, finding *it, const field_name *name) {
    const bool follows_its_like =
        it > found->list.at && it != &found->spare && it[-1].field.hash == name->hash;
    it->field.hash = name->hash;
    it->field.name =
        follows_its_like ? it[-1].field.name : sudokuval_store_text(found, name->shown);
    it->field.selection = name->selection;
}

finding *sudokuval_add_empty_field(findings *found, const named_field *field) {
    finding *added = sudokuval_add_finding(found, FOUND_EMPTY_FIELD, field->place);
    give_name(found, added, field->name);
    added->field.role = field->name->role;
    added->field.is_whole = true;
    return added;
}

/* ---- The end of a long field ---- */

/* The last `size` bytes, from the first line that starts in them. */
static span last_lines(span text, size_t size) {
    const span tail = tail_of(text, size);
    const size_t escaped_end = find_text(tail, "\\n");
    if (escaped_end < tail.size) {
        return span_from(tail, escaped_end + 2);
    }
    return span_from(tail, find_text(tail, "\n"));
}

/* Returns false, and adds nothing, unless they hold a line of words and then one complete board. */
static bool scan_last_lines(field_reader *fields, const named_field *field, size_t size) {
    findings *found = &fields->work->found;
    const size_t from = found->list.count;
    span text = last_lines(field->text, size);
    sudokuval_place place =
        sudokuval_place_after(field->place, head_of(field->text, field->text.size - text.size));

    scanned_text line = {.kind = LINE_EMPTY};
    while (text.size > 0 && line.kind < LINE_TEXT) {
        line = sudokuval_scan_line(&fields->scanner, &text, &place, false);
    }
    sudokuval_scan_lines(&fields->scanner, text, place, false);
    sudokuval_end_scan(&fields->scanner);

    const finding *last = found->list.at + from;
    if (line.kind == LINE_TEXT && line.has_words && found->list.count == from + 1 &&
        is_readable(last) && is_complete(last) && !sudokuval_is_template(last)) {
        return true;
    }
    found->list.count = from;
    return false;
}

/* Of a selected field only the last board counts. A complete one after a line of words is the same
 * whatever stands above that line, so the ending may be all that needs scanning. */
static bool scan_ending(field_reader *fields, const named_field *field) {
    for (size_t size = SHORTEST_ENDING; size < field->text.size / 2; size *= 2) {
        if (scan_last_lines(fields, field, size)) {
            return true;
        }
    }
    return false;
}

/* ---- Whole fields ---- */

bool sudokuval_may_matter(const field_reader *fields, const named_field *field, bool is_element) {
    const field_name *name = field->name;
    if (is_selecting(fields->work)) {
        return name->selection > 0;
    }
    const bool is_expected =
        is_element || names_a_board(name->role) || sudokuval_is_required(fields, name);
    return may_hold_board(field->text, is_expected);
}

static void record_field_facts(findings *found, size_t from, const named_field *field,
                               bool has_words) {
    const field_name *name = field->name;
    const finding *main_board = sudokuval_find_main_board(found, from, name->role);
    const bool is_wrapped = !has_words && found->list.count - from >= FEWEST_PIECES;
    const bool ends_in_word = is_letter(last_of(trim(field->text, " .!\"")));

    FOR_EACH_FINDING (it, found, from) {
        give_name(found, it, name);
        it->field.is_whole = !has_words && (it->is_set_off || !has_packed_cells(it) || it->fault);
        it->field.is_wrapped = is_wrapped;
        it->field.ends_in_word = ends_in_word;
        if (!has_words || it == main_board) {
            it->field.role = name->role;
        }
    }
}

static void scan_all(field_reader *fields, const named_field *field) {
    findings *found = &fields->work->found;
    const size_t from = found->list.count;
    const scanned_text all =
        sudokuval_scan_lines(&fields->scanner, field->text, field->place, false);
    sudokuval_end_scan(&fields->scanner);
    record_field_facts(found, from, field, all.has_words);
}

static void scan_selected(field_reader *fields, const named_field *field) {
    findings *found = &fields->work->found;
    const size_t from = found->list.count;
    const field_name *name = field->name;
    named_field part = *field;
    if (name->selection == fields->work->selection.count && name->role != ROLE_PUZZLE) {
        part.text = sudokuval_without_thinking(field->text);
        part.place = sudokuval_place_after(
            field->place, head_of(field->text, (size_t)(part.text.at - field->text.at)));
    }

    if (scan_ending(fields, &part)) {
        record_field_facts(found, from, &part, true);
    } else {
        scan_all(fields, &part);
    }
    if (!sudokuval_last_verdict(found, from)) {
        found->list.count = from;
        sudokuval_add_empty_field(found, field);
    }
}

void sudokuval_scan_field(field_reader *fields, const named_field *field) {
    if (field->name->selection > 0) {
        scan_selected(fields, field);
    } else {
        scan_all(fields, field);
    }
}
