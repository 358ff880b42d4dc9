#include "support/writer.h"

#include <string.h>

#define PACKED "@@@@@@@@@"
#define SPACED "@ @ @ @ @ @ @ @ @"
#define COMMAS "@,@,@,@,@,@,@,@,@"

#define RULED "@ @ @ | @ @ @ | @ @ @"
#define PLAYED "@|260|1|@|0|0|@|0|1|@|511|0|@|0|1|@|0|0|@|3|1|@|0|0|@|0|1|"
#define NINE(prefix)                                                                               \
    prefix "0," prefix "1," prefix "2," prefix "3," prefix "4," prefix "5," prefix "6," prefix     \
           "7," prefix "8," prefix "9,"
#define LABELS                                                                                     \
    NINE("c") NINE("c1") NINE("c2") NINE("c3") NINE("c4") NINE("c5") NINE("c6") NINE("c7") "c80"

/* head, before, row, between_rows, after, tail, empty; then what few layouts have */
#define LAYOUT(head_, before_, row_, between_, after_, tail_, ...)                                 \
    {                                                                                              \
        .head = (head_), .before = (before_), .row = (row_), .between_rows = (between_),           \
        .after = (after_), .tail = (tail_), .empty = __VA_ARGS__                                   \
    }

const layout layouts[] = {
    /* Lines */
    LAYOUT("", "", PACKED, "", "\n", "", "."),
    LAYOUT("3\n", "café ", PACKED, "", " 7.2 # hard\n", "", "0"),
    LAYOUT("", "", SPACED, " ", "\n", "", "_"),
    LAYOUT("", "", COMMAS, ",", "\n", "", "0"),
    LAYOUT("", "", PACKED, "/", "\n", "", "."),
    LAYOUT("", "easy: ", PACKED, " ", " (two stars)\n", "", "."),
    LAYOUT("", "./solve --puzzle=", PACKED, "", "&v=1\n", "", "0"),
    /* Tables */
    LAYOUT("name;board;level\n", "\"🙂;\";", PACKED, "", ";easy\n", "", "0"),
    LAYOUT("id,puzzle\n", "7,\"[", "[" COMMAS "]", ", ", "]\"\n", "", "0"),
    LAYOUT("id,puzzle\n", "7,\"", SPACED, "\n", "\"\n", "", "."),
    LAYOUT("note,puzzle\n", "\"a, \"\"b\"\"\nc\",", PACKED, "", "\n", "", "."),
    LAYOUT("id," LABELS "\n", "17,", COMMAS, ",", "\n", "", "0"),
    /* Grids */
    LAYOUT("", "", PACKED, "\n", "\n", "", "0"),
    LAYOUT("", "Grid 数独\n", SPACED, "\n\n", "\n", "", "x"),
    LAYOUT("", "", RULED, "\n------+-------+------\n", "\n\n", "", "."),
    LAYOUT("", "┌───────┐\n", "│ @ @ @ │ @ @ @ │ @ @ @ │", "\n", "\n└───────┘\n\n", "", " "),
    LAYOUT("", "", "|@|@|@|@|@|@|@|@|@|", "\n", "\n\n", "", "?"),
    LAYOUT("", "", COMMAS, "\n", "\n\n", "", ""),
    LAYOUT("", "", "@\t@\t@\t@\t@\t@\t@\t@\t@\t", "\n", "\n\n", "", ""),
    LAYOUT("", "", "[" COMMAS "]", "\n", "\n", "", "None"),
    LAYOUT("", "", SPACED, "\n––––\n", " (it works)\n\n", "", "０"),
    LAYOUT("", "", SPACED, "\n", "\n\n", "", "NA"),
    LAYOUT("", "", "• " SPACED, "\n", "\n\n", "", "."),
    /* Grids with labels */
    LAYOUT("", ",0,1,2,3,4,5,6,7,8\n", "^," COMMAS, "\n", "\n", "", "0", .first_label = '0'),
    LAYOUT("", "0,1,2,3,4,5,6,7,8\n", COMMAS, "\n", "\n\n", "", "0"),
    LAYOUT("", "\"\",\"V1\",\"V2\",\"V3\",\"V4\",\"V5\",\"V6\",\"V7\",\"V8\",\"V9\"\n",
           "\"^\"," COMMAS, "\n", "\n", "", "NA", .first_label = '1'),
    LAYOUT("", "  1 2 3   4 5 6   7 8 9\n", "^ " RULED, "\n", "\n\n", "", ".", .first_label = 'A'),
    LAYOUT("", "", "Row ^: " PACKED, "\n", "\n", "", "0", .first_label = '1'),
    /* Brackets */
    LAYOUT("[\n", "{\"é\": 1, \"board\": [", "[" COMMAS "]", ",\n  ", "]},\n", "]\n", "null"),
    LAYOUT("", "[", COMMAS, ",", "]\n", "", "0"),
    LAYOUT("", "{\"rows\": [", "\"" PACKED "\"", ", ", "]}\n", "", "*"),
    LAYOUT("", "{\"text\": \"", SPACED, "\\n", "\"}\n", "", "."),
    LAYOUT("", "{\"text\": \"Solve \\u00e9 this:\\n", RULED, "\\r\\n", "\\nGo.\"}\n", "", "."),
    LAYOUT("", "{\"json\": \"[", "\\\"" PACKED "\\\"", ",", "]\"}\n", "", "0"),
    LAYOUT("", "array([", "[" SPACED "]", "\n ", "])\n", "", "0"),
    LAYOUT("", "{\"source\": [\n  \"b = [\\n\",\n", "  \" [" COMMAS "],\\n\"", ",\n",
           ",\n  \"]\"\n]}\n", "", "0"),
    /* Source code */
    LAYOUT("int main(void) {\n", "  int b[9][9] = {\n", "    {" COMMAS "}", ",\n", "\n  };\n",
           "}\n", "-1"),
    LAYOUT("", "return new int[][] {", "new int[]{" COMMAS "}", ",\n", "};\n", "", "0"),
    LAYOUT("", "val b = listOf(\n", "listOf(" COMMAS ")", ",\n", "\n)\n", "", "null"),
    LAYOUT("", "String s = ", "\"" PACKED "\"", " +\n    ", ";\n", "", "."),
    LAYOUT("", "", "rows[^] = [" COMMAS "];", "\n", "\n", "", "0", .first_label = '0'),
    LAYOUT("", "text = \"", PACKED, "\\n", "\"\n", "", "."),
    LAYOUT("", "rows = [\n", "  \"" RULED "\"", ",\n  \"------+-------+------\",\n", "\n]\n", "",
           "."),
    /* OpenSudoku */
    LAYOUT("<opensudoku>\n", "<game é=\"\" data='", PACKED, "", "'/>\n", "</opensudoku>\n", "0"),
    LAYOUT("<opensudoku>", "<game data=\"version: 3&#10;", PLAYED, "", "\" />", "</opensudoku>\n",
           "0"),
    /* Pairs */
    LAYOUT("", "", PACKED, "", "\n", "", ".", .between_boards = " "),
    LAYOUT("", "", SPACED, " ", "\n", "", "0", .between_boards = " "),
    LAYOUT("id,puzzle,solution\n", "1,", PACKED, "", "\n", "", "0", .between_boards = ","),
    LAYOUT("answer\tquestion\n", "\"", SPACED, "\n", "\"\n", "", ".", .between_boards = "\"\t\"",
           .solution_first = true),
    LAYOUT("solution|puzzle\n", "", PACKED, "", "\n", "", ".", .between_boards = "|",
           .solution_first = true),
    LAYOUT("", "{\"puzzle\": \"", PACKED, "", "**.\"}\n", "", ".",
           .between_boards = "\", \"answer\": \"It is **"),
    LAYOUT("[", "{\"solution\": [", "[" COMMAS "]", ",\n", "]},\n", "]\n", "0",
           .between_boards = "],\n\"puzzle\": [", .solution_first = true),
};
const size_t layout_count = sizeof layouts / sizeof *layouts;

