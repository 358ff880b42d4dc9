/* The public functions of the reader, and the loop that drives its stages: a layout gives events,
 * and these become records. */
#include <stdlib.h>

#include "fast/short_cut.h"
#include "read/route.h"

struct sudokuval_reader {
    const entry *current; /* the board or pair last given, or NULL */
    uint64_t given;       /* records of any kind so far */
    sudokuval_copy_fn *copy;
    void *copy_context;
    uint64_t copy_from; /* no byte before this offset is still to be copied */
    extent last_copy;

    /* These end in large arrays, which stay untouched until they are needed. */
    short_cut fast;
    table_state table;
    layout input;
    records_state records;
    router routes;
    stream bytes;
    char window[WINDOW_SIZE];
};

sudokuval_reader *sudokuval_reader_new(sudokuval_read_fn *read, void *context,
                                       sudokuval_options options) {
    sudokuval_reader *reader = malloc(sizeof *reader);
    if (!reader) {
        return NULL;
    }
    memset(reader, 0, offsetof(sudokuval_reader, fast));
    sudokuval_begin_short_cut(&reader->fast);
    sudokuval_open_stream(&reader->bytes, read, context);
    sudokuval_open_input(&reader->input.in, &reader->bytes, reader->window);
    sudokuval_begin_routes(&reader->routes, &reader->records);
    sudokuval_begin_layout(&reader->input, &reader->table, reader->routes.search.text);
    sudokuval_begin_records(&reader->records, options);
    return reader;
}

void sudokuval_reader_free(sudokuval_reader *reader) {
    free(reader);
}

bool sudokuval_select_fields(sudokuval_reader *reader, const char *puzzle, const char *answer) {
    selection_state *selection = &reader->records.selection;
    if (reader->given > 0 || !sudokuval_select(selection, puzzle, answer)) {
        return false;
    }
    reader->records.out.policy = TEXT_IS_RECORD;
    reader->table.wanted_count = selection->count;
    for (size_t i = 0; i < selection->count; i++) {
        reader->table.wanted[i] = text_of_name(&selection->fields[i].wanted);
    }
    return true;
}

bool sudokuval_copy_records(sudokuval_reader *reader, sudokuval_copy_fn *copy, void *context) {
    if (reader->given > 0) {
        return false;
    }
    reader->copy = copy;
    reader->copy_context = context;
    reader->records.out.copies = reader->input.in.waits_for_lf = copy != NULL;
    return true;
}

uint64_t sudokuval_lines_passed_over(const sudokuval_reader *reader) {
    return reader->records.out.passed_over;
}

/* ---- The loop ---- */

/* A solved board that is cut off after its last separator looks like one with an empty cell. */
static void check_not_cut(const source *in, found_board *board) {
    if (board->trouble) {
        return;
    }
    const sudokuval_place last = place_of_cell(board, SUDOKUVAL_CELLS - 1);
    if (last.line == in->place.line && last.column == in->place.column &&
        memchr(board->board.cells, '.', SUDOKUVAL_CELLS) ==
            &board->board.cells[SUDOKUVAL_CELLS - 1]) {
        sudokuval_fault(board, last, "cell-count",
                        "the input ends where r9c9 should be; if that cell is empty, end the line");
    }
}

static void take_event(sudokuval_reader *reader, event *next) {
    if (next->kind == EVENT_BOARD && reader->records.stack.depth == 0) {
        check_not_cut(&reader->input.in, &next->board);
    }
    spare_list *spares = reader->input.out.spares;
    if (sudokuval_route(&reader->routes, next) && spares && next->end.unused.kind != SPARE_NONE) {
        spare unused = next->end.unused;
        const bool is_unread = reader->records.selection.count > 0 && unused.kind == SPARE_TEXT;
        unused.kind = is_unread ? SPARE_UNREAD : unused.kind;
        add_spare(spares, unused);
    }
}

/* Lines that may yet be copied stay in the window. If they have waited for too long to stay, they
 * are settled. Returns whether reading may go on at once. */
static bool keep_for_copy(sudokuval_reader *reader) {
    layout *input = &reader->input;
    output *out = &reader->records.out;
    const uint64_t offset = offset_of(&input->in);
    uint64_t unused = 0;
    if (reader->records.stack.depth > 0) {
        return true;
    }
    const bool lines_wait = !sudokuval_lines_rest(&input->lines, &unused);
    if (!lines_wait && out->text.count == 0) {
        reader->copy_from = offset;
    }
    if (offset - reader->copy_from <= HISTORY_LIMIT) {
        return true;
    }
    if (lines_wait) {
        input->out.count = input->out.taken = 0;
        sudokuval_flush_layout(input);
    } else {
        sudokuval_settle_text(out, FORM_OTHER);
    }
    return false;
}

