/* Lists that grow. When memory is short the pool says so, which sticks as the error of a FILE does:
 * work goes on harmlessly, and the reader then discards its results. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* All that a reader has allocated. */
typedef struct {
    struct allocation *first;
    bool is_short;
} memory_pool;

#define LIST(type)                                                                                 \
    struct {                                                                                       \
        type *at;                                                                                  \
        size_t count;                                                                              \
        size_t room;                                                                               \
    }

/* Returns the items, with room for `least` of them unless memory is short. */
void *sudokuval_grow(void *items, size_t *room, size_t least, size_t item_size, memory_pool *pool);

void sudokuval_free_pool(memory_pool *pool);

#define HAS_ROOM(list, more) ((list).count + (more) <= (list).room)

#define GROW(list, more, pool)                                                                     \
    sudokuval_grow((list).at, &(list).room, (list).count + (more), sizeof *(list).at, pool)

/* Whether the list now has room for `more` items. */
#define RESERVE(list, more, pool)                                                                  \
    (HAS_ROOM(list, more) || ((list).at = GROW(list, more, pool), HAS_ROOM(list, more)))

#define APPEND(list, pool, ...)                                                                    \
    if (RESERVE(list, 1, pool)) {                                                                  \
        (list).at[(list).count++] = __VA_ARGS__;                                                   \
    }
