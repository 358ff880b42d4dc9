#include "cli/json.h"

#include <inttypes.h>
#include <string.h>

#include "cli/console.h"
#include "cli/escape.h"

static void put_string(const char *key, const char *text) {
    printf(",\"%s\":\"", key);
    put_escaped(stdout, text, FORMAT_JSON);
    putchar('"');
}

static void put_position(sudokuval_place place) {
    printf(",\"line\":%" PRIu64 ",\"column\":%" PRIu64, place.line, place.column);
}

static void put_listed_cell(size_t index, int cell) {
    printf("%s\"%s\"", index > 0 ? "," : "", name_cell(cell).text);
}

static void put_problem(const verdict *checked, const sudokuval_problem *problem) {
    printf("{\"code\":\"%s\",\"in\":\"%s\"", sudokuval_code_name(problem->code),
           problem->in_solution ? "solution" : "board");
    const char *file = origin_of(checked, problem)->name;
    if (file != checked->name) {
        put_string("file", file);
    }
    put_position(locate_problem(checked, problem));
    if (problem->digit) {
        printf(",\"digit\":%d", problem->digit);
    }

    int cells[2];
    const size_t count = cells_of(problem, cells);
    fputs(",\"cells\":[", stdout);
    for (size_t i = 0; i < count; i++) {
        put_listed_cell(i, cells[i]);
    }

    fputs("],\"message\":\"", stdout);
    describe(stdout, checked, problem);
    putchar('"');
    if (problem->code == SUDOKUVAL_MANY_SOLUTIONS) {
        printf(",\"solutions\":[\"%.81s\",\"%.81s\"]", problem->solutions[0].cells,
               problem->solutions[1].cells);
    }
    putchar('}');
}

static void put_explanation(const verdict *checked) {
    if (checked->solution_count > 0) {
        printf(",\"solution_count\":%" PRIu64 ",\"count_is_exact\":%s", checked->solution_count,
               checked->count_is_exact ? "true" : "false");
    }
    if (checked->missing_given.digit) {
        printf(",\"missing_given\":{\"cell\":\"%s\",\"digit\":%d}",
               name_cell(checked->missing_given.cell).text, checked->missing_given.digit);
    }

    if (checked->suspects) {
        fputs(",\"suspects\":[", stdout);
        for (size_t i = 0; i < checked->suspect_count; i++) {
            put_listed_cell(i, checked->suspects[i].cell);
        }
        putchar(']');
    }
    if (checked->mistakes) {
        fputs(",\"mistakes\":[", stdout);
        for (size_t i = 0; i < checked->mistake_count; i++) {
            put_listed_cell(i, checked->mistakes[i].cell);
        }
        putchar(']');
    }
}

static void open_record(const char *name) {
    fputs("{\"file\":\"", switch_to(stdout));
    put_escaped(stdout, name, FORMAT_JSON);
}

/* What every board has is put together by hand, and written in one call: with printf(), a large
 * file takes twice as long. These return the new end of the text. */
static char *append(char *end, const char *bytes, size_t size) {
    return (char *)memcpy(end, bytes, size) + size;
}

static char *append_text(char *end, const char *text) {
    return append(end, text, strlen(text));
}

static char *append_number(char *end, uint64_t number) {
    if (number >= 10) {
        end = append_number(end, number / 10);
    }
    *end = (char)('0' + number % 10);
    return end + 1;
}

static void put_boards(const verdict *checked) {
    char text[320]; /* two boards, two numbers and 80 bytes of keys */
    char *end = append_number(append_text(text, "\",\"line\":"), checked->line);
    end = append_text(end, checked->problem_count > 0 ? ",\"status\":\"invalid\",\"board\":\""
                                                      : ",\"status\":\"valid\",\"board\":\"");

    end = append(end, checked->board->cells, SUDOKUVAL_CELLS);
    if (checked->solution) {
        end = append_text(end, "\",\"solution\":\"");
        end = append(end, checked->solution->cells, SUDOKUVAL_CELLS);
    }

    end = append_number(append_text(end, "\",\"filled\":"), (uint64_t)count_filled(checked->board));
    end = append_text(end, ",\"problems\":[");
    fwrite(text, 1, (size_t)(end - text), stdout);
}

void put_json_verdict(const verdict *checked) {
    open_record(checked->name);
    put_boards(checked);
    for (size_t i = 0; i < checked->problem_count; i++) {
        if (i > 0) {
            putchar(',');
        }
        put_problem(checked, &checked->problems[i]);
    }
    putchar(']');
    put_explanation(checked);
    fputs("}\n", stdout);
}

void put_json_trouble(const char *name, const sudokuval_record *record) {
    open_record(name);
    printf("\",\"line\":%" PRIu64 ",\"status\":\"unreadable\",\"problems\":[{\"code\":\"%s\"",
           record->place.line, record->trouble);
    put_position(record->trouble_place);
    put_string("message", record->message);
    fputs("}]}\n", stdout);
}
