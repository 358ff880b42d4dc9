#include "read/parser.h"

void sudokuval_start_parser(unit_parser *parser, workspace work) {
    parser->work = parser->text.work = parser->table.work = work;
    parser->fields.work = work;
    parser->table.fields = parser->json.fields = &parser->fields;
    sudokuval_start_scanner(&parser->text.scanner, work.found, true);
    sudokuval_start_scanner(&parser->fields.scanner, work.found, false);
}

void sudokuval_free_parser(unit_parser *parser) {
    sudokuval_free_text(&parser->text);
    sudokuval_free_scanner(&parser->fields.scanner);
    free(parser->fields.required.at);
    free(parser->table.columns.at);
    free(parser->table.row.at);
    free(parser->json.outer.at);
}

static bool end_parsing(unit_parser *parser) {
    input *in = parser->work.in;
    findings *found = parser->work.found;
    sudokuval_end_text(&parser->text, parser->has_boards);
    if (in->trouble) {
        const bool is_at_end = in->trouble != TROUBLE_LINE_TOO_LONG && in->bytes.count > 0;
        const sudokuval_place place =
            is_at_end ? sudokuval_place_after(in->place, buffered(in)) : in->place;
        ADD_ERROR(found, FOUND_ERROR, in->trouble, place, "%s", in->message);
    }
    found->ready = found->list.count;
    return false;
}

/* With fields selected, a line among the records is one that has lost them. */
static void pass_over_line(unit_parser *parser, size_t end) {
    const workspace *work = &parser->work;
    const span line = trim(text_of(work->in, (extent){0, end}), " \t,]");
    set_unit(work->unit, UNIT_LINE, end, true, 0);
    if (parser->has_boards && line.size > 0 && !sudokuval_starts_line_comment(line)) {
        ADD_ERROR(work->found, FOUND_DAMAGE, TROUBLE_MISSING_BOARD, work->in->place,
                  "this line is not a record with named fields");
        work->unit->part = SUDOKUVAL_PART_RECORD;
    }
}

static void parse_line(unit_parser *parser, size_t end) {
    const workspace *work = &parser->work;
    table_reader *table = &parser->table;
    if (work->in->place.line == 1 && starts_with(buffered(work->in), "version https://git-lfs") &&
        end > 22) {
        ADD_ERROR(work->found, FOUND_DAMAGE, TROUBLE_NOT_TEXT, work->in->place,
                  "this is a Git LFS pointer; run git lfs pull");
        sudokuval_abandon_input(work->in, 0);
    } else if (table->separator && sudokuval_continues_table(table, end)) {
        sudokuval_interrupt_text(&parser->text);
        sudokuval_read_table_line(table, end);
    } else if (!table->separator && !is_text_open(&parser->text) &&
               sudokuval_find_header(table, end, parser->has_boards)) {
        sudokuval_interrupt_text(&parser->text);
        sudokuval_read_header(table, end);
    } else if (work->selection->count > 0) {
        pass_over_line(parser, end);
    } else {
        sudokuval_read_text_line(&parser->text, end);
        return;
    }
    work->found->ready = work->found->list.count;
}

static bool parse_next(unit_parser *parser) {
    input *in = parser->work.in;
    if (parser->json.innermost.kind != VALUE_SCALAR) {
        sudokuval_continue_json(&parser->json);
        return true;
    }
    json_start start;
    const bool is_among_text = parser->text.has_words && !parser->json.has_begun;
    if (!parser->table.separator && !is_text_open(&parser->text) &&
        sudokuval_find_json(&parser->json, is_among_text, &start)) {
        sudokuval_interrupt_text(&parser->text);
        sudokuval_read_json(&parser->json, &start);
        return true;
    }
    /* A line that trouble has cut short is not read. */
    const size_t end = sudokuval_find_line_end(in, 0);
    if (byte_at(in, end) == END_OF_INPUT && (end == 0 || in->trouble || *in->failed)) {
        return end_parsing(parser);
    }
    parse_line(parser, end);
    return true;
}

bool sudokuval_parse_unit(unit_parser *parser) {
    const bool goes_on = parse_next(parser);
    parser->has_boards = parser->has_boards || sudokuval_has_verdict(parser->work.found, 0);
    return goes_on;
}
