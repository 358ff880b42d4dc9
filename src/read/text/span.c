#include "read/text/span.h"

const char *sudokuval_search_for(span text, const char *word) {
    for (; !is_empty(text); text.start++) {
        if ((*text.start | ' ') != (*word | ' ')) {
            continue; /* in neither case, which is quicker to tell */
        }
        size_t matched = 0;
        while (matched < length_of(text) && word[matched] &&
               lower_case(text.start[matched]) == word[matched]) {
            matched++;
        }
        if (!word[matched]) {
            return text.start;
        }
    }
    return NULL;
}

static uint32_t small_letter(uint32_t code) {
    static const struct {
        uint32_t first;
        uint32_t last;
        uint32_t distance;
    } capitals[] = {
        {'A', 'Z', 32},     {0xC0, 0xDE, 32},   {0x391, 0x3AB, 32},
        {0x400, 0x40F, 80}, {0x410, 0x42F, 32},
    };
    for (size_t i = 0; i < sizeof capitals / sizeof *capitals; i++) {
        if (code >= capitals[i].first && code <= capitals[i].last) {
            return code + capitals[i].distance;
        }
    }
    return code;
}

bool sudokuval_same_letters(span a, span b) {
    if (length_of(a) != length_of(b)) {
        return false;
    }
    if (memcmp(a.start, b.start, length_of(a)) == 0) {
        return true;
    }
    while (!is_empty(a)) {
        const character from_a = sudokuval_decode(a.start, length_of(a));
        const character from_b = sudokuval_decode(b.start, length_of(b));
        if (from_a.size != from_b.size || small_letter(from_a.code) != small_letter(from_b.code)) {
            return false;
        }
        a.start += from_a.size;
        b.start += from_b.size;
    }
    return true;
}

const char *sudokuval_find_word(span text) {
    for (const char *at = text.start; at + 1 < text.end; at++) {
        if (in_class(at[0], LETTER) && in_class(at[1], LETTER) &&
            (at[0] != at[1] || at[0] == FOLDED_LETTER)) {
            return at;
        }
    }
    return text.end;
}

uint64_t sudokuval_hash(span bytes) {
    uint64_t hash = length_of(bytes);
    for (const char *at = bytes.start; at < bytes.end; at++) {
        hash = mix(hash, (unsigned char)*at);
    }
    return hash;
}
