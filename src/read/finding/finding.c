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

__attribute__((format(printf, 4, 0))) static fault_number
store_fault(findings *found, trouble_code code, sudokuval_place place, const char *format,
            va_list arguments) {
    char message[sizeof((sudokuval_record){0}).message];
    vsnprintf(message, sizeof message, format, arguments);
    make_printable(message);

    const finding_fault fault = {code, place, sudokuval_store_text(found, message)};
    APPEND(found->faults, found->memory, fault);
    return (fault_number)larger(found->faults.count, 1); /* a fault even if memory is short */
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
    if (!RESERVE(found->offsets, SUDOKUVAL_CELLS, found->memory)) {
        return;
    }
    cell_offset *added = found->offsets.at + found->offsets.count;
    for (size_t i = 0; i < SUDOKUVAL_CELLS; i++) {
        const uint64_t lines = places[i].line - board->place.line;
        const uint64_t start = lines == 0 ? board->place.column : 0;
        added[i] = (cell_offset){(uint32_t)lines, (uint32_t)(places[i].column - start)};
    }

    const bool is_like_last =
        found->offsets.count > 0 &&
        memcmp(added - SUDOKUVAL_CELLS, added, SUDOKUVAL_CELLS * sizeof *added) == 0;
    if (!is_like_last) {
        found->offsets.count += SUDOKUVAL_CELLS;
    }
    board->places = (uint32_t)(found->offsets.count - SUDOKUVAL_CELLS + 1);
}

sudokuval_place sudokuval_locate_cell(const findings *found, const finding *board, size_t index) {
    const sudokuval_place first = board->place;
    if (has_packed_cells(board)) {
        return (sudokuval_place){first.line, first.column + index};
    }
    const cell_offset offset = found->offsets.at[board->places - 1 + index];
    const uint64_t start = offset.lines == 0 ? first.column : 0;
    return (sudokuval_place){first.line + offset.lines, start + offset.columns};
}

void sudokuval_remove_ready(findings *found) {
    if (found->ready == 0 && found->list.count > 0) {
        return;
    }
    found->list.count -= found->ready;
    memmove(found->list.at, found->list.at + found->ready, found->list.count * sizeof(finding));
    found->ready = 0;

    /* Only text waits behind findings that are ready, and it needs none of these. */
    found->offsets.count = 0;
    found->faults.count = 0;
    found->texts.count = 0;
}
