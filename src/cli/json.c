#include "cli/json.h"

#include "cli/escape.h"

static void put_board(console *out, const sudokuval_board *board) {
    put(out, "\"");
    put_bytes(out, board->cells, sizeof board->cells);
    put(out, "\"");
}

static void open_record(console *out, const char *name, uint64_t line) {
    write_to(out, TO_STDOUT);
    put(out, "{\"file\":");
    put_json_string(out, name);
    put(out, ",\"line\":");
    put_number(out, line);
}

static void put_position(console *out, sudokuval_place place) {
    put(out, ",\"line\":");
    put_number(out, place.line);
    put(out, ",\"column\":");
    put_number(out, place.column);
}

static void put_problem(console *out, const verdict *checked, const sudokuval_problem *problem) {
    const finding found = describe(checked, problem);
    put(out, "{\"code\":");
    put_json_string(out, sudokuval_code_name(problem->code));
    put(out, problem->in_solution ? ",\"in\":\"solution\"" : ",\"in\":\"board\"");
    if (found.file != checked->name) {
        put(out, ",\"file\":");
        put_json_string(out, found.file);
    }
    put_position(out, found.place);
    if (problem->digit) {
        put(out, ",\"digit\":");
        put_number(out, (uint64_t)problem->digit);
    }
    put(out, ",\"cells\":[");
    for (int i = 0; i < found.cell_count; i++) {
        put(out, i > 0 ? "," : "");
        put_json_string(out, name_cell(found.cells[i]).text);
    }
    put(out, "],\"message\":");
    put_json_string(out, found.message);
    if (problem->code == SUDOKUVAL_MANY_SOLUTIONS) {
        put(out, ",\"solutions\":[");
        put_board(out, &problem->solutions[0]);
        put(out, ",");
        put_board(out, &problem->solutions[1]);
        put(out, "]");
    }
    put(out, "}");
}

static void put_explanation(console *out, const explanation *found) {
    if (found->kind == EXPLAINS_COUNT) {
        const bool is_exact = found->solutions <= COUNT_LIMIT;
        put(out, ",\"solution_count\":");
        put_number(out, is_exact ? found->solutions : COUNT_LIMIT);
        put(out, is_exact ? ",\"count_is_exact\":true" : ",\"count_is_exact\":false");
    } else if (found->kind == EXPLAINS_SUSPECTS) {
        put(out, ",\"suspects\":[");
        for (size_t i = 0; i < found->suspect_count; i++) {
            put(out, i > 0 ? "," : "");
            put_json_string(out, name_cell(found->suspects[i].cell).text);
        }
        put(out, "]");
    }
}

void put_json_verdict(console *out, const verdict *checked) {
    open_record(out, checked->name, checked->line);
    if (checked->problem_count > 0) {
        put(out, ",\"status\":\"invalid\",\"board\":");
    } else {
        put(out, ",\"status\":\"valid\",\"board\":");
    }
    put_board(out, checked->board);
    if (checked->solution) {
        put(out, ",\"solution\":");
        put_board(out, checked->solution);
    }
    put(out, ",\"filled\":");
    put_number(out, (uint64_t)count_filled(checked->board));
    put(out, ",\"problems\":[");
    for (size_t i = 0; i < checked->problem_count; i++) {
        put(out, i > 0 ? "," : "");
        put_problem(out, checked, &checked->problems[i]);
    }
    put(out, "]");
    if (checked->explained) {
        put_explanation(out, checked->explained);
    }
    put(out, "}\n");
}

void put_json_trouble(console *out, const char *name, const sudokuval_record *record) {
    open_record(out, name, record->place.line);
    put(out, ",\"status\":\"unreadable\",\"problems\":[{\"code\":");
    put_json_string(out, record->trouble);
    put_position(out, record->trouble_place);
    put(out, ",\"message\":");
    put_json_string(out, record->message);
    put(out, "}]}\n");
}
