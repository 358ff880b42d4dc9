#include "read/layout/events.h"

#include <assert.h>

#include "read/board/judge.h"

event *sudokuval_add_event(events *out, event_kind kind, sudokuval_place place) {
    assert(out->count < EVENT_LIMIT);
    event *added = &out->items[out->count++];
    added->kind = kind;
    added->place = place;
    return added;
}

void sudokuval_open_group(events *out, group_kind group, sudokuval_place place) {
    event *added = sudokuval_add_event(out, EVENT_OPEN, place);
    added->group.kind = group;
    added->group.table = 0;
}

event *sudokuval_close_group(events *out, record_form form, extent bytes) {
    event *added = sudokuval_add_event(out, EVENT_CLOSE, (sudokuval_place){0});
    added->form = form;
    added->bytes = bytes;
    added->close.has_text = false;
    added->close.empty.kind = TEXT_CODE;
    added->close.empty.size = 0;
    return added;
}

event *sudokuval_add_name(events *out, excerpt text) {
    event *added = sudokuval_add_event(out, EVENT_NAME, text.place);
    added->name.text = text;
    added->name.column = 0;
    added->name.required = false;
    added->name.quoted = true;
    return added;
}

event *sudokuval_end_value(events *out, sudokuval_place place) {
    event *added = sudokuval_add_event(out, EVENT_END, place);
    added->end.is_reference = false;
    added->end.unused.kind = SPARE_NONE;
    return added;
}

found_board *sudokuval_add_trouble(events *out, event_kind kind, sudokuval_place place) {
    found_board *trouble = &sudokuval_add_event(out, kind, place)->board;
    begin_board(trouble, place);
    return trouble;
}

found_board *sudokuval_add_board(events *out, sudokuval_place place) {
    found_board *board = sudokuval_add_trouble(out, EVENT_BOARD, place);
    last_event(out)->found.in_brackets = false;
    last_event(out)->found.label = span_of("");
    out->last_board_line = place.line;
    return board;
}

found_board *sudokuval_add_record(events *out, sudokuval_place place, record_form form,
                                  extent bytes) {
    found_board *board = sudokuval_add_board(out, place);
    last_event(out)->form = form;
    last_event(out)->bytes = bytes;
    return board;
}

void sudokuval_hand_on(events *out, excerpt text) {
    if (sudokuval_is_bare_board(text.bytes)) {
        sudokuval_take_bare_board(sudokuval_add_board(out, text.place), text.bytes.start,
                                  text.place);
    } else if (may_hold_board(text.bytes)) {
        sudokuval_add_event(out, EVENT_TEXT, text.place)->text = text;
    }
}

void sudokuval_hand_on_part(events *out, source *in, escapes used) {
    const cut part = sudokuval_find_cut(span_ahead(in, 0, LINE_LIMIT));
    sudokuval_hand_on(out, excerpt_of(in, span_ahead(in, 0, part.size), in->place, used));
    sudokuval_take(in, part.size);
    if (!part.safe) {
        sudokuval_warn_of_cut(sudokuval_add_trouble(out, EVENT_WARNING, in->place));
    }
}

void sudokuval_warn_of_cut(found_board *warning) {
    sudokuval_fault(warning, warning->place, "line-too-long",
                    "this text is too long to search at once, and a board that spans this place "
                    "may go unseen");
}
