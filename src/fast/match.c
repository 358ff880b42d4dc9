#include "fast/match.h"

/* Returns where the record ends, or NULL. It makes no call, which would cost it registers. */
static const char *match_record(const stencil *form, span bytes, matches *found) {
    const literal_check *check = form->checks;
    const char *(*start)[SCREEN_BATCH] = found->starts;
    const size_t index = found->count;
    block differing = {0};
    size_t weight = 0;
    for (const segment *part = form->segments; length_of(bytes) >= part->size; part++) {
        (*start++)[index] = bytes.start;
        for (; check < part->checks_end; check++) {
            differing |= (load_block(bytes.start + check->offset) ^ check->bytes) & check->mask;
        }
        bytes.start += part->size;
        if (part->wildcard == SPARE_NONE) {
            return is_zero(differing) && weight < form->spare_cells ? bytes.start : NULL;
        }
        bytes.start = match_wildcard(part->wildcard, bytes.start, &weight);
        if (!bytes.start) {
            break;
        }
    }
    return NULL;
}

/* Without wildcards, records follow each other at a fixed distance, and most often all match. */
static bool match_whole_batch(const stencil *form, span bytes, matches *found) {
    const size_t size = form->size;
    if (form->segment_count > 1 || length_of(bytes) < SCREEN_BATCH * size) {
        return false;
    }
    block differing = {0};
    for (const literal_check *next = form->checks; next < form->segments[0].checks_end; next++) {
        const literal_check check = *next;
        const char *record = bytes.start;
        block in_any = {0};
        UNROLLED for (size_t index = 0; index < SCREEN_BATCH; index++, record += size) {
            found->starts[0][index] = record;
            in_any |= load_block(record + check.offset) ^ check.bytes;
        }
        differing |= in_any & check.mask;
    }
    found->count = SCREEN_BATCH;
    found->end = bytes.start + SCREEN_BATCH * size;
    return is_zero(differing);
}

__attribute__((noinline)) void sudokuval_match(const stencil *form, span bytes, size_t most,
                                               matches *found) {
    if (most == SCREEN_BATCH && match_whole_batch(form, bytes, found)) {
        return;
    }
    for (found->count = 0; found->count < most; found->count++) {
        const char *end = match_record(form, bytes, found);
        if (!end) {
            break;
        }
        bytes.start = end;
    }
    found->end = bytes.start;
}
