/* The public functions: the loop that reads units, and hands out their findings as records. */
#include <stdlib.h>

#include "read/copy.h"
#include "read/fast/short_cut.h"
#include "read/record.h"

struct sudokuval_reader {
    sudokuval_options options;
    unit_copier copier;

    memory_pool memory;
    workspace work;
    unit_parser parser;
    board_sequence sequence;
    short_cut cut;
    tally counts;
    recent_lines recent;
    nearest_miss nearest;

    size_t next;                   /* the first finding that has not been handed out */
    const finding *last_boards[2]; /* the board and the solution of the last record */
    bool has_result;               /* a record that is not a warning */
    bool has_begun;
    bool has_ended;
    bool has_reported_memory; /* that it ran out */
};

sudokuval_reader *sudokuval_reader_new(sudokuval_read_fn *read, void *context,
                                       sudokuval_options options) {
    sudokuval_reader *reader = calloc(1, sizeof *reader);
    if (!reader || !RESERVE(reader->work.found.list, 1, &reader->memory)) {
        free(reader);
        return NULL;
    }

    reader->options = options;
    reader->work.in = (input){read, context, &reader->memory, .place = {1, 1}};
    reader->work.found.memory = &reader->memory;
    reader->sequence.found = &reader->work.found;
    reader->sequence.is_off = options & SUDOKUVAL_ANSWERS;
    reader->cut = (short_cut){&reader->parser, &reader->sequence, .counts = &reader->counts};
    sudokuval_start_parser(&reader->parser, &reader->work);
    return reader;
}

void sudokuval_reader_free(sudokuval_reader *reader) {
    if (reader) {
        sudokuval_free_pool(&reader->memory);
        free(reader);
    }
}

static bool is_field_name(const char *name) {
    return name && *name && strlen(name) <= SUDOKUVAL_LONGEST_NAME;
}

bool sudokuval_select_fields(sudokuval_reader *reader, const char *puzzle, const char *answer) {
    if (reader->has_begun || !is_field_name(puzzle) || (answer && !is_field_name(answer))) {
        return false;
    }
    sudokuval_set_selection(&reader->parser, puzzle, answer);
    reader->sequence.is_off = true;
    return true;
}

bool sudokuval_copy_records(sudokuval_reader *reader, sudokuval_copy_fn *copy, void *context) {
    if (reader->has_begun) {
        return false;
    }
    reader->copier = (unit_copier){copy, .context = context};
    return true;
}

sudokuval_place sudokuval_locate(const sudokuval_reader *reader, bool in_solution, int cell) {
    const finding *board = in_solution ? reader->last_boards[1] : reader->last_boards[0];
    if (!board || board->pair.is_recalled || cell < 0 || cell >= SUDOKUVAL_CELLS) {
        return WHOLE_INPUT;
    }
    return sudokuval_locate_cell(&reader->work.found, board, (size_t)cell);
}

uint64_t sudokuval_lines_passed_over(const sudokuval_reader *reader) {
    return reader->counts.lines_passed_over;
}

/* ---- Reading on ---- */

static void forget_last_boards(sudokuval_reader *reader) {
    reader->last_boards[0] = NULL;
    reader->last_boards[1] = NULL;
}

static span bytes_of_unit(workspace *work) {
    size_t size = work->unit.end;
    if (work->unit.takes_line_end) {
        size = sudokuval_skip_line_end(&work->in, size);
    }
    if (size > 0) {
        return text_up_to(&work->in, size);
    }
    return span_of("");
}

static void leave_unit(sudokuval_reader *reader) {
    workspace *work = &reader->work;
    const span bytes = bytes_of_unit(work);
    if (reader->copier.copy) {
        sudokuval_copy_unit(&reader->copier, work, bytes);
    }

    sudokuval_place next = {work->in.place.line + 1, 1};
    if (work->unit.kind != UNIT_LINE || bytes.size == work->unit.end) {
        next = sudokuval_place_after(work->in.place, bytes);
    }
    sudokuval_move_on(&work->in, bytes.size, next);

    sudokuval_remove_ready(&work->found);
    work->unit = (input_unit){0};
    work->value_count = 0;
    reader->next = 0;
    forget_last_boards(reader);
}

static void read_unit(sudokuval_reader *reader) {
    workspace *work = &reader->work;
    findings *found = &work->found;
    const size_t pending = found->list.count;
    reader->has_begun = true;
    reader->has_ended = !sudokuval_parse_unit(&reader->parser);
    sudokuval_follow_findings(&reader->sequence, reader->has_ended);

    if (reader->memory.is_short) { /* nothing of this unit can be trusted */
        found->list.count = 0;
        found->ready = 0;
        work->unit.part = 0;
        reader->has_ended = true;
        return;
    }

    if (work->unit.end > 0 && work->in.place.column == 1) {
        sudokuval_remember_line(&reader->recent, work->in.place.line,
                                text_up_to(&work->in, work->unit.end));
    }
    if (!reader->has_result) {
        sudokuval_note_misses(&reader->nearest, found, pending);
    }
}

/* ---- Handing out ---- */

/* Moves past findings that have no record of their own, as a puzzle goes out with its solution.
 * Returns the fate of the next, or FATE_NOTHING if no more are ready. */
