#include "read/refuse.h"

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

const char *sudokuval_name_file(span bytes) {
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

const char *sudokuval_other_size(size_t width) {
    switch (width) {
    case 4:
        return "4x4";
    case 6:
        return "6x6";
    case 16:
        return "16x16";
    default:
        return NULL;
    }
}

bool sudokuval_is_spreadsheet_number(span field) {
    if (length_of(field) < 5) {
        return false;
    }
    /* Only an exponent that a board could have: 80, less one for each leading zero. */
    const char *tail = field.end - 4;
    return lower_case(tail[0]) == 'e' && tail[1] == '+' && tail[2] >= '4' && tail[2] <= '8' &&
           is(tail[3], DIGIT) && only((span){field.start, tail}, CELL);
}

void sudokuval_refuse_cell(entry *faulty, sudokuval_place place, int cell, const quote *text) {
    const size_t digits = strspn(text->text, "123456789");
    const bool only_digits = text->text[digits] == '\0';
    const bool pencil = (only_digits && digits > 2) || (is(text->text[0], OPENER) && text->text[1]);
    const char *advice = "expected 1 to 9, or an empty mark such as . or 0";
    if (pencil) {
        advice = "which looks like pencil marks; write . for a cell that is not decided";
    } else if (only_digits) {
        advice = "a bad value or pencil marks; expected 1 to 9, or an empty mark such as . or 0";
    }
    sudokuval_fault(faulty, place, pencil ? "pencil-marks" : "bad-cell", "r%dc%d is '%s', %s",
                    cell / 9 + 1, cell % 9 + 1, text->text, advice);
}

static void refuse_count(entry *faulty, sudokuval_place place, size_t count, const char *hint) {
    const char *trouble = "cell-count";
    if (count == 729) {
        trouble = "pencil-marks";
        hint = "; it looks like pencil marks, nine for each cell: write just the decided digits";
    } else if (count == 16) {
        trouble = "board-size";
        hint = "; it may be a 4x4 board or a row of a 16x16 one, and only 9x9 is read";
    } else if (count == 36 || count == 256) {
        trouble = "board-size";
        hint = count == 36 ? "; it may be a 6x6 board, and only 9x9 is read"
                           : "; it may be a 16x16 board, and only 9x9 is read";
    } else if (count % SUDOKUVAL_CELLS == 0) {
        hint = "; if these are several boards, put each on a line of its own";
    }
    sudokuval_fault(faulty, place, trouble, "board has %zu cell%s, expected 81%s", count,
                    plural(count), hint);
}

void sudokuval_refuse_count(entry *faulty, sudokuval_place place, size_t count) {
    refuse_count(faulty, place, count, "");
}

void sudokuval_refuse_field(entry *faulty, const line *from, span field) {
    const sudokuval_place place = place_of(from, field.start);
    const size_t length = length_of(field);
    const char *odd = skip(field, CELL);
    if (sudokuval_is_spreadsheet_number(field)) {
        sudokuval_fault(faulty, place, "spreadsheet-number",
                        "'%s' is a board that a spreadsheet made a number of, and its digits are "
                        "lost; import the original with that column as text",
                        sudokuval_quote(from, field).text);
    } else if (odd < field.end && length != 256) {
        sudokuval_fault(faulty, place_of(from, odd), "cell-count",
                        "board has %zu characters, expected 81 cells, and '%s' is not a cell",
                        length, sudokuval_quote(from, (span){odd, odd + 1}).text);
    } else if (length < SUDOKUVAL_CELLS && only(field, DIGIT) && *field.start != '0' &&
               memchr(field.start, '0', length)) {
        refuse_count(faulty, place, length,
                     "; it may have lost its leading zeros: have the spreadsheet or program keep "
                     "boards as text");
    } else {
        sudokuval_refuse_count(faulty, place, length);
    }
}

void sudokuval_refuse_line(entry *faulty, sudokuval_place place, size_t width) {
    if (width == 16) {
        sudokuval_refuse_count(faulty, place, width);
        return;
    }
    sudokuval_fault(faulty, place, "cell-count",
                    "line has %zu cell%s, expected 81 for a board or 9 for a row", width,
                    plural(width));
}

void sudokuval_refuse_scrap(entry *faulty, sudokuval_place place, const quote *text, size_t width) {
    const char *size = sudokuval_other_size(width);
    sudokuval_fault(faulty, place, "cell-count",
                    "'%s' is neither a board of 81 cells nor a row of 9%s%s%s; if it is a note, "
                    "start the line with #",
                    text->text, size ? " (" : "", size ? size : "", size ? " is not read)" : "");
}

void sudokuval_refuse_fragment(entry *faulty, sudokuval_place place) {
    sudokuval_fault(faulty, place, "cell-count", "this is only part of a board; expected 81 cells");
}

void sudokuval_refuse_row(entry *faulty, sudokuval_place place, size_t row, size_t width) {
    sudokuval_fault(faulty, place, "cell-count", "row %zu has %zu cell%s, expected 9", row + 1,
                    width, plural(width));
}

void sudokuval_refuse_size(entry *faulty, sudokuval_place place, size_t width) {
    sudokuval_fault(
        faulty, place, "board-size",
        "rows have %zu cells, expected 9; it looks like a %s board, and only 9x9 is read", width,
        sudokuval_other_size(width));
}
