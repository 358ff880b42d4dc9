#include "cli/report.h"

#include <string.h>

#include "cli/explain.h"

enum {
    TROUBLE_SHOWN = 20,  /* of each input: enough to see a pattern, and few enough for a screen */
    WARNINGS_SHOWN = 5,  /* likewise */
    PASSING_BATCH = 256, /* records at a time, few enough to stay in the cache */
    LONGEST_LINE = 2 * (SUDOKUVAL_CELLS + 1) /* of --print */
};

report start_report(const settings *chosen) {
    const style trouble = style_of(stderr, chosen->color);
    const bool fills_stdout = chosen->print != SELECT_NONE || chosen->keep != SELECT_NONE;
    const style findings = style_of(fills_stdout ? stderr : stdout, chosen->color);
    return (report){.chosen = chosen, .findings = findings, .trouble = trouble};
}

static bool writes(const report *to, report_format format) {
    return !to->chosen->quiet && to->chosen->format == format;
}

/* Writes a line of --print at `end`, and returns its end. */
static char *append_line(char *end, const sudokuval_board *board, const sudokuval_board *solution) {
    memcpy(end, board->cells, SUDOKUVAL_CELLS);
    end[SUDOKUVAL_CELLS] = solution ? ',' : '\n';
    end += SUDOKUVAL_CELLS + 1;
    if (solution) {
        end = append_line(end, solution, NULL);
    }
    return end;
}

/* Unasked, a person at a terminal gets it for the first invalid board of an input. */
static bool shows(const report *to, when wanted) {
    return wanted == WHEN_ALWAYS || (wanted == WHEN_AUTO && writes(to, FORMAT_TEXT) &&
                                     to->findings.terminal && to->current.counts.invalid == 1);
}

static void report_invalid(report *to, verdict *checked) {
    const settings *chosen = to->chosen;
    to->current.counts.invalid++;
    to->boards++;
    if (to->status == EXIT_VALID) {
        to->status = EXIT_INVALID;
    }
    if (chosen->quiet) {
        return;
    }
    if (shows(to, chosen->explain)) {
        explain(checked, chosen->rules);
    }
    if (chosen->format == FORMAT_JSON) {
        put_json_verdict(checked);
        return;
    }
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
        char line[LONGEST_LINE];
        const char *end = append_line(line, checked->board,
                                      checked->solution ? checked->solution : checked->solved);
        fwrite(line, 1, (size_t)(end - line), switch_to(stdout));
    }
    if (valid) {
        report_valid(to, checked);
    } else {
        report_invalid(to, checked);
    }
}

void report_passing(report *to, const char *name, sudokuval_reader *reader) {
    static sudokuval_record records[PASSING_BATCH];
    static char text[PASSING_BATCH * LONGEST_LINE];
    const sudokuval_options rules = to->chosen->rules;
    const bool as_json = writes(to, FORMAT_JSON);
    if (!as_json && !selects(to->chosen->print, true)) {
        count_valid(to, sudokuval_read_passing(reader, rules, NULL, SIZE_MAX));
        return;
    }
    for (size_t taken = PASSING_BATCH; taken == PASSING_BATCH;) {
        taken = sudokuval_read_passing(reader, rules, records, PASSING_BATCH);
        char *end = text; /* one write for the batch makes --print a quarter faster */
        for (size_t i = 0; i < taken; i++) {
            const verdict passed = verdict_of(name, reader, &records[i]);
            if (as_json) {
                put_json_verdict(&passed);
            } else {
                end = append_line(end, passed.board, passed.solution);
            }
        }
        fwrite(text, 1, (size_t)(end - text), switch_to(stdout));
        count_valid(to, taken);
    }
}

static uint64_t boards_in(const tally *counts) {
    return counts->valid + counts->invalid + counts->damaged;
}

