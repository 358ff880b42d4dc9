#include "base/trouble.h"

#include <stdarg.h>
#include <stdio.h>

#define AS_NAME(code, name) [code] = (name),
static const char *const names[] = {EACH_TROUBLE(AS_NAME)};

sudokuval_record sudokuval_trouble(sudokuval_kind kind, trouble_code code, sudokuval_place place,
                                   const char *format, ...) {
    sudokuval_record made = {kind, place, .trouble = names[code], .trouble_place = place};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made.message, sizeof made.message, format, arguments);
    va_end(arguments);
    return made;
}

/* The public record has no room for the code, so it is found by the address of its name. */
trouble_code sudokuval_trouble_of(const sudokuval_record *record) {
    trouble_code code = sizeof names / sizeof *names - 1;
    while (code != TROUBLE_NONE && record->trouble != names[code]) {
        code--;
    }
    return code;
}
