/* Standard output and standard error, whose lines keep their order when both go to one place, and
 * the progress line that gives way to them. A failed write ends the run. */
#pragma once

#include <stdint.h>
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

/* Redraws the line on stderr if that is due. `size` is that of the input, or 0 if it is unknown. */
void show_progress(uint64_t boards, uint64_t bytes_read, uint64_t size);

/* Exits, with `status` if all output could be written. */
_Noreturn void finish(exit_code status);

/* Returns what an allocation gave, or ends the run if that is NULL. */
void *allocated(void *memory) __attribute__((returns_nonnull));
