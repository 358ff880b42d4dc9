/* One board from memory, through the reader's public functions. */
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

bool sudokuval_parse(const char *text, size_t size, sudokuval_record *record) {
    unread_text rest = {text, size};
    sudokuval_reader *reader = sudokuval_reader_new(read_text, &rest, 0);
    if (!reader) {
        *record = sudokuval_trouble(SUDOKUVAL_ERROR, TROUBLE_READ_FAILED, WHOLE_INPUT, "no memory");
        return false;
    }
    sudokuval_record next;
    read_past_warnings(reader, record); /* every input has such a record */
    if (!record->trouble && read_past_warnings(reader, &next)) {
        *record = next.trouble
                      ? next
                      : sudokuval_trouble(SUDOKUVAL_ERROR, TROUBLE_TOO_MANY_BOARDS, next.place,
                                          "this is a second board; expected only one");
    }
    sudokuval_reader_free(reader);
    return !record->trouble;
}
