/* Whatever the input, the reader gives the same records in small reads as in large ones, and with
 * the short cut as without. */
#include <stdlib.h>
#include <string.h>

#include "support/feed.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void compare(feed input, sudokuval_options options) {
    uint64_t taken = 0;
    const uint64_t expected = digest(input, options, NULL);
    if (digest(input, options, &taken) != expected) {
        abort();
    }
    input.chunk = 1 + input.size % 97;
    if (digest(input, options, &taken) != expected) {
        abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    /* The size picks the settings, which keeps each seed a plain example file. */
    const sudokuval_options options =
        (size & 1 ? SUDOKUVAL_STRICT : 0) | (size & 2 ? SUDOKUVAL_COMPLETE : 0);
    compare((feed){.bytes = (const char *)data, .size = size, .fails = size % 11 == 0}, options);

    /* The vector kernel runs only on a full batch, and long runs of rows or text fill windows. */
    static char copies[40 * 256];
    if (size > 0 && size <= 256) {
        for (size_t i = 0; i < 40; i++) {
            memcpy(copies + i * size, data, size);
        }
        compare((feed){.bytes = copies, .size = 40 * size}, options);
    }
    return 0;
}
