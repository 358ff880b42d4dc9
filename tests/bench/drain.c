/* Usage: drain with|without FILE
 *
 * Reads and checks a file with or without the short cut, and prints how many records passed. */
#include <stdio.h>
#include <string.h>

#include "sudokuval.h"

static ptrdiff_t read_file(void *file, char *buffer, size_t size) {
    return (ptrdiff_t)fread(buffer, 1, size, file);
}

static bool passes(const sudokuval_record *record) {
    const bool is_pair = record->kind == SUDOKUVAL_PAIR;
    return (is_pair || record->kind == SUDOKUVAL_BOARD) &&
           sudokuval_check(&record->board, is_pair ? &record->solution : NULL, 0, NULL, 0) == 0;
}

int main(int argc, char **argv) {
    FILE *file = argc == 3 ? fopen(argv[2], "rb") : NULL;
    if (!file) {
        return 2;
    }
    sudokuval_reader *reader = sudokuval_reader_new(read_file, file, 0);
    const bool takes_short_cut = strcmp(argv[1], "with") == 0;
    size_t passed = 0;
    for (sudokuval_record record; reader && sudokuval_read(reader, &record);) {
        passed += passes(&record);
        if (takes_short_cut) {
            passed += sudokuval_read_passing(reader, 0, NULL, SIZE_MAX);
        }
    }
    printf("%zu\n", passed);
    sudokuval_reader_free(reader);
    return fclose(file) == 0 ? 0 : 2;
}
