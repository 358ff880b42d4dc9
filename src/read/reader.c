/* The public functions: the loop that reads units, and hands out their findings as records. */
#include <stdio.h>

#include "fast/short_cut.h"
#include "read/pair/sequence.h"
#include "read/parser.h"

enum {
    LONGEST_COPY = MIB
};

struct sudokuval_reader {
    sudokuval_options options;
    field_selection selection;
    sudokuval_copy_fn *copy;
    void *copy_context;

    input in;
    input_unit unit; /* it stays in the buffer until its records have gone */
    unit_parser parser;
    board_sequence sequence;
    findings found;
    size_t next;              /* the first finding that has not been handed out */
    const finding *given[2];  /* the board and the solution of the last record */
    sudokuval_place uncopied; /* of a board that is in no line or row to copy; otherwise line 0 */
    short_cut cut;

    tally counts;
    sudokuval_record near_miss; /* the best guess at why there is no board */
    size_t near_miss_filled;
    bool has_result; /* a record that is not a warning */
    bool has_begun;
    bool has_ended;
    bool is_out_of_memory;
};

sudokuval_reader *sudokuval_reader_new(sudokuval_read_fn *read, void *context,
                                       sudokuval_options options) {
    sudokuval_reader *reader = calloc(1, sizeof *reader);
    if (reader) {
        reader->options = options;
        reader->in = (input){read, context, &reader->is_out_of_memory, .place = {1, 1}};
        reader->found.failed = &reader->is_out_of_memory;
        sudokuval_start_parser(&reader->parser, (workspace){&reader->in, &reader->found,
                                                            &reader->unit, &reader->selection});
    }
    return reader;
}

