#include "read/layout/headers.h"

enum {
    MOST_PROSE_BELOW = 2, /* more lines without its separator show that it heads nothing */
    MOST_WORDS_A_NAME = 4 /* on average */
};

static size_t count_fields(span bytes, classes separator) {
    size_t count = 0;
    splitter fields = split_at(bytes, separator);
    for (field next; sudokuval_next_field(&fields, &next);) {
        count++;
    }
    return count;
}

static void remove_header(header_list *headers, size_t index) {
    headers->count--;
    memmove(&headers->items[index], &headers->items[index + 1],
            (headers->count - index) * sizeof *headers->items);
}

static void add_header(header_list *headers, waiting_header added) {
    for (size_t i = 0; i < headers->count; i++) {
        if (headers->items[i].separator == added.separator &&
            headers->items[i].width == added.width) {
            return;
        }
    }
    if (headers->count == HEADER_LIMIT) {
        remove_header(headers, 0);
    }
    headers->items[headers->count++] = added;
}

void sudokuval_note_line(header_list *headers, span bytes, classes present, position start,
                         bool may_head) {
    for (size_t i = headers->count; i-- > 0;) {
        waiting_header *above = &headers->items[i];
        const bool has_separator = present & above->separator;
        above->lines_below++;
        above->prose_below += !has_separator;
        above->unlike_below +=
            !has_separator || count_fields(bytes, above->separator) != above->width;
        if (above->lines_below >= TEXT_LIMIT || above->prose_below > MOST_PROSE_BELOW) {
            remove_header(headers, i);
        }
    }
    for (size_t kind = 0; may_head && kind < SEPARATOR_KINDS; kind++) {
        const classes separator = separator_number(kind);
        const size_t width = (present & separator) ? sudokuval_header_width(bytes, separator) : 0;
        if (width > 0) {
            const bool like_r = starts_with(bytes, "\"") || sudokuval_search_for(bytes, "solution");
            const bool is_sentence = separator == COMMA && sudokuval_search_for(bytes, ", ") &&
                                     count_of(bytes, SPACE) > MOST_WORDS_A_NAME * width;
            add_header(headers,
                       (waiting_header){separator, width, start, .is_sentence = is_sentence,
                                        .names_rows_apart = like_r});
        }
    }
}

void sudokuval_forget_headers(header_list *headers, uint64_t line, uint64_t offset) {
    while (headers->count > 0 && (headers->items[0].start.place.line <= line ||
                                  offset - headers->items[0].start.offset > HISTORY_LIMIT)) {
        remove_header(headers, 0);
    }
}

const waiting_header *sudokuval_find_header(const header_list *headers, const row_shape *row) {
    const waiting_header *shorter = NULL;
    for (size_t i = 0; i < headers->count; i++) {
        const waiting_header *header = &headers->items[i];
        if (header->separator != row->separator) {
            continue;
        }
        if (header->width == row->width) {
            return header;
        }
        if (header->width + 1 == row->width && header->names_rows_apart && row->has_row_name &&
            header->lines_below == 0) {
            shorter = header;
        }
    }
    return shorter;
}

uint64_t sudokuval_header_widths(const header_list *headers) {
    uint64_t widths = 0;
    for (size_t i = 0; i < headers->count; i++) {
        const waiting_header *header = &headers->items[i];
        widths |= header->width < 64 && header->separator != BAR ? (uint64_t)1 << header->width : 0;
    }
    return widths;
}
