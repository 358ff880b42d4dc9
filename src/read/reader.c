/* The public functions: the loop that reads units, and hands out their findings as records. */
#include <stdio.h>

#include "read/fast/short_cut.h"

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
    reader->cut = (short_cut){&reader->parser, &reader->sequence, .counts = &reader->counts};
    sudokuval_start_parser(&reader->parser, &reader->work);
    return reader;
}

void sudokuval_reader_free(sudokuval_reader *reader) {
    for (size_t i = 0; reader && reader->memory.blocks[i]; i++) {
        free(reader->memory.blocks[i]);
    }
    free(reader);
}

static bool is_field_name(const char *name) {
    return name && *name && strlen(name) <= SUDOKUVAL_LONGEST_NAME;
}

bool sudokuval_select_fields(sudokuval_reader *reader, const char *puzzle, const char *answer) {
    if (reader->has_begun || !is_field_name(puzzle) || (answer && !is_field_name(answer))) {
        return false;
    }
    field_selection *selection = &reader->work.selection;
    *selection = (field_selection){.count = answer ? 2 : 1};
    for (size_t i = 0; i < selection->count; i++) {
        snprintf(selection->names[i], sizeof selection->names[i], "%s", i == 0 ? puzzle : answer);
        const span name = sudokuval_fold_name(&reader->parser.fields, span_of(selection->names[i]));
        memcpy(selection->folded[i], name.at, name.size);
    }
    reader->parser.fields.scanner.stack.expects_boards = true;
    return true;
}

bool sudokuval_copy_records(sudokuval_reader *reader, sudokuval_copy_fn *copy, void *context) {
    if (!reader->has_begun) {
        reader->copy = copy;
        reader->copy_context = context;
    }
    return !reader->has_begun;
}

sudokuval_place sudokuval_locate(const sudokuval_reader *reader, bool in_solution, int cell) {
    const finding *board = reader->given[in_solution];
    const bool is_known = board && !board->is_recalled && cell >= 0 && cell < SUDOKUVAL_CELLS;
    return is_known ? sudokuval_locate_cell(&reader->work.found, board, (size_t)cell) : WHOLE_INPUT;
}

uint64_t sudokuval_lines_passed_over(const sudokuval_reader *reader) {
    return reader->counts.lines_passed_over;
}

/* ---- Reading on ---- */

static size_t unit_size(workspace *work) {
    return work->unit.takes_line_end ? sudokuval_skip_line_end(&work->in, work->unit.end)
                                     : work->unit.end;
}

static void leave_unit(sudokuval_reader *reader) {
    workspace *work = &reader->work;
    const size_t size = unit_size(work);
    const span bytes = size > 0 ? text_up_to(&work->in, size) : span_of("");
    const sudokuval_place place = work->in.place;
    reader->uncopied = work->unit.part && size > LONGEST_COPY ? place : reader->uncopied;
    if (reader->copy && reader->uncopied.line > 0) {
        reader->copy(reader->copy_context, SUDOKUVAL_PART_UNCOPIED, reader->uncopied, bytes.at, 0);
    }
    if (reader->copy && work->unit.part && size <= LONGEST_COPY) {
        reader->copy(reader->copy_context, work->unit.part, place, bytes.at, size);
    }
    const bool is_line = work->unit.kind == UNIT_LINE && size > work->unit.end;
    const sudokuval_place next_line = {place.line + 1, 1};
    sudokuval_move_on(&work->in, size, is_line ? next_line : sudokuval_place_after(place, bytes));
    sudokuval_remove_ready(&work->found);
    work->unit = (input_unit){0};
    work->value_count = reader->next = reader->uncopied.line = 0;
    reader->given[0] = reader->given[1] = NULL;
}

static void read_unit(sudokuval_reader *reader) {
    findings *found = &reader->work.found;
    reader->has_begun = true;
    reader->has_ended = !sudokuval_parse_unit(&reader->parser) || reader->memory.is_short;
    sudokuval_follow_findings(&reader->sequence, found, reader->has_ended);
    if (reader->memory.is_short) {
        found->list.count = found->ready = 0;
        reader->work.unit.part = 0;
        reader->has_ended = true;
    }
}

/* ---- Handing out ---- */

/* For a board, damage or an error. */
static void give_result(sudokuval_reader *reader, const finding *it, sudokuval_record *record) {
    const workspace *work = &reader->work;
    const finding *board = it + it->to_puzzle;
    const finding *failed = board->kind == FOUND_DAMAGE ? board : it;
    if (failed->kind != FOUND_BOARD) {
        const finding_error *error = &work->found.errors.at[failed->details - 1];
        const sudokuval_kind kind = gets_verdict(it) ? SUDOKUVAL_DAMAGED : SUDOKUVAL_ERROR;
        *record = sudokuval_trouble(kind, error->code, board->place, "%s",
                                    work->found.texts.at + error->message);
        record->trouble_place = error->place;
    } else {
        const sudokuval_kind kind = board != it ? SUDOKUVAL_PAIR : SUDOKUVAL_BOARD;
        *record = (sudokuval_record){kind, board->place, .board = board->board};
        record->solution = board != it ? it->board : record->solution;
        reader->given[0] = board;
        reader->given[1] = board != it ? it : NULL;
    }
    const bool is_copied = work->unit.part && it->place.line >= work->in.place.line;
    if (gets_verdict(it) && !is_copied && reader->uncopied.line == 0) {
        reader->uncopied = it->place;
    }
}

