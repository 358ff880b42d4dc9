#include "cli/console.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/platform.h"

static _Noreturn void fail(int error) {
    if (error == EPIPE) {
        die_of_closed_pipe();
    }
    fprintf(stderr, "sudokuval: write error: %s\n", strerror(error));
    exit(EXIT_TROUBLE);
}

static void write_all(stream target, const char *bytes, size_t size) {
    while (size > 0) {
        const ptrdiff_t written = write_some((int)target, bytes, size);
        if (written < 0) {
            fail(errno);
        }
        bytes += written;
        size -= (size_t)written;
    }
}

void show_status(console *out, const char *status) {
    const int width = (int)strlen(status);
    if (width > 0 || out->status_width > 0) {
        /* Spaces wipe the old one on any terminal, where an escape sequence might not. */
        char line[128];
        snprintf(line, sizeof line, "\r%-*s\r", out->status_width, status);
        write_all(TO_STDERR, line, strlen(line));
        out->status_width = width;
    }
}

void flush(console *out) {
    if (out->used > 0 && out->status_width > 0 && is_terminal((int)out->target)) {
        show_status(out, "");
    }
    write_all(out->target, out->buffer, out->used);
    out->used = 0;
}

void write_to(console *out, stream target) {
    if (target != out->target) {
        flush(out);
        out->target = target;
    }
}

void close_console(console *out) {
    show_status(out, "");
    flush(out);
    if (close(STDOUT_FILENO) != 0 && errno != EBADF) {
        fail(errno);
    }
}

void put_bytes(console *out, const char *bytes, size_t size) {
    if (out->used + size > sizeof out->buffer) {
        flush(out);
    }
    if (size > sizeof out->buffer) {
        write_all(out->target, bytes, size);
        return;
    }
    memcpy(out->buffer + out->used, bytes, size);
    out->used += size;
}

void put_number(console *out, uint64_t number) {
    char digits[20];
    size_t first = sizeof digits;
    do {
        digits[--first] = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    put_bytes(out, digits + first, sizeof digits - first);
}
