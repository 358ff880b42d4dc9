#include "cli/keep.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *name;
    uint64_t last_failed_line;
    bool has_refused; /* some of its records */
} keeper;

static keeper current;     /* of the input that is being read */
static char *header;       /* the last that was written */
static size_t header_size; /* without its line end */

static size_t size_without_line_end(const char *bytes, size_t size) {
    while (size > 0 && (bytes[size - 1] == '\n' || bytes[size - 1] == '\r')) {
        size--;
    }
    return size;
}

/* A record that could not be read at all has no bytes, and gets no line. */
static void put_lines(const char *bytes, size_t size) {
    fwrite(bytes, 1, size, switch_to(stdout));
    if (size > 0 && size_without_line_end(bytes, size) == size) {
        putchar('\n');
    }
}

/* Tables with the same header become one. */
static void put_header(const char *bytes, size_t size) {
    const size_t bare = size_without_line_end(bytes, size);
    if (bare != header_size || memcmp(bytes, header, bare) != 0) {
        header = allocated(realloc(header, size));
        memcpy(header, bytes, size);
        header_size = bare;
        put_lines(bytes, size);
    }
}

/* Once for each input. */
static void refuse(report *to, sudokuval_place place) {
    if (!current.has_refused) {
        REPORT_ERROR(to, current.name, TROUBLE_NOT_KEPT, place,
                     "--keep copies only lines and rows of up to 1 MiB, not grids, XML or JSON "
                     "over several lines; use --print to write their boards");
        current.has_refused = true;
    }
}

static void copy(void *context, sudokuval_part part, sudokuval_place place, const char *bytes,
                 size_t size) {
    report *to = context;
    const bool passed = part == SUDOKUVAL_PART_PASSING ||
                        (part == SUDOKUVAL_PART_RECORD && current.last_failed_line < place.line);
    if (part == SUDOKUVAL_PART_HEADER) {
        put_header(bytes, size);
    } else if (part == SUDOKUVAL_PART_UNCOPIED) {
        refuse(to, place);
    } else if (selects(to->chosen->keep, passed)) {
        put_lines(bytes, size);
    }
}

void start_keeping(report *to, const input *in) {
    current = (keeper){.name = in->name};
    sudokuval_copy_records(in->reader, copy, to);
}

/* In running text, a pair may start on an earlier line, which has been dealt with. */
void note_failure(const input *in, const sudokuval_record *record) {
    const uint64_t line = sudokuval_locate(in->reader, true, 0).line; /* of the solution */
    current.last_failed_line = line > record->place.line ? line : record->place.line;
}
