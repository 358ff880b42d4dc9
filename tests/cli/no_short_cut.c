/* Built under another name in place of the library's, this makes a command in which every record
 * takes the long way. With TELL in the environment, it says when the short cut is asked for. */
#include <stdio.h>
#include <stdlib.h>

#include "sudokuval.h"

size_t sudokuval_read_passing(sudokuval_reader *reader, sudokuval_options options,
                              sudokuval_record *records, size_t capacity) {
    (void)reader;
    (void)records;
    (void)capacity;
    if (getenv("TELL")) {
        fputs(options & SUDOKUVAL_NO_SIMD ? "short cut without SIMD\n" : "short cut\n", stderr);
    }
    return 0;
}
