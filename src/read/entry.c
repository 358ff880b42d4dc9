#include "read/entry.h"

#include <stdarg.h>
#include <stdio.h>

void sudokuval_fault(entry *faulty, sudokuval_place place, const char *trouble, const char *format,
                     ...) {
    sudokuval_record *record = &faulty->record;
    if (record->trouble) {
        return;
    }
    if (record->kind == SUDOKUVAL_BOARD || record->kind == SUDOKUVAL_PAIR) {
        record->kind = SUDOKUVAL_DAMAGED;
    }
    if (record->place.line == 0) {
        record->place = place;
    }
    record->trouble_place = place;
    record->trouble = trouble;

    va_list arguments;
    va_start(arguments, format);
    vsnprintf(record->message, sizeof record->message, format, arguments);
    va_end(arguments);
}
