/* All that differs between POSIX systems and Windows, in posix.c and windows.c. Names are UTF-8,
 * and failures set errno. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    FILE_REGULAR,
    FILE_DIRECTORY,
    FILE_BROKEN_LINK,
    FILE_OTHER,
    FILE_UNKNOWN /* it could not be looked at */
} file_kind;

typedef struct {
    file_kind kind;
    uint64_t size;
    bool is_stdout; /* the same regular file */
} file_facts;

/* Readies the standard streams until exit, and returns the arguments. May change their count. */
char **start_platform(int *argc, char **argv);

/* For reading bytes as they are. */
int open_file(const char *path);

file_facts facts_of(int fd);

/* A link to a directory is a directory only if `follows_links`. */
file_kind kind_of_path(const char *path, bool follows_links);

typedef void name_visitor(void *context, const char *name);

/* Calls `visit` with each name in the directory, in byte order. */
bool list_directory(const char *path, name_visitor *visit, void *context);

bool matches_glob(const char *glob, const char *name);

bool is_terminal(int fd);

/* Whether a terminal can. */
bool shows_color(int fd);

bool shows_unicode(int fd);

/* From any fixed time on. */
uint64_t now_ms(void);

/* Of the last write. */
bool failed_on_closed_pipe(void);

extern const char end_of_input_key[];
