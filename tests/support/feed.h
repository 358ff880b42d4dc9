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

/* Options that the tests add to the library's. */
enum {
    WITH_FIELDS = 1 << 20, /* puzzle,solution */
    WITH_COPIES = 1 << 21
};

/* A reader with any of those options. */
sudokuval_reader *reader_of(feed *input, sudokuval_options options);

/* A hash of every record and copy, and of whether it passes. Unless `taken` is NULL, the short cut
 * is tried after each record, and the records that it took are added to it. */
uint64_t digest(feed input, sudokuval_options options, uint64_t *taken);

#endif
