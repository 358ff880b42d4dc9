#include "read/finding/finding.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/utf8.h"

finding *sudokuval_add_finding(findings *found, finding_kind kind, sudokuval_place place) {
    finding *added = &found->spare;
    if (RESERVE(found->list, 1, found->memory)) {
        added = &found->list.at[found->list.count++];
    }
    *added = (finding){.kind = kind, .place = place};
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

/* ---- Faults ---- */

/* A message may quote any input, and must be one line of UTF-8. */
static void make_printable(char *message) {
    for (size_t left = strlen(message); left > 0;) {
        const utf8_character next = decode_utf8(message, left);
        if (is_unprintable(next)) {
            memset(message, '?', next.size);
        }
        message += next.size;
        left -= next.size;
    }
}

__attribute__((format(printf, 4, 0))) static fault_number
store_fault(findings *found, trouble_code code, sudokuval_place place, const char *format,
            va_list arguments) {
    char message[sizeof((sudokuval_record){0}).message];
    vsnprintf(message, sizeof message, format, arguments);
    make_printable(message);

    const finding_fault fault = {code, place, sudokuval_store_text(found, message)};
    APPEND(found->faults, found->memory, fault);
    return (fault_number)found->faults.count;
}

fault_number sudokuval_fault(findings *found, trouble_code code, sudokuval_place place,
                             const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const fault_number stored = store_fault(found, code, place, format, arguments);
    va_end(arguments);
    return stored;
}

finding *sudokuval_add_trouble(findings *found, finding_kind kind, trouble_code code,
                               sudokuval_place place, const char *format, ...) {
    finding *added = sudokuval_add_finding(found, kind, place);
    va_list arguments;
    va_start(arguments, format);
    added->fault = store_fault(found, code, place, format, arguments);
    va_end(arguments);
    return added;
}

/* ---- Places ---- */

void sudokuval_set_places(findings *found, finding *board, const sudokuval_place *places) {
    if (RESERVE(found->places, SUDOKUVAL_CELLS, found->memory)) {
        memcpy(found->places.at + found->places.count, places, SUDOKUVAL_CELLS * sizeof *places);
        board->places = (uint32_t)found->places.count + 1;
        found->places.count += SUDOKUVAL_CELLS;
    }
}

sudokuval_place sudokuval_locate_cell(const findings *found, const finding *board, size_t index) {
    if (board->places == 0) {
        return (sudokuval_place){board->place.line, board->place.column + index};
    }
    return found->places.at[board->places - 1 + index];
}

void sudokuval_remove_ready(findings *found) {
    if (found->ready == 0 && found->list.count > 0) {
        return;
    }
    found->list.count -= found->ready;
    memmove(found->list.at, found->list.at + found->ready, found->list.count * sizeof(finding));
    found->ready = 0;

    /* Only text waits behind findings that are ready, and it needs none of these. */
    found->places.count = 0;
    found->faults.count = 0;
    found->texts.count = 0;
}
