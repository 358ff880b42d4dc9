#include "cli/report.h"

#include "cli/draw.h"
#include "cli/explain.h"
#include "cli/json.h"
#include "cli/notes.h"
#include "cli/print.h"

report start_report(const settings *chosen) {
    const style trouble = style_of(stderr, chosen->color);
    const bool fills_stdout = chosen->print != SELECT_NONE || chosen->keep != SELECT_NONE;
    const style findings = style_of(fills_stdout ? stderr : stdout, chosen->color);
    return (report){.chosen = chosen, .findings = findings, .trouble = trouble};
}

static bool writes(const report *to, report_format format) {
    return !to->chosen->quiet && to->chosen->format == format;
}

static uint64_t boards_in(const tally *counts) {
    return counts->valid + counts->invalid + counts->damaged;
}

/* ---- Verdicts ---- */

/* Unasked, a person at a terminal gets it for the first invalid board of an input. */
static bool shows(const report *to, when wanted) {
    return wanted == WHEN_ALWAYS || (wanted == WHEN_AUTO && writes(to, FORMAT_TEXT) &&
                                     to->findings.terminal && to->current.counts.invalid == 1);
}

static void put_invalid(const report *to, const verdict *checked) {
    const settings *chosen = to->chosen;
    put_findings(&to->findings, checked);

    /* Whoever turns the drawing off wants it short: no unasked note that says nothing new. */
    const bool is_terse = chosen->explain == WHEN_AUTO && chosen->draw == WHEN_NEVER;
    if (!(is_terse && notes_add_nothing(checked))) {
        put_notes(&to->findings, checked);
    }
    if (shows(to, chosen->draw)) {
        draw_verdict(&to->findings, checked);
    }

    if (to->current.is_typed) {
        put_summary(&to->findings, checked->name, &(tally){.invalid = 1});
    }
}

static void report_invalid(report *to, verdict *checked) {
    to->current.counts.invalid++;
    to->boards++;
    if (to->status == EXIT_VALID) {
        to->status = EXIT_INVALID;
    }

    const settings *chosen = to->chosen;
    if (chosen->quiet) {
        return;
    }
    if (shows(to, chosen->explain)) {
        explain(checked, chosen->rules);
    }

    if (chosen->format == FORMAT_JSON) {
        put_json_verdict(checked);
    } else {
        put_invalid(to, checked);
    }
}

/* A player may take "valid" to mean that the game can still be finished. */
static void sum_up_valid(const report *to, const char *name, const sudokuval_board *board,
                         bool is_pair) {
    const settings *chosen = to->chosen;
    put_valid_board(&to->findings, name, board, is_pair, chosen->rules);
    if (to->findings.terminal && chosen->explain != WHEN_NEVER &&
        sudokuval_solve(board, chosen->rules, 1, NULL) == 0) {
        fputs("no digit repeats, but there is no solution; use --solvable to see why\n",
              start_message(&to->findings, name, WHOLE_INPUT, TONE_NOTE));
    }
}

static void count_valid(report *to, uint64_t boards) {
    to->current.counts.valid += boards;
    to->boards += boards;
}

static void report_valid(report *to, const verdict *checked) {
    if (to->current.counts.valid == 0) {
        to->current.first_valid = *checked->board;
        to->current.first_is_pair = checked->solution != NULL;
    }
    count_valid(to, 1);

    if (writes(to, FORMAT_JSON)) {
        put_json_verdict(checked);
    } else if (to->current.is_typed && writes(to, FORMAT_TEXT)) {
        sum_up_valid(to, checked->name, checked->board, checked->solution != NULL);
    }
}

void report_verdict(report *to, verdict *checked) {
    const bool valid = checked->problem_count == 0;
    if (selects(to->chosen->print, valid)) {
        print_verdict(checked);
    }
    if (valid) {
        report_valid(to, checked);
    } else {
        report_invalid(to, checked);
    }
}

