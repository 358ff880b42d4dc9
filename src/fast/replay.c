/* Records go through in batches: their other bytes are matched, their cells gathered, and the
 * boards screened. So every byte is checked.
 *
 * The last record that passes is left to the ordinary reader. A record is thus taken only if
 * another like it follows, which rules out that the lines below change what it is. */
#include "fast/replay.h"

#include "fast/gather.h"

typedef struct {
    matches matched;
    const char *const *boards[2]; /* in `matched` or in `pointers` */
    const char *pointers[2][SCREEN_BATCH];
    gathered_boards gathered[2];
} batch;

static void gather(const stencil *form, sudokuval_options options, batch *found) {
    for (size_t side = 0; side < form->boards; side++) {
        const board_stencil *plan = &form->board[side];
        const char *const *starts = found->matched.starts[plan->step[0].segment];
        const size_t offset = plan->step[0].offset;
        const size_t count = found->matched.count;
        const char **boards = found->pointers[side];
        found->boards[side] = plan->steps == 0 && offset == 0 ? starts : boards;
        if (plan->steps == 0) {
            for (size_t i = 0; i < count && offset > 0; i++) {
                boards[i] = starts[i] + offset;
            }
            continue;
        }
        SUDOKUVAL_KERNEL(sudokuval_gather, options)
        (plan, &found->matched, found->gathered[side]);
        for (size_t i = 0; i < count; i++) {
            boards[i] = found->gathered[side][i];
        }
    }
}

/* How many records, from the first on, pass. */
static size_t screen(const stencil *form, sudokuval_options options, const batch *found) {
    screen_kernel *kernel = SUDOKUVAL_KERNEL(sudokuval_screen, options);
    if (form->boards == 1) {
        return kernel(found->boards[0], found->matched.count, options & SUDOKUVAL_COMPLETE);
    }
    const size_t solved = kernel(found->boards[1], found->matched.count, true);
    return SUDOKUVAL_KERNEL(sudokuval_compare, options)(found->boards[0], found->boards[1], solved);
}

static uint64_t column_of_first_cell(const stencil *form, const batch *found, size_t index) {
    const gather_step *first = &form->board[0].step[0];
    const char *cell = found->matched.starts[first->segment][index] + first->offset;
    const char *line_start = form->first_line == 0 ? found->matched.starts[0][index] : cell;
    while (form->first_line > 0 && !in_class(line_start[-1], LINE_END)) {
        line_start--;
    }
    return (uint64_t)(cell - line_start) - form->wide_bytes + 1;
}

static void store(const stencil *form, const batch *found, size_t index, uint64_t line_number,
                  sudokuval_record *record) {
    memset(record, 0, sizeof *record);
    record->kind = form->boards == 2 ? SUDOKUVAL_PAIR : SUDOKUVAL_BOARD;
    record->place =
        (sudokuval_place){line_number + form->first_line, column_of_first_cell(form, found, index)};
    copy_cells(record->board.cells, found->boards[0][index]);
    if (form->boards == 2) {
        copy_cells(record->solution.cells, found->boards[1][index]);
    }
}

size_t sudokuval_replay(const stencil *form, source *in, sudokuval_options options,
                        sudokuval_record *records, size_t capacity) {
    span bytes = in->unread;
    size_t passing = 0;
    batch found;
    for (size_t passed = SCREEN_BATCH; passed == SCREEN_BATCH && passing <= capacity;
         passing += passed) {
        const size_t wanted = capacity - passing;
        sudokuval_match(form, bytes, wanted < SCREEN_BATCH ? wanted + 1 : SCREEN_BATCH,
                        &found.matched);
        if (found.matched.count == 0) {
            break;
        }
        gather(form, options, &found);
        passed = screen(form, options, &found);
        for (size_t i = 0; records && i < passed && i < wanted; i++) {
            store(form, &found, i, in->place.line + (passing + i) * form->lines,
                  &records[passing + i]);
        }
        in->unread.start = passed > 0 ? found.matched.starts[0][passed - 1] : in->unread.start;
        bytes.start = found.matched.end;
    }
    const size_t taken = passing > 0 ? passing - 1 : 0;
    in->place.line += taken * form->lines;
    return taken;
}
