#include "read/excerpt.h"

#include "base/utf8.h"

void sudokuval_remember_line(recent_lines *recent, uint64_t line, span text) {
    line_start *start = &recent->of_line[line % RECENT_LINES];
    text = head_of(trim_start(text, " \t"), sizeof start->bytes);
    start->line = line;
    start->size = text.size;
    memcpy(start->bytes, text.at, text.size);
}

/* With snprintf(), a file of prose takes a tenth longer. */
static char *append(char *end, span text) {
    return (char *)memcpy(end, text.at, text.size) + text.size;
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
    char *end = append(made.text, span_of(": '"));
    end = append(end, (span){start->bytes, size});
    append(end, span_of(goes_on ? "...'" : "'"));
    make_printable(made.text);
    return made;
}
