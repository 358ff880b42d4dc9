/* The pull loop: steps through the input until a layout has queued a record. */
#include "read/reader.h"

#include <stdlib.h>

#include "read/classify.h"
#include "read/refuse.h"

sudokuval_reader *sudokuval_reader_new(sudokuval_read_fn *read, void *context,
                                       sudokuval_options options) {
    sudokuval_reader *reader = malloc(sizeof *reader);
    if (!reader) {
        return NULL;
    }
    memset(reader, 0, offsetof(sudokuval_reader, text));
    memset(&reader->text, 0, offsetof(text_state, lines));
    memset(&reader->grid, 0, offsetof(grid_state, rows));
    memset(&reader->brackets, 0, offsetof(bracket_state, frames));
    sudokuval_open_source(&reader->input, read, context);
    reader->strict = (options & SUDOKUVAL_STRICT) != 0;
    return reader;
}

void sudokuval_reader_free(sudokuval_reader *reader) {
    free(reader);
}

entry *sudokuval_enqueue(sudokuval_reader *reader, sudokuval_kind kind) {
    entry *added = &reader->queue[reader->queued++];
    begin_entry(added, kind);
    reader->boards += kind != SUDOKUVAL_ERROR && kind != SUDOKUVAL_WARNING;
    return added;
}

entry *sudokuval_emit(sudokuval_reader *reader, sudokuval_kind kind) {
    sudokuval_settle_text(reader, ABOVE_BOARD);
    return sudokuval_enqueue(reader, kind);
}

entry *sudokuval_emit_entry(sudokuval_reader *reader, const entry *filled) {
    entry *added = sudokuval_emit(reader, filled->record.kind);
    *added = *filled;
    return added;
}

static void finish(sudokuval_reader *reader) {
    sudokuval_close_grid(reader);
    sudokuval_settle_text(reader, ABOVE_NOTHING);
    reader->mode = FINISHED;
}

entry *sudokuval_give_up(sudokuval_reader *reader) {
    finish(reader);
    return sudokuval_enqueue(reader, SUDOKUVAL_ERROR);
}

static void end_input(sudokuval_reader *reader) {
    const sudokuval_place whole = {0};
    const bool empty = reader->input.place.line == 1 && reader->text.seen == 0;
    finish(reader);
    if (reader->boards == 0) {
        sudokuval_fault(sudokuval_enqueue(reader, SUDOKUVAL_ERROR), whole, "no-board", "%s",
                        empty ? "the input is empty; expected a board"
                              : "found no 9x9 board; expected 81 cells on a line, nine rows of "
                                "nine, or an array of them");
    }
}

static void read_line(sudokuval_reader *reader) {
    line next;
    const line_status status = sudokuval_peek_line(&reader->input, reader->folded, &next);
    const char *file = next.place.line == 1 ? sudokuval_name_file(next.bytes) : NULL;
    reader->line_boards = 0;

    if (status == LINE_NONE) {
        end_input(reader);
    } else if (file) {
        sudokuval_fault(sudokuval_give_up(reader), next.place, "not-text", "this is %s", file);
    } else if (sudokuval_enter_markup(reader, &next) || sudokuval_enter_brackets(reader, &next)) {
        /* They read on from the source, so the line need not be whole. */
    } else if (status == LINE_FAILED) {
        sudokuval_fault(sudokuval_give_up(reader), (sudokuval_place){0}, "read-failed",
                        "the read failed");
    } else if (status == LINE_AT_NUL) {
        sudokuval_fault(sudokuval_give_up(reader), place_of(&next, next.text.end), "not-text",
                        "reading stops at a NUL character; this is binary data, or UTF-16 without "
                        "a byte-order mark: save it as UTF-8");
    } else if (status == LINE_TOO_LONG) {
        sudokuval_fault(sudokuval_give_up(reader), next.place, "line-too-long",
                        "reading stops at a line longer than 1 MiB; put each board on a line of "
                        "its own");
    } else {
        sudokuval_take_line(&reader->input, &next);
        sudokuval_classify(reader, &next);
    }
}

/* A solved board that is cut off after its last separator looks like one with an empty cell. */
static void check_not_cut(const source *input, entry *last) {
    const sudokuval_place end = last->places[0][SUDOKUVAL_CELLS - 1];
    const char *cells = last->record.board.cells;
    if (last->record.kind == SUDOKUVAL_BOARD && end.line == input->place.line &&
        end.column == input->place.column && !memchr(cells, '.', SUDOKUVAL_CELLS - 1)) {
        sudokuval_fault(last, end, "cell-count",
                        "the input ends where r9c9 should be; if that cell is empty, end the line");
    }
}

bool sudokuval_read(sudokuval_reader *reader, sudokuval_record *record) {
    if (reader->delivered == reader->queued) {
        reader->delivered = reader->queued = 0;
    }
    while (reader->queued == 0) {
        switch (reader->mode) {
        case IN_LINES:
            read_line(reader);
            break;
        case IN_BRACKETS:
            sudokuval_read_brackets(reader);
            break;
        case IN_MARKUP:
            sudokuval_read_markup(reader);
            break;
        case FINISHED:
            return false;
        }
    }
    entry *next = &reader->queue[reader->delivered++];
    check_not_cut(&reader->input, next);
    *record = next->record;
    return true;
}

sudokuval_place sudokuval_locate(const sudokuval_reader *reader, bool in_solution, int cell) {
    return reader->queue[reader->delivered - 1].places[in_solution][cell];
}
