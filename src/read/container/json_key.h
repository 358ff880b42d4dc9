/* The keys of JSON objects, as --fields names them. */
#pragma once

#include "read/input/input.h"

typedef struct {
    char bytes[SUDOKUVAL_LONGEST_NAME + 8]; /* a longer key is cut, and then matches no name */
} key_buffer;

/* The key with its escapes undone. It may lie in the buffer. */
span sudokuval_decode_key(span key, key_buffer *buffer);

/* Lists the first keys of the sound object at this offset, for a message. */
const char *sudokuval_list_keys(input *in, size_t offset, key_buffer *buffer);
