#include "read/container/parser.h"

#include <stdio.h>

#include "read/container/header.h"

static const size_t MOST_TITLE_LINES = 64; /* that wait to see whether a grid follows */

/* Which findings later input may still change. */
typedef enum {
    PENDING_NONE,
    PENDING_TEXT, /* the last lines, which may be a title */
    PENDING_ALL
} pending;

void sudokuval_start_parser(unit_parser *parser, workspace *work) {
    parser->work = work;
    sudokuval_start_text(&parser->text, work);
    sudokuval_start_fields(&parser->fields, work);
    parser->table.work = work;
    parser->table.fields = &parser->fields;
    parser->json.fields = &parser->fields;
    parser->json.open.fields = &parser->fields;
}

void sudokuval_set_selection(unit_parser *parser, const char *puzzle, const char *answer) {
    field_selection *selection = &parser->work->selection;
    *selection = (field_selection){.count = answer ? 2 : 1};
    for (size_t i = 0; i < selection->count; i++) {
        snprintf(selection->names[i], sizeof selection->names[i], "%s", i == 0 ? puzzle : answer);
    }
    sudokuval_start_fields(&parser->fields, parser->work);
}

/* ---- Lines ---- */

/* Under --fields, a line among records has lost its fields. */
static void refuse_line(const unit_parser *parser, size_t end) {
    workspace *work = parser->work;
    const span text = trim(text_up_to(&work->in, end), " \t,]");
    work->unit = (input_unit){UNIT_LINE, end, .takes_line_end = true};
    if (parser->has_boards && text.size > 0 && !sudokuval_is_comment(text)) {
        work->unit.part = SUDOKUVAL_PART_RECORD;
        sudokuval_add_trouble(&work->found, FOUND_LOSS, TROUBLE_MISSING_BOARD, work->in.place,
                              "this line is not a record with named fields");
    }
}

static pending parse_line(unit_parser *parser, size_t end) {
    workspace *work = parser->work;
    table_reader *table = &parser->table;
    if (work->in.position == 0 &&
        starts_with(text_up_to(&work->in, end), "version https://git-lfs")) {
        sudokuval_add_trouble(&work->found, FOUND_LOSS, TROUBLE_NOT_TEXT, work->in.place,
                              "this is a Git LFS pointer; run git lfs pull");
        sudokuval_abandon_input(&work->in, 0);
    } else if (is_in_table(table) && sudokuval_try_table_line(table, end)) {
        sudokuval_interrupt_text(&parser->text);
        sudokuval_read_table_line(table, end);
    } else if (!is_in_table(table) && !sudokuval_is_text_open(&parser->text) &&
               parser->text.open_brackets == 0 &&
               sudokuval_find_header(table, end, parser->has_boards)) {
        sudokuval_interrupt_text(&parser->text);
        sudokuval_read_header(table, end);
    } else if (is_selecting(work)) {
        refuse_line(parser, end);
    } else {
        sudokuval_read_text_line(&parser->text, end);
        return PENDING_TEXT;
    }
    return PENDING_NONE;
}

/* A line that trouble has cut short is not read. */
static bool has_no_line(input *in, size_t end) {
    return byte_at(in, end) == END_OF_INPUT && (end == 0 || in->trouble || in->memory->is_short);
}

static void end_parsing(unit_parser *parser) {
    const input *in = &parser->work->in;
    sudokuval_end_text(&parser->text, parser->has_boards);
    if (!in->trouble) {
        return;
    }

    sudokuval_place place = in->place;
    if (in->trouble != TROUBLE_LINE_TOO_LONG && in->bytes.count > 0) {
        place = sudokuval_place_after(place, buffered(in));
    }
    sudokuval_add_trouble(&parser->work->found, FOUND_ERROR, in->trouble, place, "%s", in->message);
}

/* ---- Units ---- */

/* Those before index `from` were pending already. */
static size_t count_ready(const findings *found, size_t from, pending which) {
    if (which != PENDING_TEXT) {
        return which == PENDING_ALL ? 0 : found->list.count;
    }
    size_t ready = found->list.count;
    while (ready > from && is_text(&found->list.at[ready - 1])) {
        ready--;
    }
    if (ready == from) {
        ready = 0;
    }
    return found->list.count - ready > MOST_TITLE_LINES ? found->list.count : ready;
}

static bool starts_json(const unit_parser *parser, json_root *root) {
    return !is_in_table(&parser->table) && !sudokuval_is_text_open(&parser->text) &&
           sudokuval_find_json(&parser->json, parser->text.has_words, root);
}

bool sudokuval_parse_unit(unit_parser *parser) {
    input *in = &parser->work->in;
    findings *found = &parser->work->found;
    const size_t from = found->list.count;
    pending which = PENDING_NONE;
    bool has_unit = true;

    json_root root;
    if (is_json_open(&parser->json.open)) {
        sudokuval_continue_json(&parser->json.open);
        which = parser->json.open.is_holding ? PENDING_ALL : PENDING_NONE;
    } else if (starts_json(parser, &root)) {
        sudokuval_interrupt_text(&parser->text);
        sudokuval_read_json(&parser->json, &root, parser->text.open_brackets > 0);
    } else {
        const size_t end = find_line_end(in, 0);
        has_unit = !has_no_line(in, end);
        if (has_unit) {
            which = parse_line(parser, end);
        } else {
            end_parsing(parser);
        }
    }

    found->ready = count_ready(found, from, which);
    if (!parser->has_boards && found->ready > 0) {
        parser->has_boards = sudokuval_last_verdict(found, 0) != NULL;
    }
    return has_unit;
}
