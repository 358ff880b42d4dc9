/* A window on the input, as UTF-8, and the place of its first byte. */
#ifndef SUDOKUVAL_SOURCE_H
#define SUDOKUVAL_SOURCE_H

#include "read/chars.h"
#include "sudokuval.h"

enum {
    LINE_LIMIT = 1 << 20,
    CHUNK_SIZE = 1 << 17 /* a read: few calls, yet still in the cache when it is checked */
};

typedef enum {
    SOURCE_OPEN,
    SOURCE_ENDED,
    SOURCE_FAILED
} source_state;

typedef enum {
    ENCODING_UNKNOWN,
    ENCODING_UTF8,
    ENCODING_UTF16_LE,
    ENCODING_UTF16_BE
} source_encoding;

typedef struct {
    sudokuval_read_fn *read;
    void *context;
    source_state state;
    source_encoding encoding;
    sudokuval_place place;
    bool after_cr; /* a line feed next would belong to the line before */
    span unread;   /* within `bytes`, and followed by a NUL */
    size_t raw_size;
    char raw[CHUNK_SIZE / 2]; /* read, but not yet decoded */
    char bytes[LINE_LIMIT + 2 * CHUNK_SIZE];
} source;

void sudokuval_open_source(source *input, sudokuval_read_fn *read, void *context);

/* Adds at least one byte to `unread`, which may move, or returns false. `unread` must not be much
 * over LINE_LIMIT. */
bool sudokuval_fill(source *input);

/* Passes over what takes no column at a line's start: the LF of a CRLF, and a byte-order mark. */
void sudokuval_start_line(source *input);

/* Takes the CR or LF that `unread` starts with. */
void sudokuval_end_line(source *input);

/* The next character: '\n' for any line end, and '\0' for a NUL or when there are no more. */
character sudokuval_peek(source *input);

/* Takes the character that sudokuval_peek() gave. */
void sudokuval_step(source *input, character next);

/* Takes the printable ASCII that has arrived, up to a backslash, an = or a character in `stops`. */
span sudokuval_take_plain(source *input, classes stops);

/* Takes characters up to, but not including, a line end or '\0'. */
void sudokuval_skip_line(source *input);

static inline char peek(source *input) {
    return sudokuval_peek(input).folded;
}

static inline void step(source *input) {
    sudokuval_step(input, sudokuval_peek(input));
}

/* At '\0': whether the input really ends here, rather than at a NUL or a failed read. */
static inline bool at_clean_end(const source *input) {
    return input->state == SOURCE_ENDED && length_of(input->unread) == 0;
}

#endif
