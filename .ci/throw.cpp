// An exception from the read callback must reach the caller, through the library's frames.
#include <cstdio>
#include <stdexcept>

#include <sudokuval.h>

static ptrdiff_t fail(void *, char *, size_t) {
    throw std::runtime_error("caught");
}

int main() {
    sudokuval_reader *reader = sudokuval_reader_new(fail, nullptr, 0);
    sudokuval_record record;
    try {
        sudokuval_read(reader, &record);
    } catch (const std::runtime_error &error) {
        std::puts(error.what());
    }
    sudokuval_reader_free(reader);
}