static void give_text(sudokuval_reader *reader, const finding *it, sudokuval_record *record) {
    const bool is_answer = (reader->options & SUDOKUVAL_ANSWERS) && it->kind != FOUND_TITLE;
    reader->counts.lines_passed_over++;
    if (reader->options & SUDOKUVAL_STRICT) {
        *record = sudokuval_trouble(is_answer ? SUDOKUVAL_DAMAGED : SUDOKUVAL_ERROR,
                                    TROUBLE_STRAY_TEXT, it->place, "this line is not a board");
    } else if (it->kind != FOUND_TITLE && reader->has_result) {
        *record = sudokuval_trouble(SUDOKUVAL_WARNING, TROUBLE_STRAY_TEXT, it->place,
                                    "passed over text that is not a board");
    }
}

/* After the last finding: that memory ran out, or that there was no board. */
static sudokuval_record last_record(sudokuval_reader *reader) {
    const workspace *work = &reader->work;
    const char *message = "found no 9x9 board; 4x4, 6x6, 16x16 and pencil marks are not read";
    if (reader->memory.is_short) {
        reader->memory.is_short = false;
        return sudokuval_trouble(SUDOKUVAL_ERROR, TROUBLE_LINE_TOO_LONG, work->in.place,
                                 "there is not enough memory for this line or record");
    }
    if (work->in.position == 0) {
        message = "the input is empty";
    } else if (is_selecting(work)) {
        message = "found no table or JSON with the fields that were named";
    }
    return sudokuval_trouble(SUDOKUVAL_ERROR, TROUBLE_NO_BOARD, WHOLE_INPUT, "%s", message);
}

static bool makes_record(const finding *it) {
    return it->kind <= FOUND_TITLE && !it->has_solution;
}

bool sudokuval_read(sudokuval_reader *reader, sudokuval_record *record) {
    const findings *found = &reader->work.found;
    reader->given[0] = reader->given[1] = NULL;
    record->kind = 0;
    while (!record->kind) {
        if (reader->next < found->ready) {
            const finding *it = &found->list.at[reader->next++];
            if (makes_record(it)) {
                (it->kind <= FOUND_ERROR ? give_result : give_text)(reader, it, record);
            }
            continue;
        }
        leave_unit(reader);
        if (!reader->has_ended) {
            read_unit(reader);
        } else if (reader->has_result && !reader->memory.is_short) {
            return false;
        } else {
            *record = last_record(reader);
        }
    }
    reader->counts.records++;
    reader->has_result |= record->kind != SUDOKUVAL_WARNING;
    return true;
}

/* Takes boards that have been read already, as in a long list, if they are known to pass. */
static size_t take_sound(sudokuval_reader *reader, sudokuval_record *records, size_t capacity) {
    const findings *found = &reader->work.found;
    size_t taken = 0;
    for (; reader->next < found->ready; reader->next++) {
        const finding *it = &found->list.at[reader->next];
        if (makes_record(it) &&
            !(it->is_sound && it->kind == FOUND_BOARD && is_unpaired(it) && taken < capacity)) {
            break;
        }
        if (makes_record(it) && records) {
            records[taken] = (sudokuval_record){SUDOKUVAL_BOARD, it->place, .board = it->board};
        }
        taken += makes_record(it);
    }
    reader->counts.records += taken;
    return taken;
}

size_t sudokuval_read_passing(sudokuval_reader *reader, sudokuval_options options,
                              sudokuval_record *records, size_t capacity) {
    workspace *work = &reader->work;
    if (options & (SUDOKUVAL_SOLVABLE | SUDOKUVAL_UNIQUE | SUDOKUVAL_MINIMAL)) {
        return 0;
    }
    const size_t sound =
        take_sound(reader, records, reader->copy || options & SUDOKUVAL_COMPLETE ? 0 : capacity);
    /* All of the unit must have been handed out, and its line end must have arrived. */
    if (sound > 0 || reader->has_ended || reader->next < work->found.list.count ||
        work->in.start + work->unit.end + 1 >= work->in.bytes.count) {
        reader->given[0] = reader->given[1] = NULL;
        return sound;
    }
    sudokuval_learn(&reader->cut, reader->given, unit_size(work), reader->copy != NULL);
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