static void put_unit(sample_file *file, uint32_t unit) {
    file->bytes[file->size + (file->coding == UTF16_BE)] = (char)(unit & 0xFF);
    file->bytes[file->size + (file->coding == UTF16_LE)] = (char)(unit >> 8);
    file->size += 2;
}

static size_t size_of_character(const char *at) {
    const unsigned char lead = (unsigned char)*at;
    return (size_t)1 + (lead >= 0xC0) + (lead >= 0xE0) + (lead >= 0xF0);
}

/* Writes the UTF-8 character at `at`, and returns its length. */
static size_t put_character(sample_file *file, const char *at) {
    uint32_t code = (unsigned char)*at;
    const size_t length = size_of_character(at);
    code &= length > 1 ? 0x7FU >> length : 0x7F;
    for (size_t i = 1; i < length; i++) {
        code = code << 6 | (at[i] & 0x3F);
    }
    if (file->coding == UTF8 || file->coding == UTF8_WITH_MARK) {
        memcpy(file->bytes + file->size, at, length);
        file->size += length;
    } else if (code > 0xFFFF) {
        put_unit(file, 0xD800 + ((code - 0x10000) >> 10));
        put_unit(file, 0xDC00 + (code & 0x3FF));
    } else {
        put_unit(file, code);
    }
    return length;
}

