/* The public functions: the loop that reads units, and hands out their findings as records. */
#include <stdlib.h>

#include "read/fast/short_cut.h"
#include "read/record.h"

static const size_t LONGEST_COPY = MIB; /* of a line or row, so that callers need not hold more */

struct sudokuval_reader {
    sudokuval_options options;
    sudokuval_copy_fn *copy;
    void *copy_context;

    memory_pool memory;
    workspace work;
    unit_parser parser;
    board_sequence sequence;
    short_cut cut;
    tally counts;
    recent_lines recent;
    nearest_miss nearest;

    size_t next;              /* the first finding that has not been handed out */
    const finding *given[2];  /* the board and the solution of the last record */
    sudokuval_place uncopied; /* of a board that is in no line or row to copy; otherwise line 0 */
    bool has_result;          /* a record that is not a warning */
    bool has_begun;
    bool has_ended;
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
    reader->copy = copy;
    reader->copy_context = context;
    return true;
}

sudokuval_place sudokuval_locate(const sudokuval_reader *reader, bool in_solution, int cell) {
    const finding *board = reader->given[in_solution];
    if (!board || board->pair.is_recalled || cell < 0 || cell >= SUDOKUVAL_CELLS) {
        return WHOLE_INPUT;
    }
    return sudokuval_locate_cell(&reader->work.found, board, (size_t)cell);
}

uint64_t sudokuval_lines_passed_over(const sudokuval_reader *reader) {
    return reader->counts.lines_passed_over;
}

/* ---- Reading on ---- */

static void forget_given(sudokuval_reader *reader) {
    reader->given[0] = NULL;
    reader->given[1] = NULL;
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

static void copy_unit(const sudokuval_reader *reader, span bytes) {
    const workspace *work = &reader->work;
    const bool is_too_long = work->unit.part && bytes.size > LONGEST_COPY;
    const sudokuval_place uncopied = is_too_long ? work->in.place : reader->uncopied;
    if (uncopied.line > 0) {
        reader->copy(reader->copy_context, SUDOKUVAL_PART_UNCOPIED, uncopied, bytes.at, 0);
    }
    if (work->unit.part && !is_too_long) {
        reader->copy(reader->copy_context, work->unit.part, work->in.place, bytes.at, bytes.size);
    }
}

static void leave_unit(sudokuval_reader *reader) {
    workspace *work = &reader->work;
    const span bytes = bytes_of_unit(work);
    if (reader->copy) {
        copy_unit(reader, bytes);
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
    reader->uncopied = WHOLE_INPUT;
    forget_given(reader);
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

static void note_if_uncopied(sudokuval_reader *reader, const finding *board) {
    const workspace *work = &reader->work;
    const bool is_copied = work->unit.part && board->place.line >= work->in.place.line;
    if (!is_copied && reader->uncopied.line == 0) {
        reader->uncopied = board->place;
    }
}

/* Returns false if the finding makes no record. */
static bool hand_out(sudokuval_reader *reader, const finding *it, sudokuval_record *record) {
    if (it->pair.has_solution) { /* it goes out with that */
        return false;
    }

    switch (sudokuval_judge(it).fate) {
    case FATE_BOARD:
    case FATE_DAMAGE:
        note_if_uncopied(reader, it);
        break;
    case FATE_ERROR:
        break;
    case FATE_TEXT:
    case FATE_TITLE:
        reader->counts.lines_passed_over++;
        return sudokuval_record_of_text(it, reader->options, reader->has_result, &reader->recent,
                                        record);
    case FATE_NOTHING:
        return false;
    }
    *record = sudokuval_record_of(&reader->work.found, it, reader->given);
    return true;
}

/* After the last finding, says that memory ran out or that there was no board, if so. */
static bool hand_out_last(sudokuval_reader *reader, sudokuval_record *record) {
    const workspace *work = &reader->work;
    if (reader->memory.is_short) {
        reader->memory.is_short = false;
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
    const findings *found = &reader->work.found;
    for (;;) {
        while (reader->next < found->ready) {
            if (hand_out(reader, &found->list.at[reader->next++], record)) {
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
    forget_given(reader);
    if (!find_record(reader, record)) {
        return false;
    }
    reader->counts.records++;
    reader->has_result = reader->has_result || record->kind != SUDOKUVAL_WARNING;
    return true;
}

/* ---- The short cut ---- */

/* Takes boards that have been read already, as in a long list, if they are known to pass. */
static size_t take_sound(sudokuval_reader *reader, sudokuval_record *records, size_t capacity) {
    const findings *found = &reader->work.found;
    size_t taken = 0;
    for (; reader->next < found->ready; reader->next++) {
        const finding *it = &found->list.at[reader->next];
        const finding_fate fate = sudokuval_judge(it).fate;
        if (fate == FATE_NOTHING || it->pair.has_solution) {
            continue;
        }
        if (fate != FATE_BOARD || !it->is_sound || it->pair.to_puzzle != 0 || taken == capacity) {
            break;
        }

        if (records) {
            records[taken] = (sudokuval_record){SUDOKUVAL_BOARD, it->place, .board = it->board};
        }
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

size_t sudokuval_read_passing(sudokuval_reader *reader, sudokuval_options options,
                              sudokuval_record *records, size_t capacity) {
    workspace *work = &reader->work;
    if (options & (SUDOKUVAL_SOLVABLE | SUDOKUVAL_UNIQUE | SUDOKUVAL_MINIMAL)) {
        return 0;
    }
    const bool is_sound_enough = !reader->copy && !(options & SUDOKUVAL_COMPLETE);
    const size_t sound = take_sound(reader, records, is_sound_enough ? capacity : 0);
    if (sound > 0 || !can_leave_unit(reader)) {
        forget_given(reader);
        return sound;
    }

    sudokuval_learn(&reader->cut, reader->given, bytes_of_unit(work).size, reader->copy != NULL);
    leave_unit(reader);

    const sudokuval_place place = work->in.place;
    const char *start = buffered(&work->in).at;
    const size_t taken = sudokuval_take_short_cut(&reader->cut, options, records, capacity);
    if (reader->copy && taken > 0) {
        reader->copy(reader->copy_context, SUDOKUVAL_PART_PASSING, place, start,
                     (size_t)(buffered(&work->in).at - start));
    }
    return taken;
}
