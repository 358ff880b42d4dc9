/* All that differs between POSIX systems and Windows. Names are UTF-8, and failures set errno. */
#ifndef CLI_PLATFORM_H
#define CLI_PLATFORM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum {
    FILE_REGULAR,
    FILE_DIRECTORY,
    FILE_OTHER,
    FILE_UNKNOWN /* it could not be looked at */
} file_kind;

typedef struct {
    file_kind kind;
    uint64_t size;
    bool is_stdout; /* the same regular file */
} file_facts;

/* Readies the standard streams, and returns the arguments. May change their count. */
char **start_platform(int *argc, char **argv);

/* Never 0, 1 or 2, even if those are closed. */
int open_file(const char *path);

file_facts facts_of(int fd);

/* A link to a directory is a directory only if `follows_links`. One to nowhere is FILE_OTHER. */
file_kind kind_of_path(const char *path, bool follows_links);

/* Calls `visit` with each name in the directory, for as long as that returns true. */
bool list_directory(const char *path, bool (*visit)(void *context, const char *name),
                    void *context);

/* These wait until they can move a byte, and return how many they did, or -1. */
ptrdiff_t read_some(int fd, char *buffer, size_t size);
ptrdiff_t write_some(int fd, const char *bytes, size_t size);

bool is_terminal(int fd);

/* Of a terminal. */
bool shows_color(int fd);

bool shows_unicode(int fd);

/* From any fixed time on. */
uint64_t now_ms(void);

/* What ends typed input. */
const char *end_of_input_key(void);

/* Ends the run quietly, as a closed pipe does. */
_Noreturn void die_of_closed_pipe(void);

#endif
