#include "cli/console.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/platform.h"

enum {
    BUFFER_SIZE = 1 << 16,        /* what a pipe holds */
    CLOSED_PIPE_STATUS = 128 + 13 /* what a shell shows for SIGPIPE */
};

static FILE *current; /* the one stream that may have text in its buffer */
static bool stdout_is_terminal;
static int status_width; /* 0 while no status is shown */

void open_console(void) {
    static char buffers[2][BUFFER_SIZE];
    setvbuf(stdout, buffers[0], _IOFBF, BUFFER_SIZE);
    setvbuf(stderr, buffers[1], _IOFBF, BUFFER_SIZE);
    current = stdout;
    stdout_is_terminal = is_terminal(STDOUT_FILENO);
}

static _Noreturn void fail_to_write(void) {
    if (failed_on_closed_pipe()) {
        exit(CLOSED_PIPE_STATUS);
    }
    fprintf(stderr, "sudokuval: write error: %s\n", strerror(errno));
    exit(EXIT_TROUBLE);
}

void flush_console(void) {
    if (fflush(current) != 0 || ferror(current)) {
        fail_to_write();
    }
}

void show_status(const char *status) {
    flush_console();
    /* Spaces wipe the old one on any terminal, where an escape sequence might not. */
    fprintf(stderr, "\r%-*s\r", status_width, status);
    fflush(stderr);
    status_width = (int)strlen(status);
}

FILE *switch_to(FILE *stream) {
    if (status_width > 0 && (stream == stderr || stdout_is_terminal)) {
        show_status("");
    }
    if (stream != current) {
        flush_console();
        current = stream;
    }
    return stream;
}

void finish(exit_code status) {
    switch_to(stderr);
    flush_console();
    /* Some file systems report a failure only at a close. That of a copy leaves stdout open, for
     * the platform to restore at exit. */
    const int copy = dup(STDOUT_FILENO);
    if (copy >= 0 && close(copy) != 0) {
        fail_to_write();
    }
    exit((int)status);
}

void *allocated(void *memory) {
    if (!memory) {
        fputs("sudokuval: out of memory\n", switch_to(stderr));
        finish(EXIT_TROUBLE);
    }
    return memory;
}
