#include "read/container/reasoning.h"

static bool is_reasoning_word(span name) {
    static const char *const words[] = {"reasoning", "reasoning_content", "reasoning_details",
                                        "thinking", NULL};
    return is_listed(name, words);
}

static bool has_reasoning_word(span path) {
    while (path.size > 0) {
        const span key = head_of(path, find_text(path, "."));
        if (is_reasoning_word(key)) {
            return true;
        }
        path = without_start(span_from(path, key.size), ".");
    }
    return false;
}

bool sudokuval_is_reasoning(const field_selection *selection, span name) {
    return is_reasoning_word(name) && !has_reasoning_word(span_of(selection->names[0])) &&
           !has_reasoning_word(span_of(selection->names[1]));
}

/* ---- Tags, which JSON may write as \u003c\/think\u003e ---- */

/* The size of the sign that the text starts with, plain or escaped; or 0. */
static size_t sign_size(span text, const char *plain, const char *escaped) {
    if (starts_with(text, plain)) {
        return strlen(plain);
    }
    return same_name(head_of(text, strlen(escaped)), span_of(escaped)) ? strlen(escaped) : 0;
}

static bool ends_in_opener(span text) {
    return last_of(text) == '<' || same_name(tail_of(text, 6), span_of("\\u003c"));
}

span sudokuval_without_thinking(span text) {
    static const char word[] = "think";
    extent answer = {0, text.size};
    size_t at = find_text(text, word);
    while (at < text.size) {
        const span before = head_of(text, at);
        at += strlen(word);
        const size_t closer = sign_size(span_from(text, at), ">", "\\u003e");

        if (closer > 0 && last_of(before) == '/') {
            const size_t slash = ends_with(before, "\\/") ? 2 : 1;
            if (ends_in_opener(head_of(before, before.size - slash))) {
                answer = (extent){at + closer, text.size};
            }
        } else if (closer > 0 && ends_in_opener(before)) {
            answer.to = smaller(answer.to, before.size);
        }
        at += find_text(span_from(text, at), word);
    }
    return slice(text, answer.from, answer.to);
}
