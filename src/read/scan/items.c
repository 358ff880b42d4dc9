#include "read/scan/items.h"

#include "read/scan/classify.h"
#include "read/scan/layout.h"

static const size_t MOST_DASHES = 3; /* for a board, its row and its cell */

void sudokuval_end_items(board_scanner *scanner) {
    cell_run *run = &scanner->run;
    if (run->start != AFTER_DASH) {
        return;
    }

    line_scan scan = scan_between_lines(scanner);
    const size_t count = scanner->found->list.count;
    candidate cells = sudokuval_read_run(run, false);
    cells.setting = AMONG_PUNCTUATION;
    sudokuval_classify_cells(&scan, cells);

    const bool is_unused = scan.result.kind != LINE_CELLS && scanner->found->list.count == count;
    if (is_unused && cells.count > 0) {
        sudokuval_add_gap(&scanner->stack, GAP_TEXT);
        if (scanner->stack.context.expects_boards) {
            sudokuval_add_finding(scanner->found, FOUND_WORDS, cells.cells->place);
        }
    }
    sudokuval_restart_run(run, AFTER_LINE_START);
}

/* The mark of the one cell after the dashes, or else MARK_NONE. One more dash makes a rule. */
static char mark_of_item(span value, size_t dashes) {
    if (dashes == 0 || dashes > MOST_DASHES || is_only(value, "-")) {
        return MARK_NONE;
    }
    return sudokuval_spelled_cell(value);
}

bool sudokuval_take_item(line_scan *scan) {
    board_scanner *scanner = scan->scanner;
    const span line = scan->line->text;
    span value = trim_start(line, " ");
    size_t dashes = 0;
    for (; starts_with(value, "- "); dashes++) {
        value = trim(span_from(value, 1), " \"'");
    }

    const char mark = mark_of_item(value, dashes);
    if (mark == MARK_NONE || dashes > 1 || scanner->run.tokens.count == LONGEST_RUN) {
        sudokuval_end_items(scanner);
    }
    if (mark == MARK_NONE) {
        return false;
    }

    const token cell = {TOKEN_CELLS, mark, .offset = (size_t)(value.at - line.at),
                        .size = value.size};
    scanner->run.start = AFTER_DASH;
    sudokuval_extend_run(&scanner->run, scan->line, cell);
    return true;
}
