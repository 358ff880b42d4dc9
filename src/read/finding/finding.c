#include "read/finding/finding.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/utf8.h"

finding *sudokuval_add_finding(findings *found, finding_kind kind, sudokuval_place place) {
    const bool has_room = RESERVE(found->list, 1, found->memory);
    finding *added = has_room ? &found->list.at[found->list.count++] : &found->spare;
    *added = (finding){.kind = kind, .place = place, .likeness = LIKE_BOARD};
    return added;
}

uint32_t sudokuval_store_text(findings *found, const char *text) {
    const size_t start = found->texts.count;
    const size_t size = strlen(text) + 1;
    if (RESERVE(found->texts, size, found->memory)) {
        memcpy(found->texts.at + start, text, size);
        found->texts.count += size;
    }
    return (uint32_t)start;
}

void sudokuval_set_error(findings *found, finding *it, trouble_code code, sudokuval_place place,
                         const char *format, ...) {
    char message[sizeof((sudokuval_record){0}).message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    for (char *at = message; *at;) { /* input may hold anything, and this is one line of UTF-8 */
        const utf8_character next = decode_utf8(at, strlen(at));
        memset(at, '?', is_unprintable(next) ? next.size : 0);
        at += next.size;
    }
    const finding_error error = {code, place, sudokuval_store_text(found, message)};
    APPEND(found->errors, found->memory, error);
    it->kind = it->kind == FOUND_ERROR ? FOUND_ERROR : FOUND_DAMAGE;
    it->details = (uint32_t)found->errors.count;
}

void sudokuval_set_places(findings *found, finding *board, const sudokuval_place *places) {
    if (RESERVE(found->places, SUDOKUVAL_CELLS, found->memory)) {
        memcpy(found->places.at + found->places.count, places, SUDOKUVAL_CELLS * sizeof *places);
        board->details = (uint32_t)found->places.count + 1;
        found->places.count += SUDOKUVAL_CELLS;
    }
}

sudokuval_place sudokuval_locate_cell(const findings *found, const finding *board, size_t index) {
    return board->details > 0 ? found->places.at[board->details - 1 + index]
                              : (sudokuval_place){board->place.line, board->place.column + index};
}

finding *sudokuval_last_verdict(const findings *found, size_t from) {
    size_t end = found->list.count;
    while (end > from && !gets_verdict(&found->list.at[end - 1])) {
        end--;
    }
    return end > from ? &found->list.at[end - 1] : NULL;
}

void sudokuval_remove_ready(findings *found) {
    found->list.count -= found->ready;
    if (found->ready > 0) {
        memmove(found->list.at, found->list.at + found->ready, found->list.count * sizeof(finding));
    }
    found->ready = 0;
    /* Only text waits behind findings that are ready, and text has no details. */
    if (found->list.count == 0 || is_text(found->list.at)) {
        found->places.count = found->errors.count = found->texts.count = 0;
    }
}
