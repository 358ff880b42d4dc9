/* The caller's bytes, as UTF-8. */
#ifndef SUDOKUVAL_TEXT_STREAM_H
#define SUDOKUVAL_TEXT_STREAM_H

#include "sudokuval.h"

enum {
    CHUNK_SIZE = 1 << 17 /* a read: few calls, yet still in the cache when it is checked */
};

typedef enum {
    STREAM_OPEN,
    STREAM_ENDED,
    STREAM_FAILED
} stream_state;

typedef enum {
    ENCODING_UNKNOWN,
    ENCODING_UTF8,
    ENCODING_UTF16_LE,
    ENCODING_UTF16_BE
} stream_encoding;

typedef struct {
    sudokuval_read_fn *read;
    void *context;
    stream_state state;
    stream_encoding encoding;
    size_t raw_size;
    char raw[CHUNK_SIZE / 2]; /* not yet decoded; UTF-16 grows by at most a half */
} stream;

void sudokuval_open_stream(stream *bytes, sudokuval_read_fn *read, void *context);

/* Stores up to CHUNK_SIZE bytes and returns how many, which is 0 only once the stream is over. */
size_t sudokuval_read_stream(stream *bytes, char *out);

#endif
