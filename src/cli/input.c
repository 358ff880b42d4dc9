#include "cli/input.h"

#include <errno.h>
#include <stdarg.h>
#include <string.h>
#include <unistd.h>

#include "cli/console.h"
#include "cli/platform.h"

sudokuval_record make_error(sudokuval_place place, trouble_code code, const char *format, ...) {
    sudokuval_record record = {.kind = SUDOKUVAL_ERROR,
                               .place = place,
                               .trouble = sudokuval_trouble_name(code),
                               .trouble_place = place};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(record.message, sizeof record.message, format, arguments);
    va_end(arguments);
    return record;
}

static sudokuval_record refusal(const char *cause, const char *hint) {
    return make_error((sudokuval_place){0}, TROUBLE_OPEN_FAILED, "%s%s", cause, hint);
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
    if (kind_of_path(path, true) == FILE_BROKEN_LINK) {
        return refusal(strerror(error), "; it is a link that cannot be followed");
    }
    return refusal(strerror(error),
                   looks_like_board(path)
                       ? "; to check the board itself, pipe it: echo BOARD | sudokuval"
                       : "");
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
    if (in->meter && !in->is_typed) { /* it would write over what is being typed */
        show_progress(in->meter, in->bytes_read, in->size);
    }
    in->bytes_read += (uint64_t)got;
    return got;
}

bool open_input(input *in, const char *path, sudokuval_options rules, progress *meter,
                sudokuval_record *trouble) {
    const bool is_stdin = strcmp(path, "-") == 0;
    *in = (input){.name = is_stdin ? "<stdin>" : path,
                  .is_typed = is_stdin && is_terminal(STDIN_FILENO),
                  .fd = is_stdin ? STDIN_FILENO : open_file(path),
                  .meter = meter};
    const file_facts file = in->fd >= 0 ? facts_of(in->fd) : (file_facts){.kind = FILE_UNKNOWN};
    const int error = errno;
    in->size = file.size;
    if (file.kind == FILE_DIRECTORY || (in->fd < 0 && kind_of_path(path, true) == FILE_DIRECTORY)) {
        *trouble = refusal("Is a directory", "; use -r to check the files under it");
    } else if (file.kind == FILE_UNKNOWN) {
        *trouble = cannot_open(path, error);
    } else if (file.is_stdout) { /* reading what --print appends would never end */
        *trouble = refusal("Is also the output", "; write to another file");
    } else {
        in->reader = allocated(sudokuval_reader_new(read_bytes, in, rules));
    }
    return in->reader != NULL;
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
