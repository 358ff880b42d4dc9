#include "cli/keep.h"

static bool is_line_end(char c) {
    return c == '\n' || c == '\r';
}

static void put_lines(console *out, const char *bytes, size_t size) {
    write_to(out, TO_STDOUT);
    put_bytes(out, bytes, size);
    if (!is_line_end(bytes[size - 1])) {
        put(out, "\n");
    }
}

static void put_header(keeper *keeping, const char *bytes, size_t size) {
    size_t bare = size;
    while (is_line_end(bytes[bare - 1])) {
        bare--;
    }
    if (bare == keeping->header_size && memcmp(bytes, keeping->header, bare) == 0) {
        return;
    }
    keeping->header_size = bare <= sizeof keeping->header ? bare : 0;
    memcpy(keeping->header, bytes, keeping->header_size);
    put_lines(keeping->to->out, bytes, size);
}

void refuse_to_keep(keeper *keeping, sudokuval_place place) {
    if (!keeping->has_refused) {
        const sudokuval_record trouble = make_trouble(
            SUDOKUVAL_ERROR, place, "not-kept",
            "--keep copies only lines and rows of up to 1 MiB, not grids, XML or JSON over "
            "several lines; use --print to write their boards");
        report_trouble(keeping->to, keeping->name, &trouble);
    }
    keeping->has_refused = true;
}

static void copy(void *context, sudokuval_part part, sudokuval_place place, const char *bytes,
                 size_t size) {
    keeper *keeping = context;
    const report *to = keeping->to;
    const bool passed = part == SUDOKUVAL_PART_PASSING ||
                        (part == SUDOKUVAL_PART_RECORD && to->last_failed_line < place.line);
    if (part == SUDOKUVAL_PART_HEADER) {
        put_header(keeping, bytes, size);
    } else if (part == SUDOKUVAL_PART_UNCOPIED) {
        refuse_to_keep(keeping, place);
    } else if (to->chosen->keep == (passed ? KEEP_VALID : KEEP_INVALID)) {
        put_lines(to->out, bytes, size);
    }
}

void start_keeping(keeper *keeping, report *to, const input *in) {
    keeping->to = to;
    keeping->name = in->name;
    keeping->has_refused = false;
    sudokuval_copy_records(in->reader, copy, keeping);
}
