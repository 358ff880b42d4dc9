#include "cli/walk.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/platform.h"

/* Names one after the other, each with its NUL. */
typedef struct {
    char *bytes;
    size_t size;
    size_t capacity;
    size_t count;
    size_t longest;
} name_list;

static bool add_name(void *context, const char *name) {
    name_list *names = context;
    const size_t size = strlen(name) + 1;
    if (*name == '.') {
        return true;
    }
    if (names->size + size > names->capacity) {
        char *larger = realloc(names->bytes, 2 * (names->size + size));
        if (!larger) {
            return false;
        }
        names->bytes = larger;
        names->capacity = 2 * (names->size + size);
    }
    memcpy(names->bytes + names->size, name, size);
    names->size += size;
    names->count++;
    names->longest = size > names->longest ? size : names->longest;
    return true;
}

static int by_bytes(const void *left, const void *right) {
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

static void visit_entry(const char *path, path_visitor *visit, void *context) {
    const file_kind kind = kind_of_path(path, false);
    if (kind == FILE_DIRECTORY) {
        walk(path, visit, context);
    } else if (kind != FILE_OTHER) {
        visit(context, path, kind == FILE_UNKNOWN ? errno : 0);
    }
}

/* Returns false if memory is short. */
static bool visit_names(const char *directory, const name_list *names, path_visitor *visit,
                        void *context) {
    const size_t length = strlen(directory);
    const size_t room = length + 1 + names->longest;
    const char **sorted = malloc(names->count * sizeof *sorted);
    char *path = malloc(room);
    const bool has_memory = sorted && path;
    if (has_memory) {
        const char *name = names->bytes;
        for (size_t i = 0; i < names->count; i++, name += strlen(name) + 1) {
            sorted[i] = name;
        }
        qsort(sorted, names->count, sizeof *sorted, by_bytes);
        for (size_t i = 0; i < names->count; i++) {
            snprintf(path, room, directory[length - 1] == '/' ? "%s%s" : "%s/%s", directory,
                     sorted[i]);
            visit_entry(path, visit, context);
        }
    }
    free(path);
    free(sorted);
    return has_memory;
}

void walk(const char *directory, path_visitor *visit, void *context) {
    name_list names = {0};
    if (!list_directory(directory, add_name, &names)) {
        visit(context, directory, errno);
    }
    if (names.count > 0 && !visit_names(directory, &names, visit, context)) {
        visit(context, directory, ENOMEM);
    }
    free(names.bytes);
}
