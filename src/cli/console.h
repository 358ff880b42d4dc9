/* Standard output and standard error, whose lines keep their order when both go to one place. A
 * failed write ends the run. */
#pragma once

#include <stdio.h>

typedef enum {
    EXIT_VALID = 0,
    EXIT_INVALID = 1,
    EXIT_TROUBLE = 2
} exit_code;

void open_console(void);

/* To be called before a line is written to `stream`, which it returns. */
FILE *switch_to(FILE *stream);

void flush_console(void);

/* Shows a line on stderr until anything else goes to a terminal. "" wipes it. */
void show_status(const char *status);

/* Exits, with `status` if all output could be written. */
_Noreturn void finish(exit_code status);

/* Returns what an allocation gave, or ends the run if that is NULL. */
void *allocated(void *memory) __attribute__((returns_nonnull));
