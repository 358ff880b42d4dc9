/* One board from memory, through the reader's public functions. */
#include "base/trouble.h"
#include "read/input/span.h"

static ptrdiff_t read_text(void *context, char *buffer, size_t size) {
    span *rest = context;
    const size_t taken = smaller(size, rest->size);
    memcpy(buffer, rest->at, taken);
    *rest = span_from(*rest, taken);
    return (ptrdiff_t)taken;
}

bool sudokuval_parse(const char *text, size_t size, sudokuval_record *record) {
    span rest = {size > 0 ? text : "", size}; /* empty text may be NULL */
    sudokuval_reader *reader = sudokuval_reader_new(read_text, &rest, 0);
    if (!reader) {
        *record = sudokuval_trouble(SUDOKUVAL_ERROR, TROUBLE_READ_FAILED, WHOLE_INPUT, "no memory");
        return false;
    }

    *record = (sudokuval_record){0};
    for (sudokuval_record next; !record->trouble && sudokuval_read(reader, &next);) {
        if (record->kind && !next.trouble) {
            *record = sudokuval_trouble(SUDOKUVAL_ERROR, TROUBLE_TOO_MANY_BOARDS, next.place,
                                        "this is a second board; expected only one");
        } else if (next.kind != SUDOKUVAL_WARNING) {
            *record = next;
        }
    }
    sudokuval_reader_free(reader);
    return !record->trouble;
}