void sudokuval_reader_free(sudokuval_reader *reader) {
    if (reader) {
        free(reader->in.bytes.at);
        free(reader->in.undecoded.at);
        free(reader->cut.template);
        sudokuval_free_parser(&reader->parser);
        sudokuval_free_findings(&reader->found);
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
    field_selection *selection = &reader->selection;
    *selection = (field_selection){.count = answer ? 2 : 1};
    for (size_t i = 0; i < selection->count; i++) {
        char padded[SUDOKUVAL_LONGEST_NAME + PADDING] = "";
        snprintf(padded, sizeof padded, "%s", i == 0 ? puzzle : answer);
        memcpy(selection->names[i], padded, strlen(padded));
        const span folded = sudokuval_fold_name(&reader->parser.fields, span_of(padded));
        memcpy(selection->folded[i], folded.at, folded.size);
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
    return board && !board->is_recalled && cell >= 0 && cell < SUDOKUVAL_CELLS
               ? sudokuval_locate_cell(&reader->found, board, (size_t)cell)
               : (sudokuval_place){0};
}

uint64_t sudokuval_lines_passed_over(const sudokuval_reader *reader) {
    return reader->counts.lines_passed_over;
}

/* ---- Reading on ---- */

static void copy_unit(const sudokuval_reader *reader, span bytes) {
    const sudokuval_part part = reader->unit.part;
    if (reader->uncopied.line > 0 || (part && bytes.size > LONGEST_COPY)) {
        const sudokuval_place place =
            reader->uncopied.line > 0 ? reader->uncopied : reader->in.place;
        reader->copy(reader->copy_context, SUDOKUVAL_PART_UNCOPIED, place, bytes.at, 0);
    }
    if (part && bytes.size <= LONGEST_COPY) {
        reader->copy(reader->copy_context, part, reader->in.place, bytes.at, bytes.size);
    }
}

static size_t unit_size(sudokuval_reader *reader) {
    const input_unit *unit = &reader->unit;
    return unit->takes_line_end ? sudokuval_skip_line_end(&reader->in, unit->end) : unit->end;
}

static void leave_unit(sudokuval_reader *reader) {
    const size_t size = unit_size(reader);
    if (reader->in.bytes.at) {
        const span bytes = text_of(&reader->in, (extent){0, size});
        if (reader->copy) {
            copy_unit(reader, bytes);
        }
        const bool is_one_line = reader->unit.kind == UNIT_LINE && size > reader->unit.end;
        reader->in.place = is_one_line ? (sudokuval_place){reader->in.place.line + 1, 1}
                                       : sudokuval_place_after(reader->in.place, bytes);
        reader->in.start += size;
        reader->in.position += size;
    }
    set_unit(&reader->unit, UNIT_LINE, 0, false, 0);
    reader->unit.part = 0;
    reader->unit.value_count = 0;
    reader->uncopied.line = 0;
    sudokuval_remove_ready(&reader->found);
    reader->next = 0;
}

static void read_unit(sudokuval_reader *reader) {
    findings *found = &reader->found;
    reader->has_begun = true;
    reader->has_ended = !sudokuval_parse_unit(&reader->parser);
    const size_t count = found->list.count;
    sudokuval_follow_findings(&reader->sequence, found, 0);
    if (reader->has_ended) {
        sudokuval_end_sequence(&reader->sequence, found);
    }
    found->ready = found->list.count > count ? found->list.count : found->ready;
    if (reader->is_out_of_memory) {
        found->list.count = found->ready = 0;
        reader->unit.part = 0;
        reader->has_ended = true;
    }
}

/* ---- Handing out ---- */

static void set_trouble(sudokuval_record *record, sudokuval_kind kind, trouble_code code,
                        sudokuval_place place, const char *message) {
    record->kind = kind;
    record->trouble = sudokuval_trouble_name(code);
    record->trouble_place = place;
    memcpy(record->message, message, strlen(message) + 1);
}

static void set_found_trouble(const findings *found, const finding *it, sudokuval_kind kind,
                              sudokuval_record *record) {
    const finding_error *error = &found->errors.at[it->details - 1];
    set_trouble(record, kind, error->code, error->place, found->texts.at + error->message);
}

static void give_verdict(sudokuval_reader *reader, const finding *it, sudokuval_record *record) {
    const finding *board = it + it->to_puzzle;
    record->place = board->place;
    if (board->kind == FOUND_DAMAGE || it->kind == FOUND_DAMAGE) {
        set_found_trouble(&reader->found, board->kind == FOUND_DAMAGE ? board : it,
                          SUDOKUVAL_DAMAGED, record);
    } else {
        record->kind = board != it ? SUDOKUVAL_PAIR : SUDOKUVAL_BOARD;
        record->board = board->board;
        reader->given[0] = board;
    }
    if (record->kind == SUDOKUVAL_PAIR) {
        record->solution = it->board;
        reader->given[1] = it;
    }
    const bool is_copied = reader->unit.part && it->place.line >= reader->in.place.line;
    reader->uncopied = is_copied || reader->uncopied.line > 0 ? reader->uncopied : it->place;
}

static bool give_text(sudokuval_reader *reader, const finding *it, sudokuval_record *record) {
    reader->counts.lines_passed_over++;
    if (reader->options & SUDOKUVAL_STRICT) {
        const bool is_answer = (reader->options & SUDOKUVAL_ANSWERS) && it->kind != FOUND_TITLE;
        set_trouble(record, is_answer ? SUDOKUVAL_DAMAGED : SUDOKUVAL_ERROR, TROUBLE_STRAY_TEXT,
                    it->place, "this line is not a board");
    } else if (it->kind != FOUND_TITLE && reader->has_result) {
        set_trouble(record, SUDOKUVAL_WARNING, TROUBLE_STRAY_TEXT, it->place,
                    "passed over text that is not a board");
    }
    return record->trouble != NULL;
}

/* Returns false if the finding makes no record. */
static bool give(sudokuval_reader *reader, const finding *it, sudokuval_record *record) {
    *record = (sudokuval_record){.place = it->place};
    if (is_text(it) || it->kind == FOUND_TITLE) {
        return give_text(reader, it, record);
    }
    if (gets_verdict(it) && !it->has_solution) {
        give_verdict(reader, it, record);
    } else if (it->kind == FOUND_ERROR) {
        set_found_trouble(&reader->found, it, SUDOKUVAL_ERROR, record);
    } else if (it->is_near_miss && it->filled > reader->near_miss_filled) {
        reader->near_miss_filled = it->filled;
        set_found_trouble(&reader->found, it, SUDOKUVAL_ERROR, &reader->near_miss);
    }
    return record->kind != 0;
}

/* After the last finding: that memory ran out, or that there was no board. */
static void give_last(sudokuval_reader *reader, sudokuval_record *record) {
    *record = (sudokuval_record){0};
    if (reader->is_out_of_memory) {
        record->place = reader->in.place;
        set_trouble(record, SUDOKUVAL_ERROR, TROUBLE_LINE_TOO_LONG, record->place,
                    "there is not enough memory for this line or record");
        reader->is_out_of_memory = false;
    } else if (reader->near_miss.trouble) {
        record->place = reader->near_miss.trouble_place;
        set_trouble(record, SUDOKUVAL_ERROR, TROUBLE_NO_BOARD, record->place, "");
        snprintf(record->message, sizeof record->message, "found no 9x9 board; here, %.200s",
                 reader->near_miss.message);
    } else {
        const char *message = reader->in.position > 0
                                  ? "found no 9x9 board of 81 cells or nine rows; 4x4, 6x6, 16x16 "
                                    "and pencil marks are not read"
                                  : "the input is empty";
        set_trouble(record, SUDOKUVAL_ERROR, TROUBLE_NO_BOARD, record->place,
                    reader->selection.count > 0
                        ? "found no table or JSON with the fields that were named"
                        : message);
    }
}

bool sudokuval_read(sudokuval_reader *reader, sudokuval_record *record) {
    reader->given[0] = reader->given[1] = NULL;
    for (bool is_given = false; !is_given;) {
        if (reader->next < reader->found.ready) {
            is_given = give(reader, &reader->found.list.at[reader->next++], record);
            continue;
        }
        leave_unit(reader);
        if (!reader->has_ended) {
            read_unit(reader);
        } else if (reader->is_out_of_memory || !reader->has_result) {
            give_last(reader, record);
            is_given = true;
        } else {
            return false;
        }
    }
    reader->counts.records++;
    reader->has_result |= record->kind != SUDOKUVAL_WARNING;
    return true;
}

/* ---- The short cut ---- */

/* Whether all of the unit has been handed out, and its end has arrived. */
static bool can_leave_unit(sudokuval_reader *reader) {
    const findings *found = &reader->found;
    size_t next = reader->next;
    while (next < found->ready &&
           (found->list.at[next].has_solution || found->list.at[next].kind == FOUND_NOTHING)) {
        next++;
    }
    return reader->has_begun && !reader->has_ended && next == found->list.count &&
           reader->unit.end + 1 < buffered(&reader->in).size;
}

size_t sudokuval_read_passing(sudokuval_reader *reader, sudokuval_options options,
                              sudokuval_record *records, size_t capacity) {
    if (options & (SUDOKUVAL_SOLVABLE | SUDOKUVAL_UNIQUE | SUDOKUVAL_MINIMAL) ||
        !can_leave_unit(reader)) {
        return 0;
    }
    const cut_request request = {&reader->parser, &reader->sequence, &reader->counts,
                                 options,         records,           capacity};
    sudokuval_study_record(&reader->cut, &request, reader->given, unit_size(reader),
                           reader->copy != NULL);
    leave_unit(reader);
    reader->given[0] = reader->given[1] = NULL;

    const sudokuval_place place = reader->in.place;
    const char *start = buffered(&reader->in).at;
    const size_t taken = sudokuval_take_short_cut(&reader->cut, &request);
    if (reader->copy && taken > 0) {
        reader->copy(reader->copy_context, SUDOKUVAL_PART_PASSING, place, start,
                     (size_t)(buffered(&reader->in).at - start));
    }
    return taken;
}
