#include "cli/input.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

/* With read(), not fread(), which would wait for a full buffer on a live pipe. */
static ptrdiff_t read_bytes(void *context, char *buffer, size_t size) {
    input *in = context;
    flush(in->out); /* the read may block, and the verdicts so far should not wait for it */
    ssize_t got = 0;
    while ((got = read(in->fd, buffer, size)) < 0) {
        if (errno == EAGAIN) {
            poll(&(struct pollfd){.fd = in->fd, .events = POLLIN}, 1, -1);
        } else if (errno != EINTR) {
            in->error = errno;
            return -1;
        }
    }
    if (in->meter) {
        show_progress(in->meter, in->out, in->bytes_read, in->size);
    }
    in->bytes_read += (uint64_t)got;
    return got;
}

static bool refuse(sudokuval_record *record, const char *trouble, const char *message) {
    *record = (sudokuval_record){.kind = SUDOKUVAL_ERROR, .trouble = trouble};
    snprintf(record->message, sizeof record->message, "%s", message);
    return false;
}

/* Reading what --print appends would never end. */
static bool is_also_stdout(const struct stat *file) {
    struct stat out;
    return S_ISREG(file->st_mode) && fstat(STDOUT_FILENO, &out) == 0 &&
           out.st_dev == file->st_dev && out.st_ino == file->st_ino;
}

bool open_input(input *in, const char *path, sudokuval_options rules, console *out, progress *meter,
                sudokuval_record *trouble) {
    const bool is_stdin = strcmp(path, "-") == 0;
    *in = (input){.name = is_stdin ? "<stdin>" : path,
                  .fd = is_stdin ? STDIN_FILENO : open(path, O_RDONLY),
                  .out = out,
                  .meter = meter};
    struct stat file;
    if (in->fd < 0 || fstat(in->fd, &file) != 0) {
        return refuse(trouble, "open-failed", strerror(errno));
    }
    if (S_ISDIR(file.st_mode)) {
        return refuse(trouble, "open-failed", "Is a directory; name the files in it");
    }
    if (in->fd != STDOUT_FILENO && is_also_stdout(&file)) {
        return refuse(trouble, "open-failed", "Is also the output; write to another file");
    }
    in->size = S_ISREG(file.st_mode) ? (uint64_t)file.st_size : 0;
    if (is_stdin && meter && isatty(STDIN_FILENO)) {
        *meter = start_progress(false); /* it would write over what is being typed */
    }
    in->reader = sudokuval_reader_new(read_bytes, in, rules);
    return in->reader || refuse(trouble, "open-failed", strerror(ENOMEM));
}

bool read_record(input *in, sudokuval_record *record) {
    if (!sudokuval_read(in->reader, record)) {
        return false;
    }
    if (is_system_error(record)) {
        snprintf(record->message, sizeof record->message, "%s", strerror(in->error));
    }
    return true;
}

void close_input(input *in) {
    sudokuval_reader_free(in->reader);
    if (in->fd > STDIN_FILENO) {
        close(in->fd);
    }
}

bool is_system_error(const sudokuval_record *record) {
    return record->kind == SUDOKUVAL_ERROR && (strcmp(record->trouble, "open-failed") == 0 ||
                                               strcmp(record->trouble, "read-failed") == 0);
}
