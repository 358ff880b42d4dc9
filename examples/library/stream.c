/* Checks the boards on standard input with libsudokuval, and says where each goes wrong. */
#include <inttypes.h>
#include <stdio.h>

#include <sudokuval.h>

static ptrdiff_t read_stream(void *stream, char *buffer, size_t size) {
    const size_t got = fread(buffer, 1, size, stream);
    return got == 0 && ferror(stream) ? -1 : (ptrdiff_t)got;
}

static bool check(const sudokuval_reader *reader, const sudokuval_record *record) {
    const sudokuval_board *solution = record->kind == SUDOKUVAL_PAIR ? &record->solution : NULL;
    sudokuval_problem problem;
    if (sudokuval_check(&record->board, solution, SUDOKUVAL_UNIQUE, &problem, 1) == 0) {
        printf("line %" PRIu64 ": a proper puzzle\n", record->place.line);
        return true;
    }
    const sudokuval_place place = sudokuval_locate(reader, problem.in_solution, problem.cell);
    printf("line %" PRIu64 ", column %" PRIu64 ": %s\n", place.line, place.column,
           sudokuval_code_name(problem.code));
    return false;
}

int main(void) {
    sudokuval_reader *reader = sudokuval_reader_new(read_stream, stdin, 0);
    if (!reader) {
        return 2;
    }
    bool all_passed = true;
    sudokuval_record record;
    while (sudokuval_read(reader, &record)) {
        if (record.trouble) {
            printf("line %" PRIu64 ": %s\n", record.trouble_place.line, record.message);
            all_passed &= record.kind == SUDOKUVAL_WARNING;
        } else {
            all_passed &= check(reader, &record);
        }
    }
    sudokuval_reader_free(reader);
    return all_passed ? 0 : 1;
}
