/* Linked ahead of the library, this makes a command in which every record takes the long way. */
#include "sudokuval.h"

size_t sudokuval_read_passing(sudokuval_reader *reader, sudokuval_options options,
                              sudokuval_record *records, size_t capacity) {
    (void)reader;
    (void)options;
    (void)records;
    (void)capacity;
    return 0;
}