static const char *put_next(sample_file *file, const char *at) {
    if (*at != '\n') {
        file->next.column++;
        return at + put_character(file, at);
    }
    for (const char *end = file->line_end; *end; end++) {
        put_character(file, end);
    }
    file->next = (sudokuval_place){file->next.line + 1, 1};
    return at + 1;
}

static void put(sample_file *file, const char *text) {
    while (*text) {
        text = put_next(file, text);
    }
}

/* What stands between two cells of a row, if that is one character. */
static char separator_of(const layout *form) {
    return (char)(strstr(form->row, "@@") ? '\0' : strchr(form->row, '@')[1]);
}

/* Damage keeps the layout: a separator comes with each added cell, and goes with a dropped one. */
static const char *put_damage(sample_file *file, const char *pattern) {
    const char between[5] = {separator_of(file->form)};
    for (const char *at = file->damage; *at; at++) {
        put(file, at > file->damage ? between : "");
        put_next(file, at);
    }
    return pattern + 1 + (!*file->damage && *between && pattern[1] == *between);
}

/* Returns where the pattern goes on. */
static const char *put_cell(sample_file *file, int record, int side, int cell, const char *at) {
    const char value[5] = {file->boards[record][side].cells[cell]};
    file->places[record][side][cell] = file->next;
    file->starts[record] = file->starts[record] < file->size ? file->starts[record] : file->size;
    if (file->damage && file->damaged_record == record && side == 0 && file->damaged_cell == cell) {
        at = put_damage(file, at);
    } else {
        put(file, *value == '.' ? file->form->empty : value);
        at++;
    }
    file->ends[record] = file->size;
    return at;
}

static void put_board(sample_file *file, int record, int side) {
    for (int cell = 0; cell < SUDOKUVAL_CELLS;) {
        put(file, cell == 0 ? "" : file->form->between_rows);
        const char label[5] = {(char)(file->form->first_label + cell / 9)};
        for (const char *at = file->form->row; *at;) {
            if (*at == '@') {
                at = put_cell(file, record, side, cell++, at);
            } else {
                put_next(file, *at == '^' ? label : at);
                at += size_of_character(at);
            }
        }
    }
}

feed write_file(sample_file *file) {
    const layout *form = file->form;
    file->size = 0;
    if (file->coding != UTF8) {
        put_character(file, "\xEF\xBB\xBF");
    }
    file->next = (sudokuval_place){1, 1};
    put(file, form->head);
    for (int record = 0; record < file->records; record++) {
        file->starts[record] = SIZE_MAX;
        put(file, form->before);
        put_board(file, record, form->solution_first);
        if (form->between_boards) {
            put(file, form->between_boards);
            put_board(file, record, !form->solution_first);
        }
        put(file, form->after);
    }
    put(file, form->tail);
    file->bytes[file->size] = '\0';
    return (feed){.bytes = file->bytes, .size = file->size};
}
