/* A file or standard input, behind a reader. */
#pragma once

#include "cli/progress.h"
#include "core/trouble.h"

typedef struct {
    const char *name; /* as reports show it */
    sudokuval_reader *reader;
    int fd;
    bool is_typed; /* at a terminal */
    int error;     /* the errno of a failed read */
    uint64_t size;
    uint64_t bytes_read;
    progress *meter; /* NULL unless progress is measured by this input */
} input;

/* An error that the command finds, in the form of the library's. */
__attribute__((format(printf, 3, 4))) sudokuval_record
make_error(sudokuval_place place, trouble_code code, const char *format, ...);

/* For a path that the system refuses with this errno. */
sudokuval_record cannot_open(const char *path, int error);

/* Opens `path`, or "-". On failure, returns false and says why in `trouble`. Either way, the input
 * must stay where it is until it is closed. */
bool open_input(input *in, const char *path, sudokuval_options rules, progress *meter,
                sudokuval_record *trouble);

/* As sudokuval_read(), with the system's words for a failed read. */
bool read_record(input *in, sudokuval_record *record);

void close_input(input *in);