static finding_fate advance_to_next_fate(sudokuval_reader *reader) {
    const findings *found = &reader->work.found;
    for (; reader->next < found->ready; reader->next++) {
        const finding *it = &found->list.at[reader->next];
        if (it->pair.has_solution) {
            continue;
        }
        const finding_fate fate = sudokuval_judge(it).fate;
        if (fate != FATE_NOTHING) {
            return fate;
        }
    }
    return FATE_NOTHING;
}

/* Takes the next finding, whose fate this is. Returns false if it is text that gets no record. */
static bool hand_out(sudokuval_reader *reader, finding_fate fate, sudokuval_record *record) {
    const workspace *work = &reader->work;
    const finding *it = &work->found.list.at[reader->next++];
    if (fate == FATE_TEXT || fate == FATE_TITLE) {
        reader->counts.lines_passed_over++;
        return sudokuval_record_of_text(it, reader->options, reader->has_result, &reader->recent,
                                        record);
    }

    if (reader->copier.copy && fate != FATE_ERROR) {
        sudokuval_note_if_uncopied(&reader->copier, work, it);
    }
    sudokuval_record_of(&work->found, it, fate, reader->last_boards, record);
    return true;
}

/* After the last finding, says that memory ran out or that there was no board, if so. */
static bool hand_out_last(sudokuval_reader *reader, sudokuval_record *record) {
    const workspace *work = &reader->work;
    if (reader->memory.is_short && !reader->has_reported_memory) {
        reader->has_reported_memory = true;
        *record = sudokuval_trouble(SUDOKUVAL_ERROR, TROUBLE_LINE_TOO_LONG, work->in.place,
                                    "there is not enough memory for this line or record");
        return true;
    }
    if (reader->has_result) {
        return false;
    }

    if (reader->nearest.nearness > 0 && !is_selecting(work)) {
        *record = reader->nearest.record;
        return true;
    }
    const char *message = "found no 9x9 board";
    if (work->in.position == 0) {
        message = "the input is empty";
    } else if (is_selecting(work)) {
        message = "found no table or JSON with the fields that were named";
    }
    *record = sudokuval_trouble(SUDOKUVAL_ERROR, TROUBLE_NO_BOARD, WHOLE_INPUT, "%s", message);
    return true;
}

static bool find_record(sudokuval_reader *reader, sudokuval_record *record) {
    for (;;) {
        for (finding_fate fate; (fate = advance_to_next_fate(reader)) != FATE_NOTHING;) {
            if (hand_out(reader, fate, record)) {
                return true;
            }
        }
        leave_unit(reader);
        if (reader->has_ended) {
            return hand_out_last(reader, record);
        }
        read_unit(reader);
    }
}

bool sudokuval_read(sudokuval_reader *reader, sudokuval_record *record) {
    forget_last_boards(reader);
    if (!find_record(reader, record)) {
        return false;
    }
    reader->counts.records++;
    reader->has_result = true; /* no warning comes before one */
    return true;
}

/* ---- The short cut ---- */

/* Takes boards that have been read already, as in a long list, if they are known to pass. */
static size_t take_sound(sudokuval_reader *reader, sudokuval_record *records, size_t capacity) {
    size_t taken = 0;
    while (advance_to_next_fate(reader) == FATE_BOARD && taken < capacity) {
        const finding *it = &reader->work.found.list.at[reader->next];
        if (!it->is_sound || it->pair.to_puzzle != 0) {
            break;
        }

        if (records) {
            records[taken] = (sudokuval_record){SUDOKUVAL_BOARD, it->place, .board = it->board};
        }
        reader->next++;
        taken++;
    }
    reader->counts.records += taken;
    return taken;
}

/* Whether all of it has been handed out, and its line end has arrived. */
static bool can_leave_unit(const sudokuval_reader *reader) {
    const workspace *work = &reader->work;
    return !reader->has_ended && reader->next == work->found.list.count &&
           work->in.start + work->unit.end + 1 < work->in.bytes.count;
}

/* Leaves the unit, and takes the records after it that fit a template and pass. */
static size_t take_alike(sudokuval_reader *reader, sudokuval_options options,
                         sudokuval_record *records, size_t capacity) {
    workspace *work = &reader->work;
    const unit_copier *copier = &reader->copier;
    sudokuval_learn(&reader->cut, reader->last_boards, bytes_of_unit(work).size,
                    copier->copy != NULL);
    leave_unit(reader);

    const sudokuval_place place = work->in.place;
    const char *start = buffered(&work->in).at;
    const size_t taken = sudokuval_take_short_cut(&reader->cut, options, records, capacity);
    if (copier->copy && taken > 0) {
        copier->copy(copier->context, SUDOKUVAL_PART_PASSING, place, start,
                     (size_t)(buffered(&work->in).at - start));
    }
    return taken;
}

size_t sudokuval_read_passing(sudokuval_reader *reader, sudokuval_options options,
                              sudokuval_record *records, size_t capacity) {
    if (options & (SUDOKUVAL_SOLVABLE | SUDOKUVAL_UNIQUE | SUDOKUVAL_MINIMAL)) {
        return 0;
    }

    size_t sound = 0;
    if (reader->copier.copy || (options & SUDOKUVAL_COMPLETE)) { /* being sound is not enough */
        advance_to_next_fate(reader);
    } else {
        sound = take_sound(reader, records, capacity);
    }
    if (sound > 0 || !can_leave_unit(reader)) {
        forget_last_boards(reader);
        return sound;
    }
    return take_alike(reader, options, records, capacity);
}
