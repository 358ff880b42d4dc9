#include "support/bulk.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* In `record`, @P and @S are the packed puzzle and solution, @p and @s the same as nine lines, @N
 * a number, and @W free text. */
typedef struct {
    const char *head;
    const char *record;
    const char *between;
    const char *tail;
    char mark;
    bool is_claimed; /* the solution is one by its name or place, however little it fits */
} bulk_form;

static const bulk_form forms[] = {
    {"", "@P\n", "", "", '.', false},
    {"", "@P\n", "", "", '_', false},
    {"", "@P\n@S\n", "", "", '.', false},
    {"", "@P\r\n@S\r\n\r\n", "", "", '0', false},
    {"", "@P\n@S\n", "", "", '_', false},
    {"", "@p\n@s\n", "", "", '.', false},
    {"", "Grid @N\n@pGrid @N\n@s", "", "", '0', false},
    {"", "Puzzle @N\n@p\nSolution @N\n@s\n", "", "", '.', true},
    {"", "puzzle: @P\nsolution: @S\n", "", "", '.', true},
    {"", "Solution: @S\nPuzzle: @P\n", "", "", '.', true},
    {"", "@N @P @S\n", "", "", '_', true},
    {"", "@N\n@p\n", "", "", '0', false},
    {"", "@P @W\n", "", "", '.', false},
    {"id,puzzle,note\n", "@N,@P,@W\n", "", "", '.', false},
    {"note,puzzle,solution\n", "\"@W, \"\"so\"\"\",@P,@S\n", "", "", '_', true},
    {"", "{\"id\": @N, \"note\": \"@W\", \"puzzle\": \"@P\"}\n", "", "", '.', false},
    {"", "{\"prompt\": \"@P\", \"completion\": \"@S\", \"note\": \"@W\"}\n", "", "", '0', true},
    {"[", "\"@P\"", ",", "]", '.', false},
    {"[\n", "  \"@P\",\n  \"@S\"", ",\n", "\n]\n", '.', false},
    {"[", "{\"id\":@N,\"puzzle\":\"@P\",\"solution\":\"@S\",\"by\":\"@W\"}", ",", "]", '.', true},
    {"[\n", " {\n  \"id\": @N,\n  \"puzzle\": \"@P\",\n  \"solution\": \"@S\"\n }", ",\n", "\n]\n",
     '0', true},
    {"{\"rows\": [", "{\"puzzle\": \"@P\", \"answer\": \"@S\"}", ", ", "]}\n", '.', true},
};

const size_t bulk_form_count = sizeof forms / sizeof *forms;

typedef struct {
    size_t size;
    char bytes[MOST_BULK_RECORDS * 1024];
} bulk_file;

static void append(bulk_file *to, const char *bytes, size_t size) {
    if (to->size + size > sizeof to->bytes) {
        abort();
    }
    memcpy(to->bytes + to->size, bytes, size);
    to->size += size;
}

static void append_text(bulk_file *to, const char *text) {
    append(to, text, strlen(text));
}

static void append_board(bulk_file *to, const sudokuval_board *board, char mark, bool as_grid) {
    for (int cell = 0; cell < SUDOKUVAL_CELLS; cell++) {
        append(to, board->cells[cell] == '.' ? &mark : &board->cells[cell], 1);
        append_text(to, as_grid && cell % 9 == 8 ? "\n" : "");
    }
}

static void append_words(rng *random, bulk_file *to) {
    static const char *const words[] = {"a fine one ", "by Zoë ", "in 2019 ", "x.org/p?id=12 ",
                                        "9e107d9d372bb682 "};
    for (int count = 1 + random_below(random, 14); count > 0; count--) {
        append_text(to, words[random_below(random, sizeof words / sizeof *words)]);
    }
}

static fault fault_for(const bulk_form *form, fault wanted) {
    const bool has_solution = strstr(form->record, "@S") || strstr(form->record, "@s");
    const bool has_room[FAULT_COUNT] = {true, has_solution, form->is_claimed, true,
                                        strstr(form->record, "@W") != NULL};
    return has_room[wanted] ? wanted : CONFLICT;
}

static void append_record(rng *random, const bulk_form *form, fault its, bulk_file *to) {
    sudokuval_board solution = random_solution(random);
    sudokuval_board puzzle = random_puzzle(random, &solution, 22 + random_below(random, 20));
    puzzle = its == CHANGED_GIVEN ? with_changed_given(random, &puzzle) : puzzle;
    solution = its == OTHER_SOLUTION ? other_solution(random, &puzzle) : solution;
    puzzle = its == CONFLICT ? spoiled_board(random) : puzzle;
    for (const char *at = form->record; *at; at++) {
        if (*at != '@') {
            append(to, at, 1);
        } else if (*++at == 'N') {
            char number[16];
            snprintf(number, sizeof number, "%d", 1 + random_below(random, 2000));
            append_text(to, number);
        } else if (*at == 'W') {
            append_words(random, to);
            if (its == HIDDEN_BOARD) {
                append(to, spoiled_board(random).cells, SUDOKUVAL_CELLS);
                append_text(to, " ");
            }
            append_words(random, to);
        } else {
            append_board(to, *at == 'P' || *at == 'p' ? &puzzle : &solution, form->mark, *at > 'Z');
        }
    }
}

feed make_bulk(rng *random, size_t form, int records, fault wanted) {
    static bulk_file file;
    const bulk_form *chosen = &forms[form];
    const int faulty = random_below(random, records);
    file.size = 0;
    append_text(&file, chosen->head);
    for (int i = 0; i < records; i++) {
        append_record(random, chosen, i == faulty ? fault_for(chosen, wanted) : NO_FAULT, &file);
        append_text(&file, i + 1 < records ? chosen->between : chosen->tail);
    }
    return (feed){.bytes = file.bytes, .size = file.size};
}
