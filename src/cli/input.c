#include "cli/input.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "cli/platform.h"

void report_cannot_open(report *to, const char *path, int error) {
    const char *hint = "";
    sudokuval_record name;
    sudokuval_parse(path, strlen(path), &name);
    if (kind_of_path(path, true) == FILE_BROKEN_LINK) {
        hint = "; it is a link that cannot be followed";
    } else if (name.kind != SUDOKUVAL_ERROR && name.place.column == 1) {
        hint = "; to check the board itself, pipe it: echo BOARD | sudokuval";
    }
    REPORT_ERROR(to, path, TROUBLE_OPEN_FAILED, WHOLE_INPUT, "%s%s", strerror(error), hint);
}

/* A file gets the number of a standard stream if that was closed, and must not pass for it. */
static int above_standard_streams(int fd) {
    if (fd < 0 || fd > STDERR_FILENO) {
        return fd;
    }
    const int moved = above_standard_streams(dup(fd));
    close(fd);
    return moved;
}

/* Not with fread(), which would wait for a full buffer on a live pipe. */
static ptrdiff_t read_bytes(void *context, char *buffer, size_t size) {
    input *in = context;
    flush_console(); /* the read may block, and the verdicts so far should not wait for it */
    const ptrdiff_t got = read(in->fd, buffer, (unsigned)size);
    if (got < 0) {
        in->error = errno;
        return -1;
    }

    if (in->boards_so_far) {
        show_progress(*in->boards_so_far, in->bytes_read, in->size);
    }
    in->bytes_read += (uint64_t)got;
    return got;
}

/* Returns false, having said why, if the input is not to be read. `error` is that of opening it. */
static bool is_readable(report *to, const input *in, file_facts file, int error) {
    if (file.kind == FILE_DIRECTORY) {
        REPORT_ERROR(to, in->name, TROUBLE_OPEN_FAILED, WHOLE_INPUT,
                     "Is a directory; use -r to check the files under it");
        return false;
    }
    if (file.kind == FILE_UNKNOWN) {
        report_cannot_open(to, in->name, error);
        return false;
    }
    if (file.is_stdout) { /* reading what --print appends would never end */
        REPORT_ERROR(to, in->name, TROUBLE_OPEN_FAILED, WHOLE_INPUT,
                     "Is also the output; write to another file");
        return false;
    }
    return true;
}

bool open_input(input *in, report *to, const char *path, sudokuval_options rules) {
    if (strcmp(path, "-") == 0) {
        *in = (input){"<stdin>", .fd = STDIN_FILENO, .is_typed = is_terminal(STDIN_FILENO)};
    } else {
        *in = (input){path, .fd = above_standard_streams(open_file(path))};
    }

    file_facts file = {.kind = FILE_UNKNOWN};
    if (in->fd >= 0) {
        file = facts_of(in->fd);
    }
    const int error = errno;
    if (in->fd < 0 && kind_of_path(path, true) == FILE_DIRECTORY) { /* Windows opens none */
        file.kind = FILE_DIRECTORY;
    }
    if (!is_readable(to, in, file, error)) {
        return false;
    }

    in->size = file.size;
    in->reader = allocated(sudokuval_reader_new(read_bytes, in, rules));
    return true;
}

bool read_record(input *in, sudokuval_record *record) {
    if (!sudokuval_read(in->reader, record)) {
        return false;
    }
    if (in->error && sudokuval_trouble_of(record) == TROUBLE_READ_FAILED) {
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
