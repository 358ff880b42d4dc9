#include "cli/console.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/platform.h"

enum {
    BUFFER_SIZE = 1 << 16,         /* what a pipe holds */
    CLOSED_PIPE_STATUS = 128 + 13, /* what a shell shows for SIGPIPE */
    PROGRESS_DELAY_MS = 1000,      /* a shorter run needs no sign of life */
    PROGRESS_INTERVAL_MS = 200     /* slow enough to read */
};

static FILE *current; /* the one stream that may have text in its buffer */
static bool stdout_is_terminal;
static int progress_width; /* 0 while no progress is shown */
static uint64_t start_ms;

void open_console(void) {
    static char buffers[2][BUFFER_SIZE];
    setvbuf(stdout, buffers[0], _IOFBF, BUFFER_SIZE);
    setvbuf(stderr, buffers[1], _IOFBF, BUFFER_SIZE);
    current = stdout;
    stdout_is_terminal = is_terminal(STDOUT_FILENO);
    start_ms = now_ms();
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

/* Spaces wipe the old line on any terminal, where an escape sequence might not. */
static void replace_progress(const char *line) {
    flush_console();
    fprintf(stderr, "\r%-*s\r", progress_width, line);
    fflush(stderr);
    progress_width = (int)strlen(line);
}

void show_progress(uint64_t boards, uint64_t bytes_read, uint64_t size) {
    static uint64_t due_ms = PROGRESS_DELAY_MS;
    const uint64_t elapsed_ms = now_ms() - start_ms;
    if (elapsed_ms < due_ms) {
        return;
    }
    due_ms = elapsed_ms + PROGRESS_INTERVAL_MS;

    char line[96]; /* three numbers and their units */
    char *end = line + sprintf(line, "%" PRIu64 " boards, %" PRIu64 "/s", boards,
                               1000 * boards / elapsed_ms);
    if (size > 0 && bytes_read <= size) {
        sprintf(end, ", %" PRIu64 "%%", 100 * bytes_read / size);
    }
    replace_progress(line);
}

FILE *switch_to(FILE *stream) {
    if (progress_width > 0 && (stream == stderr || stdout_is_terminal)) {
        replace_progress("");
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
