#include "read/input/list.h"

#include <stdint.h>
#include <stdlib.h>

/* Stands before the items of each list, and chains them for the pool to free. */
typedef struct allocation {
    _Alignas(max_align_t) struct allocation *next;
} allocation;

void *sudokuval_grow(void *items, size_t *room, size_t least, size_t item_size, memory_pool *pool) {
    allocation **link = &pool->first;
    while (*link && *link + 1 != items) {
        link = &(*link)->next;
    }

    const size_t count = least + least / 2;
    allocation *moved = NULL;
    if (count <= (SIZE_MAX - sizeof *moved) / item_size) {
        moved = realloc(*link, sizeof *moved + count * item_size);
    }
    if (!moved) {
        pool->is_short = true;
        return items;
    }

    if (!items) {
        moved->next = NULL;
    }
    *link = moved;
    *room = count;
    return moved + 1;
}

void sudokuval_free_pool(memory_pool *pool) {
    while (pool->first) {
        allocation *next = pool->first->next;
        free(pool->first);
        pool->first = next;
    }
}
