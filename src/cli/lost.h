/* --recursive: whether a file with no board has lost its boards, or never had any. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* The files of one directory that have one extension. */
typedef struct {
    size_t count;
    size_t with_boards;
} file_group;

/* The end of a path that has a slash, from the last dot of its name; or "". */
const char *extension_of(const char *path);

/* `group` counts the file itself. */
bool is_lost(const char *path, bool is_empty, file_group group);
