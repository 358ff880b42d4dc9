/* One board from memory, through the reader's public functions. */
#include "sudokuval.h"

#include <stdio.h>
#include <string.h>

#include "core/trouble.h"

typedef struct {
    const char *bytes;
    size_t size;
} unread_text;

static ptrdiff_t read_text(void *context, char *buffer, size_t size) {
    unread_text *rest = context;
    const size_t taken = size < rest->size ? size : rest->size;
    if (taken > 0) { /* empty text may be NULL */
        memcpy(buffer, rest->bytes, taken);
        rest->bytes += taken;
        rest->size -= taken;
    }
    return (ptrdiff_t)taken;
}

static bool read_past_warnings(sudokuval_reader *reader, sudokuval_record *record) {
    while (sudokuval_read(reader, record)) {
        if (record->kind != SUDOKUVAL_WARNING) {
            return true;
        }
    }
    return false;
}

static sudokuval_record error_at(sudokuval_place place, trouble_code code, const char *message) {
    sudokuval_record error = {.kind = SUDOKUVAL_ERROR,
                              .place = place,
                              .trouble = sudokuval_trouble_name(code),
                              .trouble_place = place};
    snprintf(error.message, sizeof error.message, "%s", message);
    return error;
}

bool sudokuval_parse(const char *text, size_t size, sudokuval_record *record) {
    unread_text rest = {text, size};
    sudokuval_reader *reader = sudokuval_reader_new(read_text, &rest, 0);
    if (!reader) {
        *record = error_at((sudokuval_place){0}, TROUBLE_READ_FAILED, "out of memory");
        return false;
    }
    sudokuval_record next;
    read_past_warnings(reader, record); /* every input has such a record */
    if (!record->trouble && read_past_warnings(reader, &next)) {
        *record = next.trouble ? next
                               : error_at(next.place, TROUBLE_TOO_MANY_BOARDS,
                                          "this is a second board; expected only one");
    }
    sudokuval_reader_free(reader);
    return !record->trouble;
}
