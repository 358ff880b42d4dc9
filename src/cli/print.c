#include "cli/print.h"

#include <string.h>

#include "cli/console.h"

enum {
    LONGEST_LINE = 2 * (SUDOKUVAL_CELLS + 1)
};

/* These write at `end`, and return the new end. */
static char *append_board(char *end, const sudokuval_board *board, char after) {
    memcpy(end, board->cells, SUDOKUVAL_CELLS);
    end[SUDOKUVAL_CELLS] = after;
    return end + SUDOKUVAL_CELLS + 1;
}

static char *append_line(char *end, const sudokuval_board *board, const sudokuval_board *solution) {
    if (!solution) {
        return append_board(end, board, '\n');
    }
    end = append_board(end, board, ',');
    return append_board(end, solution, '\n');
}

void print_verdict(const verdict *checked) {
    const sudokuval_board *solution = checked->solution ? checked->solution : checked->solved;
    char line[LONGEST_LINE];
    const char *end = append_line(line, checked->board, solution);
    fwrite(line, 1, (size_t)(end - line), switch_to(stdout));
}

/* One write for them all makes --print a quarter faster. */
void print_records(const sudokuval_record *records, size_t count) {
    static char text[RECORD_BATCH * LONGEST_LINE];
    char *end = text;
    for (size_t i = 0; i < count; i++) {
        end = append_line(end, &records[i].board, solution_of(&records[i]));
    }
    fwrite(text, 1, (size_t)(end - text), switch_to(stdout));
}
