#include "support/plant.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/writer.h"

typedef enum {
    AS_IT_IS,
    BACKSLASHED,
    ALL_ESCAPED, /* digits too */
    SINGLE_QUOTED,
    QUOTES_DOUBLED,
    AS_ENTITIES
} escaping;

static const struct {
    const char *before;
    escaping used;
    const char *after;
} containers[] = {
    {"{\"id\": 7, \"text\": \"", BACKSLASHED, "\"}\n"},
    {"{\"reply\": \"Let's see (it's [hard).\\n", BACKSLASHED, "\\nDone.\", \"ok\": true}\n"},
    {"[\n  {\"", BACKSLASHED, "\": 1}\n]\n"},
    {"[\"", ALL_ESCAPED, "\"]\n"},
    {"log({'out': b'", SINGLE_QUOTED, "'})\n"},
    {"message = \"", BACKSLASHED, "\";\n"},
    {"id,note\n1,\"", QUOTES_DOUBLED, "\"\n"},
    {"<opensudoku>\n<folder note=\"", AS_ENTITIES, "\"/>\n</opensudoku>\n"},
    {"<?xml version=\"1.0\"?>\n<note>", AS_ENTITIES, "</note>\n"},
    {"<!-- toc -->\n<details>\n\n```text\n", AS_IT_IS, "```\n</details>\n"},
    {"It's this one (see \"below\" [1:\n", AS_IT_IS, "That's all).\n"},
    {"void test(void) {\n    const char *s = R\"(\n", AS_IT_IS, ")\";\n}\n"},
};

static void append(plant *to, const char *bytes, size_t size) {
    if (to->size + size > PLANT_LIMIT) {
        abort();
    }
    memcpy(to->bytes + to->size, bytes, size);
    to->size += size;
}

static void append_escaped(plant *to, char c, escaping used) {
    const bool backslashes = used == BACKSLASHED || used == ALL_ESCAPED || used == SINGLE_QUOTED;
    char text[16] = {c};
    if (used == ALL_ESCAPED && c >= '0' && c <= '9' && to->size < PLANT_LIMIT / 8) {
        snprintf(text, sizeof text, "\\u%04x", (unsigned)c);
    } else if (backslashes && (c == '\n' || c == '\t')) {
        snprintf(text, sizeof text, "\\%c", c == '\n' ? 'n' : 't');
    } else if (backslashes && (c == '\\' || c == (used == SINGLE_QUOTED ? '\'' : '"'))) {
        snprintf(text, sizeof text, "\\%c", c);
    } else if (used == QUOTES_DOUBLED && c == '"') {
        text[1] = '"';
    } else if (used == AS_ENTITIES && strchr("\n\"&<", c)) {
        snprintf(text, sizeof text, "&#%d;", c);
    }
    append(to, text, strlen(text));
}

void wrap(rng *random, plant *made) {
    static plant inner;
    const int chosen = random_below(random, sizeof containers / sizeof *containers);
    inner.size = 0;
    append(&inner, made->bytes, made->size);
    made->size = 0;
    append(made, containers[chosen].before, strlen(containers[chosen].before));
    for (size_t i = 0; i < inner.size; i++) {
        append_escaped(made, inner.bytes[i], containers[chosen].used);
    }
    append(made, containers[chosen].after, strlen(containers[chosen].after));
}

static void edit(rng *random, plant *made) {
    static const char characters[] = " ,;:|=\"'`<>[]{}()k7.0-+\\&\t\n";
    const size_t at = (size_t)random_below(random, (int)made->size);
    const char added = characters[random_below(random, sizeof characters - 1)];
    switch (random_below(random, 3)) {
    case 0:
        memmove(made->bytes + at, made->bytes + at + 1, --made->size - at);
        break;
    case 1:
        append(made, " ", 1);
        memmove(made->bytes + at + 1, made->bytes + at, made->size - at - 1);
        made->bytes[at] = added;
        break;
    default:
        made->bytes[at] = added;
    }
    /* The # of an entity would start a comment if it lost its &. */
    for (size_t i = at; i < at + 2 && i < made->size; i++) {
        made->bytes[i] = (char)(made->bytes[i] == '#' ? 'k' : made->bytes[i]);
    }
}

sudokuval_board spoiled_board(rng *random) {
    const sudokuval_board solution = random_solution(random);
    sudokuval_board board = random_puzzle(random, &solution, 17 + random_below(random, 65));
    board.cells[0] = board.cells[1] = '1';
    board.cells[39] = board.cells[40] = '5';
    board.cells[79] = board.cells[80] = '9';
    return board;
}

sudokuval_board with_changed_given(rng *random, const sudokuval_board *puzzle) {
    for (;;) {
        sudokuval_board changed = *puzzle;
        const int cell = random_below(random, SUDOKUVAL_CELLS);
        changed.cells[cell] = (char)('1' + random_below(random, 9));
        if (puzzle->cells[cell] != '.' && puzzle->cells[cell] != changed.cells[cell] &&
            sudokuval_check(&changed, NULL, 0, NULL, 0) == 0) {
            return changed;
        }
    }
}

sudokuval_board other_solution(rng *random, const sudokuval_board *puzzle) {
    for (;;) {
        const sudokuval_board other = random_solution(random);
        if (sudokuval_check(puzzle, &other, 0, NULL, 0) > 0) {
            return other;
        }
    }
}

void make_plant(rng *random, int containers_around, int edits, plant *made) {
    static sample_file file;
    file.form = &layouts[random_below(random, (int)layout_count)];
    file.line_end = "\n";
    file.records = 1;
    file.boards[0][0] = spoiled_board(random);
    file.boards[0][1] = random_solution(random);
    const feed written = write_file(&file);
    made->size = 0;
    append(made, written.bytes, written.size);

    const int edited_level = random_below(random, containers_around + 1);
    for (int level = 0; level <= containers_around; level++) {
        if (level > 0) {
            wrap(random, made);
        }
        if (edits > 0 && level == edited_level) {
            edit(random, made);
        }
    }
}

bool passes(feed input) {
    sudokuval_reader *reader = sudokuval_reader_new(read_feed, &input, 0);
    bool all_pass = true;
    for (sudokuval_record record; all_pass && sudokuval_read(reader, &record);) {
        const sudokuval_board *solution = record.kind == SUDOKUVAL_PAIR ? &record.solution : NULL;
        all_pass = record.trouble ? record.kind == SUDOKUVAL_WARNING
                                  : sudokuval_check(&record.board, solution, 0, NULL, 0) == 0;
    }
    sudokuval_reader_free(reader);
    return all_pass;
}
