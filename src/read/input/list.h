/* Lists that grow. When memory is short the pool says so, which sticks as the error of a FILE does:
 * work goes on harmlessly, and the reader then discards its results. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

/* All that a reader has allocated. */
typedef struct {
    void *blocks[32]; /* one for each list, and some to spare */
    bool is_short;
} memory_pool;

#define LIST(type)                                                                                 \
    struct {                                                                                       \
        type *at;                                                                                  \
        size_t count;                                                                              \
        size_t room;                                                                               \
    }

/* Returns the items, with room for `least` of them unless memory is short. */
static inline void *grown(void *items, size_t *room, size_t least, size_t size, memory_pool *pool) {
    if (least <= *room) {
        return items;
    }
    void **slot = pool->blocks;
    while (*slot != items) {
        slot++;
    }
    const size_t count = least + least / 2;
    void *moved = count <= SIZE_MAX / size ? realloc(items, count * size) : NULL;
    pool->is_short |= !moved;
    *room = moved ? count : *room;
    return *slot = moved ? moved : items;
}

/* Whether the list now has room for `more` items. */
#define RESERVE(list, more, pool)                                                                  \
    ((list).at = grown((list).at, &(list).room, (list).count + (more), sizeof *(list).at, pool),   \
     (list).count + (more) <= (list).room)

#define APPEND(list, pool, ...)                                                                    \
    (RESERVE(list, 1, pool) ? (void)((list).at[(list).count++] = __VA_ARGS__) : (void)0)
