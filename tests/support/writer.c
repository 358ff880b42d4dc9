#include "support/writer.h"

#include <string.h>

#define PACKED "@@@@@@@@@"
#define SPACED "@ @ @ @ @ @ @ @ @"
#define COMMAS "@,@,@,@,@,@,@,@,@"

const layout layouts[] = {
    {"", "", PACKED, "", "\n", "", "."},
    {"3\n", "café ", PACKED, "", " 7.2 # hard\n", "", "0"},
    {"", "", SPACED, " ", "\n", "", "_"},
    {"", "", COMMAS, ",", "\n", "", "0"},
    {"", "", PACKED, "/", "\n", "", "."},
    {"name;board;level\n", "\"🙂;\";", PACKED, "", ";easy\n", "", "0"},
    {"", "", PACKED, "\n", "\n", "", "0"},
    {"", "Grid 数独\n", SPACED, "\n\n", "\n", "", "x"},
    {"", "", "@ @ @ | @ @ @ | @ @ @", "\n------+-------+------\n", "\n\n", "", "."},
    {"", "┌───────┐\n", "│ @ @ @ │ @ @ @ │ @ @ @ │", "\n", "\n└───────┘\n\n", "", " "},
    {"", "", "|@|@|@|@|@|@|@|@|@|", "\n", "\n\n", "", "?"},
    {"", "", COMMAS, "\n", "\n\n", "", ""},
    {"", "", "@\t@\t@\t@\t@\t@\t@\t@\t@\t", "\n", "\n\n", "", ""},
    {"", "", "[" COMMAS "]", "\n", "\n", "", "None"},
    {"[\n", "{\"é\": 1, \"board\": [", "[" COMMAS "]", ",\n  ", "]},\n", "]\n", "null"},
    {"", "[", COMMAS, ",", "]\n", "", "0"},
    {"", "{\"rows\": [", "\"" PACKED "\"", ", ", "]}\n", "", "*"},
    {"", "{\"text\": \"", SPACED, "\\n", "\"}\n", "", "."},
    {"", "array([", "[" SPACED "]", "\n ", "])\n", "", "0"},
    {"<opensudoku>\n", "<game é=\"\" data='", PACKED, "", "'/>\n", "</opensudoku>\n", "0"},
};
const size_t layout_count = sizeof layouts / sizeof *layouts;

static void put_unit(sample_file *file, uint32_t unit) {
    file->bytes[file->size + (file->coding == UTF16_BE)] = (char)(unit & 0xFF);
    file->bytes[file->size + (file->coding == UTF16_LE)] = (char)(unit >> 8);
    file->size += 2;
}

/* Writes the UTF-8 character at `at`, and returns its length. */
static size_t put_character(sample_file *file, const char *at) {
    uint32_t code = (unsigned char)*at;
    const size_t length = (size_t)1 + (code >= 0xC0) + (code >= 0xE0) + (code >= 0xF0);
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

/* Damage keeps the layout: a separator comes with each added cell, and goes with a dropped one. */
static const char *put_cell(sample_file *file, const char *pattern, int board, int cell) {
    const char value[5] = {file->boards[board].cells[cell]};
    file->places[board][cell] = file->next;
    if (!file->damage || file->damaged_cell != board * SUDOKUVAL_CELLS + cell) {
        put(file, *value == '.' ? file->form->empty : value);
        return pattern + 1;
    }
    const char *row = file->form->row;
    const char between[5] = {(char)(strstr(row, "@@") ? '\0' : strchr(row, '@')[1])};
    for (const char *at = file->damage; *at; at++) {
        put(file, at > file->damage ? between : "");
        put_next(file, at);
    }
    return pattern + 1 + (!*file->damage && *between && pattern[1] == *between);
}

feed write_file(sample_file *file) {
    file->size = 0;
    if (file->coding != UTF8) {
        put_character(file, "\xEF\xBB\xBF");
    }
    file->next = (sudokuval_place){1, 1};
    put(file, file->form->head);
    for (int board = 0; board < FILE_BOARDS; board++) {
        for (int cell = 0; cell < SUDOKUVAL_CELLS;) {
            put(file, cell == 0 ? file->form->before : file->form->between_rows);
            for (const char *at = file->form->row; *at;) {
                at = *at == '@' ? put_cell(file, at, board, cell++) : put_next(file, at);
            }
        }
        put(file, file->form->after);
    }
    put(file, file->form->tail);
    return (feed){.bytes = file->bytes, .size = file->size};
}
