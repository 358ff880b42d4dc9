/* Lists that grow. When memory is short they set `*failed`, which sticks as the error of a FILE
 * does: work goes on harmlessly, and the reader then discards its results. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

#define LIST(type)                                                                                 \
    struct {                                                                                       \
        type *at;                                                                                  \
        size_t count;                                                                              \
        size_t room;                                                                               \
    }

/* Returns the items, with room for `wanted` of them unless memory is short. */
static inline void *grown(void *items, size_t *room, size_t wanted, size_t size, bool *failed) {
    if (wanted <= *room) {
        return items;
    }
    const size_t count = wanted + wanted / 2 + 16;
    void *moved = count <= SIZE_MAX / size ? realloc(items, count * size) : NULL;
    if (!moved) {
        *failed = true;
        return items;
    }
    *room = count;
    return moved;
}

/* Whether the list now has room for `more` items. */
#define RESERVE(list, more, failed)                                                                \
    ((list).at = grown((list).at, &(list).room, (list).count + (more), sizeof *(list).at, failed), \
     (list).count + (more) <= (list).room)

#define APPEND(list, failed, ...)                                                                  \
    (RESERVE(list, 1, failed) ? (void)((list).at[(list).count++] = __VA_ARGS__) : (void)0)
