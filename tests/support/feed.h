/* Input from memory, in reads of a chosen size. */
#ifndef TESTS_FEED_H
#define TESTS_FEED_H

#include "sudokuval.h"

typedef struct {
    const char *bytes;
    size_t size;
    size_t chunk; /* 0 for as much as is asked */
    bool fails;   /* at its end, instead of ending */
} feed;

feed feed_of(const char *text);

/* A sudokuval_read_fn. It uses up the feed. */
ptrdiff_t read_feed(void *context, char *buffer, size_t size);

/* A hash of every record and of whether it passes. Unless `taken` is NULL, the short cut is tried
 * after each record, and the records that it took are added to it. */
uint64_t digest(feed input, sudokuval_options options, uint64_t *taken);

#endif