static void read_on(sudokuval_reader *reader) {
    layout *input = &reader->input;
    if (reader->copy && !keep_for_copy(reader)) {
        return;
    }
    const uint64_t pin = sudokuval_pin_of(input);
    input->in.pin = reader->copy && reader->copy_from < pin ? reader->copy_from : pin;
    sudokuval_step(input);
}

/* Stops at anything for the caller, and when a search begins or ends. */
static void take_events(sudokuval_reader *reader, events *waiting) {
    const size_t depth = reader->routes.search.depth;
    const queue *entries = &reader->records.out.entries;
    while (waiting->taken < waiting->count && entries->delivered == entries->ready &&
           reader->routes.search.depth == depth && !reader->records.finished) {
        take_event(reader, &waiting->items[waiting->taken++]);
    }
}

static void advance(sudokuval_reader *reader) {
    const bool in_search = reader->routes.search.depth > 0;
    layout *reading = in_search ? searching(&reader->routes.search) : &reader->input;
    events *waiting = &reading->out;
    if (waiting->taken == waiting->count) {
        if (in_search) {
            sudokuval_step(reading);
        } else {
            read_on(reader);
        }
    }
    take_events(reader, waiting);
}

static void copy_bytes(sudokuval_reader *reader, sudokuval_part part, sudokuval_place place,
                       extent bytes) {
    const source *in = &reader->input.in;
    const bool too_long =
        part != SUDOKUVAL_PART_PASSING && bytes.end - bytes.start > LINE_LIMIT + strlen("\r\n");
    reader->last_copy = bytes;
    if (part == SUDOKUVAL_PART_UNCOPIED || too_long || !is_kept(in, bytes.start)) {
        reader->copy(reader->copy_context, SUDOKUVAL_PART_UNCOPIED, place, "", 0);
        return;
    }
    const span text = kept_bytes(in, bytes);
    reader->copy(reader->copy_context, part, place, text.start, length_of(text));
}

/* Delivers the copies that are next in the queue, and returns whether a record is. */
static bool has_record(sudokuval_reader *reader) {
    queue *entries = &reader->records.out.entries;
    while (entries->delivered < entries->ready && entries->entries[entries->delivered].is_copy) {
        const entry *next = sudokuval_dequeue(entries);
        copy_bytes(reader, next->part, next->board.place, next->bytes);
    }
    return entries->delivered < entries->ready;
}

bool sudokuval_read(sudokuval_reader *reader, sudokuval_record *record) {
    queue *entries = &reader->records.out.entries;
    reader->current = NULL;
    while (!has_record(reader)) {
        if (reader->records.finished) {
            return false;
        }
        sudokuval_clear_queue(entries);
        advance(reader);
    }
    const entry *next = sudokuval_dequeue(entries);
    sudokuval_make_record(next, record);
    reader->current = record->trouble ? NULL : next;
    reader->given++;
    return true;
}

sudokuval_place sudokuval_locate(const sudokuval_reader *reader, bool in_solution, int cell) {
    const entry *current = reader->current;
    if (!current || cell < 0 || cell >= SUDOKUVAL_CELLS ||
        (in_solution && current->kind != SUDOKUVAL_PAIR)) {
        return (sudokuval_place){0};
    }
    return place_of_cell(in_solution ? &current->solution : &current->board, cell);
}

/* ---- The short cut ---- */

/* Takes the events that end the last record. Returns whether the reader then stands between two
 * records with nothing waiting, and if so, sums up in `state` all that bears on what follows. */
static bool come_to_rest(sudokuval_reader *reader, uint64_t *state) {
    const events *waiting = &reader->input.out;
    while (!has_record(reader) && !reader->records.finished && reader->routes.search.depth == 0 &&
           waiting->taken < waiting->count) {
        advance(reader);
    }
    return sudokuval_layout_rests(&reader->input, state) &&
           sudokuval_records_rest(&reader->records, state);
}

size_t sudokuval_read_passing(sudokuval_reader *reader, sudokuval_options options,
                              sudokuval_record *records, size_t capacity) {
    source *in = &reader->input.in;
    rest_point here = {.given = reader->given,
                       .last = reader->current,
                       .passed_over = reader->records.out.passed_over};
    if (!sudokuval_is_worth_trying(&reader->fast, options)) {
        reader->input.out.spares = NULL;
        return 0;
    }
    if (!come_to_rest(reader, &here.state)) {
        return 0;
    }
    here.copied = reader->copy ? &reader->last_copy : NULL;
    const position start = position_of(in);
    const size_t taken =
        sudokuval_take_short_cut(&reader->fast, &here, in, options, records, capacity);
    reader->input.out.spares = &reader->fast.spares;
    if (taken > 0) {
        reader->current = NULL;
        reader->records.out.passed_over += taken * reader->fast.titles;
        if (reader->copy) {
            copy_bytes(reader, SUDOKUVAL_PART_PASSING, start.place,
                       (extent){start.offset, offset_of(in)});
        }
    }
    return taken;
}
