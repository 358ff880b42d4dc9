#include "cli/input.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

#include "cli/platform.h"

sudokuval_record make_trouble(sudokuval_kind kind, sudokuval_place place, const char *trouble,
                              const char *format, ...) {
    sudokuval_record record = {
        .kind = kind, .place = place, .trouble = trouble, .trouble_place = place};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(record.message, sizeof record.message, format, arguments);
    va_end(arguments);
    return record;
}

static sudokuval_record refusal(const char *cause, const char *hint) {
    return make_trouble(SUDOKUVAL_ERROR, (sudokuval_place){0}, "open-failed", "%s%s", cause, hint);
}

/* Half a board's worth of cells, and next to no letters. */
static bool looks_like_board(const char *path) {
    size_t cells = 0;
    size_t letters = 0;
    for (const char *at = path; *at; at++) {
        cells += strchr("0123456789._-xX*?", *at) != NULL;
        letters += *at >= 'a' && *at <= 'z' && *at != 'x';
    }
    return cells >= SUDOKUVAL_CELLS / 2 && letters < cells / 10;
}

sudokuval_record cannot_open(const char *path, int error) {
    return refusal(strerror(error),
                   looks_like_board(path)
                       ? "; to check the board itself, pipe it: echo BOARD | sudokuval"
                       : "");
}

/* Not with fread(), which would wait for a full buffer on a live pipe. */
static ptrdiff_t read_bytes(void *context, char *buffer, size_t size) {
    input *in = context;
    flush(in->out); /* the read may block, and the verdicts so far should not wait for it */
    const ptrdiff_t got = read_some(in->fd, buffer, size);
    if (got < 0) {
        in->error = errno;
        return -1;
    }
    if (in->meter && !in->is_typed) { /* it would write over what is being typed */
        show_progress(in->meter, in->out, in->bytes_read, in->size);
    }
    in->bytes_read += (uint64_t)got;
    return got;
}

bool open_input(input *in, const char *path, sudokuval_options rules, console *out, progress *meter,
                sudokuval_record *trouble) {
    const bool is_stdin = strcmp(path, "-") == 0;
    *in = (input){.name = is_stdin ? "<stdin>" : path,
                  .is_typed = is_stdin && is_terminal(STDIN_FILENO),
                  .fd = is_stdin ? STDIN_FILENO : open_file(path),
                  .out = out,
                  .meter = meter};
    file_facts file = {.kind = FILE_UNKNOWN};
    if (in->fd >= 0) {
        file = facts_of(in->fd);
    }
    const int error = errno;
    in->size = file.size;
    if (file.kind == FILE_DIRECTORY || (in->fd < 0 && kind_of_path(path, true) == FILE_DIRECTORY)) {
        *trouble = refusal("Is a directory", "; use -r to check the files under it");
    } else if (file.kind == FILE_UNKNOWN) {
        *trouble = cannot_open(path, error);
    } else if (file.is_stdout) { /* reading what --print appends would never end */
        *trouble = refusal("Is also the output", "; write to another file");
    } else if (!(in->reader = sudokuval_reader_new(read_bytes, in, rules))) {
        *trouble = cannot_open(path, ENOMEM);
    }
    return in->reader != NULL;
}

bool is_trouble(const sudokuval_record *record, const char *trouble) {
    return record->trouble && strcmp(record->trouble, trouble) == 0;
}

bool is_system_error(const sudokuval_record *record) {
    return is_trouble(record, "open-failed") || is_trouble(record, "read-failed");
}

bool read_record(input *in, sudokuval_record *record) {
    if (!sudokuval_read(in->reader, record)) {
        return false;
    }
    if (is_trouble(record, "read-failed")) {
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
