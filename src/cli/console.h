/* Everything that the command writes. One buffer serves stdout and stderr in turn, so their lines
 * keep their order when both go to one place. A failed write ends the run. */
#ifndef CLI_CONSOLE_H
#define CLI_CONSOLE_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef enum {
    EXIT_VALID = 0,
    EXIT_INVALID = 1,
    EXIT_TROUBLE = 2
} exit_code;

typedef enum {
    TO_STDOUT = 1,
    TO_STDERR = 2
} stream;

typedef struct {
    stream target;
    int status_width; /* of the status line on stderr; 0 if there is none */
    size_t used;
    char buffer[1 << 16];
} console;

/* Chooses where the next text goes. */
void write_to(console *out, stream target);

void flush(console *out);

/* Flushes, and checks that stdout closes: some file systems report a failure only then. */
void close_console(console *out);

/* Shows a line on stderr until anything else goes to a terminal. "" wipes it. */
void show_status(console *out, const char *status);

void put_bytes(console *out, const char *bytes, size_t size);

/* Inline, so that the length of a literal is known. */
static inline __attribute__((always_inline)) void put(console *out, const char *text) {
    put_bytes(out, text, strlen(text));
}

void put_number(console *out, uint64_t number);

#endif