/* Lines of text in a row are one piece of trouble, though each is shown. */
static void count_trouble(input_state *current, const sudokuval_record *record, trouble_code code) {
    const uint64_t line = record->place.line;
    const bool is_stray = record->kind == SUDOKUVAL_ERROR && code == TROUBLE_STRAY_TEXT;
    const bool goes_on = is_stray && current->stray_line > 0 && line == current->stray_line + 1;
    current->trouble++;
    if (record->kind == SUDOKUVAL_DAMAGED) {
        current->counts.damaged++;
    } else if (!goes_on) {
        current->counts.errors++;
    }
    current->stray_line = is_stray ? line : 0;
}

/* Whether it is one more unpaired answer in a row with the same message, as when the puzzles of a
 * long list were let go. For trouble that has been counted. */
static bool repeats_unpaired(input_state *current, const sudokuval_record *record) {
    if (record->kind != SUDOKUVAL_DAMAGED || sudokuval_trouble_of(record) != TROUBLE_UNPAIRED) {
        return false;
    }
    const uint64_t number = boards_in(&current->counts);
    const bool repeats = number == current->unpaired_number + 1 &&
                         strcmp(record->message, current->unpaired.message) == 0;
    current->unpaired = *record;
    current->unpaired_number = number;
    return repeats;
}

void report_trouble(report *to, const char *name, sudokuval_record record) {
    input_state *current = &to->current;
    const trouble_code code = sudokuval_trouble_of(&record);
    if (record.kind == SUDOKUVAL_WARNING) {
        if (++current->warnings <= WARNINGS_SHOWN) {
            put_trouble(&to->trouble, name, &record);
        }
        return;
    }
    if (current->may_lack_boards && boards_in(&current->counts) == 0 &&
        record.kind == SUDOKUVAL_ERROR && (code == TROUBLE_NO_BOARD || code == TROUBLE_NOT_TEXT)) {
        current->lacks_boards = true;
        return;
    }

    to->status = EXIT_TROUBLE;
    count_trouble(current, &record, code);
    /* An error that may have cut the input short is shown however many came before it. */
    const bool may_hide = record.kind == SUDOKUVAL_DAMAGED || code == TROUBLE_STRAY_TEXT;
    const bool is_screen_full = current->trouble - current->hidden_trouble > TROUBLE_SHOWN;
    if (repeats_unpaired(current, &record) || (may_hide && is_screen_full)) {
        current->hidden_trouble++;
    } else {
        put_trouble(&to->trouble, name, &record);
    }
    if (writes(to, FORMAT_JSON)) {
        put_json_trouble(name, &record);
    }
}

static void put_hidden_counts(const report *to, const char *name) {
    const uint64_t all = to->current.warnings;
    put_hidden(&to->trouble, name, all > WARNINGS_SHOWN ? all - WARNINGS_SHOWN : 0, "warning");
    put_hidden(&to->trouble, name, to->current.hidden_trouble, "unreadable record");
}

bool end_file(report *to, const char *name) {
    const tally counts = to->current.counts;
    put_hidden_counts(to, name);
    if (boards_in(&counts) > 0) {
        to->directory.files++;
    }
    to->directory.valid += counts.valid;
    to->directory.invalid += counts.invalid;
    to->directory.damaged += counts.damaged;
    to->directory.errors += counts.errors;
    to->current = (input_state){0};
    return boards_in(&counts) > 0;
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

void end_input(report *to, const char *name) {
    const input_state *current = &to->current;
    const bool is_one_board = boards_in(&current->counts) == 1 && current->trouble == 0;
    const bool sums_up = writes(to, FORMAT_TEXT) && !(is_one_board && current->is_typed);
    put_hidden_counts(to, name);
    if (sums_up && is_one_board && current->counts.valid == 1) {
        sum_up_valid(to, name, &current->first_valid, current->first_is_pair);
    } else if (sums_up) {
        put_summary(&to->findings, name, &current->counts);
    }
    to->current = (input_state){0};
}
