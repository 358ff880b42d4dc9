#include "cli/keep.h"

#include <stdlib.h>
#include <string.h>

static bool is_line_end(char c) {
    return c == '\n' || c == '\r';
}

static void put_lines(const char *bytes, size_t size) {
    fwrite(bytes, 1, size, switch_to(stdout));
    if (!is_line_end(bytes[size - 1])) {
        putchar('\n');
    }
}

/* Tables with the same header become one. */
static void put_header(keeper *keeping, const char *bytes, size_t size) {
    size_t bare = size;
    while (is_line_end(bytes[bare - 1])) {
        bare--;
    }
    if (bare != keeping->header_size || memcmp(bytes, keeping->header, bare) != 0) {
        keeping->header = memcpy(allocated(realloc(keeping->header, bare)), bytes, bare);
        keeping->header_size = bare;
        put_lines(bytes, size);
    }
}

static void copy(void *context, sudokuval_part part, sudokuval_place place, const char *bytes,
                 size_t size) {
    keeper *keeping = context;
    report *to = keeping->to;
    const bool passed =
        part == SUDOKUVAL_PART_PASSING ||
        (part == SUDOKUVAL_PART_RECORD && to->current.last_failed_line < place.line);
    if (part == SUDOKUVAL_PART_HEADER) {
        put_header(keeping, bytes, size);
    } else if (part != SUDOKUVAL_PART_UNCOPIED) {
        if (to->chosen->keep == (passed ? KEEP_VALID : KEEP_INVALID)) {
            put_lines(bytes, size);
        }
    } else if (!keeping->has_refused) {
        const sudokuval_record refusal =
            make_error(place, TROUBLE_NOT_KEPT,
                       "--keep copies only lines and rows, not grids, XML or JSON over several "
                       "lines; use --print to write their boards");
        report_trouble(to, keeping->name, &refusal);
        keeping->has_refused = true;
    }
}

void start_keeping(keeper *keeping, report *to, const input *in) {
    keeping->to = to;
    keeping->name = in->name;
    keeping->has_refused = false;
    sudokuval_copy_records(in->reader, copy, keeping);
}
