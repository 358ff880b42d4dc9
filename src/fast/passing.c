/* The short cut for bulk input. It works on what the reader has already buffered, straight after a
 * line of boards or a grid, and only ever says "these pass". All else is left to the reader. */
#include "fast/scan.h"
#include "read/reader.h"

/* If it does, and the solution passes, then the puzzle has only cells and no conflict either. */
static bool keeps_givens(const char *puzzle, const char *solution) {
    uint8_t changed = 0;
    for (size_t cell = 0; cell < SUDOKUVAL_CELLS; cell++) {
        const char given = puzzle[cell];
        changed |= (uint8_t)((given != solution[cell]) & (given != '.') & (given != '0'));
    }
    return !changed;
}

static size_t screen(const sudokuval_reader *reader, const record_batch *batch,
                     sudokuval_options options) {
    screen_kernel *kernel = SUDOKUVAL_KERNEL(sudokuval_screen, options);
    if (reader->line_boards < 2) {
        return kernel(batch->fields[0], batch->count, (options & SUDOKUVAL_COMPLETE) != 0);
    }
    const char *const *puzzles = batch->fields[reader->table.solution_first];
    const char *const *solutions = batch->fields[!reader->table.solution_first];
    const size_t solved = kernel(solutions, batch->count, true);
    size_t passed = 0;
    while (passed < solved && keeps_givens(puzzles[passed], solutions[passed])) {
        passed++;
    }
    return passed;
}

static void copy_board(char *restrict cells, const char *restrict field) {
    for (size_t cell = 0; cell < SUDOKUVAL_CELLS; cell++) {
        cells[cell] = (char)(field[cell] == '0' ? '.' : field[cell]);
    }
}

static void store(const sudokuval_reader *reader, const record_batch *batch, size_t index,
                  sudokuval_record *record) {
    const uint64_t first_line = reader->input.place.line;
    const char *board = batch->fields[reader->table.solution_first][index];
    record->kind = SUDOKUVAL_BOARD;
    record->trouble = NULL;
    copy_board(record->board.cells, board);
    if (reader->line_boards == 0) {
        record->place = (sudokuval_place){first_line + batch->lines[index + 1] - 9, 1};
        return;
    }
    record->place =
        (sudokuval_place){first_line + index, (uint64_t)(board - batch->starts[index]) + 1};
    if (reader->line_boards == 2) {
        record->kind = SUDOKUVAL_PAIR;
        copy_board(record->solution.cells, batch->fields[!reader->table.solution_first][index]);
    }
}

/* Outside a table, the shape of the last line bears on how the next is read. */
static void pass_last_line(sudokuval_reader *reader, const char *start) {
    const span bytes = {start, start + strcspn(start, "\r\n")};
    const sudokuval_place place = {reader->input.place.line - 1, 1};
    const line last = sudokuval_fold(bytes, place, reader->folded);
    sudokuval_pass_fields(reader, &last);
}

size_t sudokuval_read_passing(sudokuval_reader *reader, sudokuval_options options,
                              sudokuval_record *records, size_t capacity) {
    const sudokuval_options provable = SUDOKUVAL_COMPLETE | SUDOKUVAL_STRICT | SUDOKUVAL_NO_SIMD;
    const bool grids = sudokuval_between_grids(reader);
    if ((options & ~provable) || (reader->line_boards == 0 && !grids) ||
        reader->delivered < reader->queued) {
        return 0;
    }

    source *input = &reader->input;
    const char *last_start = NULL;
    size_t taken = 0;
    for (size_t passed = SCREEN_BATCH; passed == SCREEN_BATCH; taken += passed) {
        record_batch batch;
        const size_t most = capacity - taken < SCREEN_BATCH ? capacity - taken : SCREEN_BATCH;
        if (grids) {
            sudokuval_scan_grids(input->unread, most, &batch);
        } else {
            sudokuval_scan_lines(&reader->table, reader->line_boards, input->unread, most, &batch);
        }
        passed = screen(reader, &batch, options);
        for (size_t i = 0; records && i < passed; i++) {
            store(reader, &batch, i, &records[taken + i]);
        }
        if (passed > 0) {
            last_start = batch.starts[passed - 1];
            input->unread.start = batch.starts[passed];
            input->place.line += grids ? batch.lines[passed] : passed;
            input->after_cr = false;
        }
    }
    if (last_start && !grids && !reader->table.open) {
        pass_last_line(reader, last_start);
    }
    return taken;
}
