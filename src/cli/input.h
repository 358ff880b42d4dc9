/* A file or standard input, behind a reader. */
#pragma once

#include "cli/report.h"

typedef struct {
    const char *name; /* as reports show it */
    sudokuval_reader *reader;
    int fd;
    bool is_typed; /* at a terminal */
    int error;     /* the errno of a failed read */
    uint64_t size;
    uint64_t bytes_read;
    const uint64_t *boards_so_far; /* set this to have reading show progress */
} input;

/* Boards do, damaged ones too. Errors and warnings take no place in the order. */
static inline bool takes_a_place(const sudokuval_record *record) {
    return record->kind != SUDOKUVAL_ERROR && record->kind != SUDOKUVAL_WARNING;
}

/* For a path that the system refuses with this errno. */
void report_cannot_open(report *to, const char *path, int error);

/* Opens `path`, or "-". On failure, reports why and returns false. Either way, the input must stay
 * where it is until it is closed. */
bool open_input(input *in, report *to, const char *path, sudokuval_options rules);

/* As sudokuval_read(), with the system's words for a failed read. */
bool read_record(input *in, sudokuval_record *record);

void close_input(input *in);
