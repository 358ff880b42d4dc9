#include "read/excerpt.h"

#include <stdio.h>

#include "base/utf8.h"

void sudokuval_remember_line(recent_lines *recent, uint64_t line, span text) {
    line_start *start = &recent->of_line[line % RECENT_LINES];
    text = head_of(trim_start(text, " \t"), sizeof start->bytes);
    start->line = line;
    start->size = text.size;
    memcpy(start->bytes, text.at, text.size);
}

excerpt sudokuval_excerpt_of(const recent_lines *recent, uint64_t line) {
    const line_start *start = &recent->of_line[line % RECENT_LINES];
    excerpt made = {""};
    if (start->line != line) {
        return made;
    }

    const bool goes_on = start->size > LONGEST_EXCERPT;
    size_t size = smaller(start->size, LONGEST_EXCERPT);
    while (goes_on && size > 0 && is_continuation(start->bytes[size])) {
        size--;
    }
    snprintf(made.text, sizeof made.text, ": '%.*s%s'", (int)size, start->bytes,
             goes_on ? "..." : "");
    make_printable(made.text);
    return made;
}
