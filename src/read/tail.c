#include "read/tail.h"

#include "read/board/prose.h"

enum {
    PROSE_STRETCH = 64 /* bytes: longer than a row's label or the usual note */
};

static size_t size_of_last_cells(span text) {
    const char *at = text.end;
    for (size_t cells = 0; cells < SUDOKUVAL_CELLS && at > text.start;) {
        cells += in_class(*--at, CELL);
    }
    return (size_t)(text.end - at);
}

/* Parentheses and apostrophes are part of prose. */
static bool has_marks_of_data(span text) {
    for (; (text.start = find(text, QUOTE | OPENER | CLOSER)) < text.end; text.start++) {
        if (!strchr("()'", *text.start)) {
            return true;
        }
    }
    return false;
}

excerpt sudokuval_tail_of(const excerpt *whole, size_t size) {
    const size_t shortest = size_of_last_cells(whole->bytes);
    size = (size > shortest ? size : shortest) + PROSE_STRETCH;
    for (; size < length_of(whole->bytes) / 2; size += PROSE_STRETCH) {
        const span stretch = {whole->bytes.end - size, whole->bytes.end - size + PROSE_STRETCH};
        const span words = {find(stretch, SPACE), stretch.end};
        if (!has_marks_of_data(stretch) && sudokuval_is_plain_prose(words)) {
            return sudokuval_excerpt_from(whole, words.start);
        }
    }
    return *whole;
}
