#include "read/container/parser.h"

void sudokuval_start_parser(unit_parser *parser, workspace *work) {
    parser->work = parser->text.work = parser->table.work = parser->fields.work = work;
    parser->table.fields = parser->json.fields = &parser->fields;
    parser->text.scanner = sudokuval_new_scanner(&work->found, true);
    parser->fields.scanner = sudokuval_new_scanner(&work->found, false);
}

static void end_parsing(unit_parser *parser) {
    const input *in = &parser->work->in;
    sudokuval_end_text(&parser->text, parser->has_boards);
    if (in->trouble) {
        const bool is_at_end = in->trouble != TROUBLE_LINE_TOO_LONG && in->bytes.count > 0;
        const sudokuval_place place =
            is_at_end ? sudokuval_place_after(in->place, buffered(in)) : in->place;
        ADD_ERROR(&parser->work->found, FOUND_ERROR, in->trouble, place, "%s", in->message);
    }
    parser->work->found.ready = parser->work->found.list.count;
}

static void parse_line(unit_parser *parser, size_t end, bool is_text_open) {
    workspace *work = parser->work;
    table_reader *table = &parser->table;
    const span line = text_up_to(&work->in, end);
    if (work->in.position == 0 && starts_with(line, "version https://git-lfs")) {
        ADD_ERROR(&work->found, FOUND_DAMAGE, TROUBLE_NOT_TEXT, work->in.place,
                  "this is a Git LFS pointer; run git lfs pull");
        sudokuval_abandon_input(&work->in, 0);
    } else if (table->separator && (is_selecting(work) || sudokuval_continues_table(table, end))) {
        sudokuval_interrupt_text(&parser->text);
        sudokuval_read_table_line(table, end);
    } else if (!table->separator && !is_text_open &&
               sudokuval_find_header(table, end, parser->has_boards)) {
        sudokuval_interrupt_text(&parser->text);
        sudokuval_read_header(table, end);
    } else if (is_selecting(work)) { /* a line among records has lost its fields */
        const span text = trim(text_up_to(&work->in, end), " \t,]");
        const bool is_lost = parser->has_boards && text.size > 0 && !sudokuval_is_comment(text);
        work->unit = (input_unit){UNIT_LINE, end, true, is_lost ? SUDOKUVAL_PART_RECORD : 0};
        if (is_lost) {
            ADD_ERROR(&work->found, FOUND_DAMAGE, TROUBLE_MISSING_BOARD, work->in.place,
                      "this line is not a record with named fields");
        }
    } else {
        sudokuval_read_text_line(&parser->text, end);
        return;
    }
    work->found.ready = work->found.list.count;
}

bool sudokuval_parse_unit(unit_parser *parser) {
    input *in = &parser->work->in;
    const bool is_open = parser->text.comments.closer || parser->text.scanner.run.tokens.count > 0;
    json_value root;
    json_cursor root_end;
    if (parser->json.innermost.kind != VALUE_SCALAR) {
        sudokuval_continue_json(&parser->json);
    } else if (!parser->table.separator && !is_open &&
               sudokuval_find_json(&parser->json, parser->text.has_words, &root, &root_end)) {
        sudokuval_interrupt_text(&parser->text);
        sudokuval_read_json(&parser->json, root, &root_end, parser->text.open_brackets > 0);
    } else {
        const size_t end = find_line_end(in, 0);
        if (byte_at(in, end) == END_OF_INPUT && (end == 0 || in->trouble || in->memory->is_short)) {
            end_parsing(parser); /* a line that trouble has cut short is not read */
            return false;
        }
        parse_line(parser, end, is_open);
    }
    parser->has_boards = parser->has_boards || sudokuval_last_verdict(&parser->work->found, 0);
    return true;
}