void report_passing(report *to, const char *name, sudokuval_reader *reader) {
    static sudokuval_record records[RECORD_BATCH];
    const sudokuval_options rules = to->chosen->rules;
    const bool as_json = writes(to, FORMAT_JSON);
    if (!as_json && !selects(to->chosen->print, true)) {
        count_valid(to, sudokuval_read_passing(reader, rules, NULL, SIZE_MAX));
        return;
    }

    for (size_t taken = RECORD_BATCH; taken == RECORD_BATCH;) {
        taken = sudokuval_read_passing(reader, rules, records, RECORD_BATCH);
        count_valid(to, taken);
        if (as_json) {
            for (size_t i = 0; i < taken; i++) {
                const verdict passed = verdict_of(name, reader, &records[i]);
                put_json_verdict(&passed);
            }
        } else {
            print_records(records, taken);
        }
    }
}

/* ---- Trouble ---- */

/* Whether it says that a file has no board, where that is no error. */
static bool is_excused(const input_state *current, const sudokuval_record *record) {
    if (!current->may_lack_boards || boards_in(&current->counts) > 0) {
        return false;
    }
    const trouble_code code = sudokuval_trouble_of(record);
    return record->kind == SUDOKUVAL_ERROR &&
           (code == TROUBLE_NO_BOARD || code == TROUBLE_NOT_TEXT);
}

/* Lines of text in a row are one piece of trouble, though each is shown. */
static void count_trouble(input_state *current, const sudokuval_record *record) {
    const uint64_t line = record->place.line;
    const bool is_stray =
        record->kind == SUDOKUVAL_ERROR && sudokuval_trouble_of(record) == TROUBLE_STRAY_TEXT;
    const bool goes_on = is_stray && current->stray_line > 0 && line == current->stray_line + 1;
    current->stray_line = is_stray ? line : 0;

    if (record->kind == SUDOKUVAL_DAMAGED) {
        current->counts.damaged++;
    } else if (!goes_on) {
        current->counts.errors++;
    }
}

void report_trouble(report *to, const char *name, sudokuval_record record) {
    input_state *current = &to->current;
    if (is_excused(current, &record)) {
        current->lacks_boards = true;
        return;
    }

    const bool fails = record.kind != SUDOKUVAL_WARNING;
    if (fails) {
        to->status = EXIT_TROUBLE;
        count_trouble(current, &record);
    }

    if (lets_through(&current->messages, &record, boards_in(&current->counts))) {
        put_trouble(&to->trouble, name, &record);
    }
    if (fails && writes(to, FORMAT_JSON)) {
        put_json_trouble(name, &record);
    }
}

/* ---- Summing up ---- */

bool end_file(report *to, const char *name) {
    const tally counts = to->current.counts;
    put_hidden_counts(&to->trouble, name, &to->current.messages);
    to->current = (input_state){0};

    const bool has_boards = boards_in(&counts) > 0;
    if (has_boards) {
        to->directory.files++;
    }
    to->directory.valid += counts.valid;
    to->directory.invalid += counts.invalid;
    to->directory.damaged += counts.damaged;
    to->directory.errors += counts.errors;
    return has_boards;
}

void end_directory(report *to, const char *name) {
    if (to->directory.files == 0) {
        REPORT_ERROR(to, name, TROUBLE_NO_BOARD, WHOLE_INPUT,
                     "found no board in any file under it");
    }
    end_file(to, name);

    if (writes(to, FORMAT_TEXT)) {
        put_summary(&to->findings, name, &to->directory);
    }
    to->directory = (tally){0};
}

static void sum_up_input(const report *to, const char *name) {
    const input_state *current = &to->current;
    const tally *counts = &current->counts;
    const bool is_one_board = boards_in(counts) == 1 && counts->damaged + counts->errors == 0;
    if (is_one_board && current->is_typed) { /* it has had its summary */
        return;
    }

    if (is_one_board && counts->valid == 1) {
        sum_up_valid(to, name, &current->first_valid, current->first_is_pair);
    } else {
        put_summary(&to->findings, name, counts);
    }
}

void end_input(report *to, const char *name) {
    put_hidden_counts(&to->trouble, name, &to->current.messages);
    if (writes(to, FORMAT_TEXT)) {
        sum_up_input(to, name);
    }
    to->current = (input_state){0};
}
