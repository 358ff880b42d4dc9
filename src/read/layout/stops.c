#include "read/layout/stops.h"

#define IMAGE(format) "a " format " image, not text; type the board out, or use an OCR tool"
#define PACKED(format, tool) format " data, not text; pipe it through " tool
#define EXPORT(what) what ", not text; export the boards as CSV"

static const struct {
    const char *magic;
    const char *name;
} signatures[] = {
    {"\x1F\x8B", PACKED("gzip", "gzip -dc")},
    {"\xFD\x37zXZ", PACKED("xz", "xz -dc")},
    {"\x28\xB5\x2F\xFD", PACKED("zstd", "zstd -dc")},
    {"BZh91AY&SY", PACKED("bzip2", "bzip2 -dc")},
    {"PK\3\4", "a zip archive or an xlsx workbook, not text; unzip it, or save the sheet as CSV"},
    {"\xD0\xCF\x11\xE0", EXPORT("an xls workbook")},
    {"PAR1\x15", EXPORT("a Parquet file")},
    {"\x93NUMPY", EXPORT("a numpy .npy file")},
    {"\x89PNG", IMAGE("PNG")},
    {"\xFF\xD8\xFF", IMAGE("JPEG")},
    {"GIF87a", IMAGE("GIF")},
    {"GIF89a", IMAGE("GIF")},
    {"%PDF-", "a PDF document, not text; try pdftotext -layout"},
    {"version https://git-lfs.", "a Git LFS pointer, not the data; run git lfs pull"},
};

static const char *name_of_file(span bytes) {
    for (size_t i = 0; i < sizeof signatures / sizeof *signatures; i++) {
        if (starts_with(bytes, signatures[i].magic)) {
            return signatures[i].name;
        }
    }
    if (starts_with(bytes, "RIFF") && sudokuval_search_for(bytes, "webp")) {
        return IMAGE("WebP");
    }
    return NULL;
}

static void stop(events *out, sudokuval_place place, const char *trouble, const char *message) {
    sudokuval_fault(sudokuval_add_trouble(out, EVENT_STOP, place), place, trouble, "%s", message);
}

bool sudokuval_stop_at_signature(events *out, span first_line) {
    const char *name = name_of_file(first_line);
    if (name) {
        const sudokuval_place start = {1, 1};
        sudokuval_fault(sudokuval_add_trouble(out, EVENT_STOP, start), start, "not-text",
                        "this is %s", name);
    }
    return name != NULL;
}

void sudokuval_stop_reading(events *out, source *in, size_t index) {
    switch (sudokuval_stop_at(in, index)) {
    case STOP_END:
        sudokuval_add_trouble(out, EVENT_STOP, in->place);
        break;
    case STOP_FAILED:
        stop(out, (sudokuval_place){0}, "read-failed", "the read failed");
        break;
    case STOP_TOO_FAR:
        stop(out, in->place, "line-too-long",
             "reading stops at a line longer than 1 MiB; put each board on a line of its own");
        break;
    case STOP_NUL:
        sudokuval_take(in, index);
        stop(out, in->place, "not-text",
             "reading stops at a NUL character; this is binary data, or UTF-16 without a "
             "byte-order mark: save it as UTF-8");
        break;
    }
}

const comment_style sudokuval_block_comment = {"/*", "*/", "broken-brackets"};
const comment_style sudokuval_markup_comment = {"<!", "-->", "broken-markup"};

bool sudokuval_skip_comment(source *in, const comment_style *style) {
    take_plain(in, strlen(style->start));
    return sudokuval_skip_past(in, style->end);
}

void sudokuval_stop_in_comment(events *out, source *in, sudokuval_place place,
                               const comment_style *style) {
    if (sudokuval_stop_at(in, 0) == STOP_END) {
        stop(out, place, style->trouble,
             "this comment is never closed, so it hides the rest of the input");
    } else {
        sudokuval_stop_reading(out, in, 0);
    }
}
