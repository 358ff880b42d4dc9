#include "cli/report.h"

#include "cli/draw.h"
#include "cli/explain.h"
#include "cli/json.h"

enum {
    TROUBLE_SHOWN = 20,
    WARNINGS_SHOWN = 5
};

report start_report(const settings *chosen, console *out) {
    const style trouble = style_of(TO_STDERR, chosen->color);
    const bool fills_stdout = chosen->print != PRINT_NONE || chosen->keep != KEEP_NONE;
    return (report){
        .chosen = chosen,
        .out = out,
        .findings = fills_stdout ? trouble : style_of(TO_STDOUT, chosen->color),
        .trouble = trouble,
        .meter = start_progress(trouble.terminal && !chosen->quiet),
    };
}

static bool writes(const report *to, report_format format) {
    return !to->chosen->quiet && to->chosen->format == format;
}

static bool prints(const settings *chosen, bool valid) {
    if (chosen->print == PRINT_ALL || chosen->print == PRINT_NONE) {
        return chosen->print == PRINT_ALL;
    }
    return valid == (chosen->print != PRINT_INVALID);
}

static void print_board(console *out, const verdict *checked) {
    const sudokuval_board *solution = checked->solution ? checked->solution : checked->solved;
    write_to(out, TO_STDOUT);
    put_bytes(out, checked->board->cells, SUDOKUVAL_CELLS);
    if (solution) {
        put_bytes(out, ",", 1);
        put_bytes(out, solution->cells, SUDOKUVAL_CELLS);
    }
    put_bytes(out, "\n", 1);
}

/* Unasked, a person at a terminal gets it for the first invalid board of an input. */
static bool shows(const report *to, when wanted) {
    return wanted == WHEN_ALWAYS || (wanted == WHEN_AUTO && writes(to, FORMAT_TEXT) &&
                                     to->findings.terminal && to->counts.invalid == 1);
}

static void report_invalid(report *to, verdict *checked) {
    static explanation explained;
    to->counts.invalid++;
    to->meter.boards++;
    to->last_failed_line = checked->line;
    to->status = to->status == EXIT_VALID ? EXIT_INVALID : to->status;
    if (!to->chosen->quiet && shows(to, to->chosen->explain)) {
        explain(checked, to->chosen->rules, &explained);
        checked->explained = &explained;
    }
    if (!writes(to, FORMAT_TEXT)) {
        return;
    }
    put_findings(to->out, &to->findings, checked);
    /* Whoever turns the drawing off wants it short, and gets no unasked note that says nothing new.
     */
    const bool is_terse = to->chosen->explain == WHEN_AUTO && to->chosen->draw == WHEN_NEVER;
    if (checked->explained && !(is_terse && adds_nothing(&explained))) {
        put_notes(to->out, &to->findings, checked);
    }
    if (shows(to, to->chosen->draw)) {
        draw_verdict(to->out, &to->findings, checked);
    }
}

void report_verdict(report *to, verdict *checked) {
    const bool valid = checked->problem_count == 0;
    if (to->counts.valid == 0 || to->answers_each) {
        to->counts.filled = count_filled(checked->board);
        to->counts.pair = checked->solution != NULL;
    }
    if (prints(to->chosen, valid)) {
        print_board(to->out, checked);
    }
    if (valid) {
        count_valid(to, 1);
    } else {
        report_invalid(to, checked);
    }

    if (writes(to, FORMAT_JSON)) {
        put_json_verdict(to->out, checked);
    } else if (to->answers_each && writes(to, FORMAT_TEXT)) {
        const tally alone = {valid, !valid, .filled = to->counts.filled, .pair = to->counts.pair};
        put_summary(to->out, &to->findings, checked->name, &alone, to->chosen->rules);
    }
}

bool reports_valid_boards(const report *to) {
    return prints(to->chosen, true) || writes(to, FORMAT_JSON);
}

void count_valid(report *to, uint64_t boards) {
    to->counts.valid += boards;
    to->meter.boards += boards;
}

static uint64_t boards_in(const tally *counts) {
    return counts->valid + counts->invalid + counts->damaged;
}

/* A directory may well have a README or a picture beside its boards. */
static bool is_other_file(const report *to, const sudokuval_record *record) {
    return to->in_directory && !(to->chosen->rules & SUDOKUVAL_STRICT) &&
           boards_in(&to->counts) == 0 &&
           (is_trouble(record, "no-board") || is_trouble(record, "not-text"));
}

/* That a solution may be unchecked is said once, and must not be lost among the others. */
static void report_warning(report *to, const char *name, const sudokuval_record *record) {
    if (is_trouble(record, "unpaired") || ++to->counts.warnings <= WARNINGS_SHOWN) {
        put_trouble(to->out, &to->trouble, name, record);
    }
}

/* Lines of text in a row are one piece of trouble, though each is shown. */
static void count_trouble(report *to, const sudokuval_record *record) {
    const uint64_t line = record->place.line;
    const bool is_stray = record->kind == SUDOKUVAL_ERROR && is_trouble(record, "stray-text");
    const bool goes_on = is_stray && to->last_stray_line > 0 && line == to->last_stray_line + 1;
    to->status = EXIT_TROUBLE;
    to->counts.trouble_lines++;
    to->counts.damaged += record->kind == SUDOKUVAL_DAMAGED;
    to->counts.errors += record->kind == SUDOKUVAL_ERROR && !goes_on;
    to->last_stray_line = is_stray ? line : 0;
}

void report_trouble(report *to, const char *name, const sudokuval_record *record) {
    if (record->kind == SUDOKUVAL_WARNING) {
        report_warning(to, name, record);
        return;
    }
    if (is_other_file(to, record)) {
        sudokuval_record warning = *record;
        warning.kind = SUDOKUVAL_WARNING;
        put_trouble(to->out, &to->trouble, name, &warning);
        return;
    }

    count_trouble(to, record);
    /* An error that may have cut the input short is shown however many came before it. */
    const bool repeats = record->kind == SUDOKUVAL_DAMAGED || is_trouble(record, "stray-text");
    if (repeats && to->counts.trouble_lines > TROUBLE_SHOWN) {
        to->counts.hidden_trouble++;
    } else {
        put_trouble(to->out, &to->trouble, name, record);
    }
    if (writes(to, FORMAT_JSON)) {
        put_json_trouble(to->out, name, record);
    }
}

static void put_hidden_counts(report *to, const char *name) {
    const tally *counts = &to->counts;
    if (counts->warnings > WARNINGS_SHOWN) {
        put_hidden(to->out, &to->trouble, name, counts->warnings - WARNINGS_SHOWN, "warning");
    }
    if (counts->hidden_trouble > 0) {
        put_hidden(to->out, &to->trouble, name, counts->hidden_trouble, "unreadable record");
    }
}

static void start_counts(report *to) {
    to->counts = (tally){0};
    to->last_failed_line = to->last_stray_line = 0;
    to->answers_each = false;
}

void report_end_of_file(report *to, const char *name) {
    put_hidden_counts(to, name);
    to->totals.files += boards_in(&to->counts) > 0;
    to->totals.valid += to->counts.valid;
    to->totals.invalid += to->counts.invalid;
    to->totals.damaged += to->counts.damaged;
    to->totals.errors += to->counts.errors;
    start_counts(to);
}

static void report_end_of_directory(report *to, const char *name) {
    to->in_directory = false;
    if (to->totals.files == 0) {
        const sudokuval_record none =
            make_trouble(SUDOKUVAL_ERROR, (sudokuval_place){0}, "no-board",
                         "found no board in any file under it");
        report_trouble(to, name, &none);
    }
    report_end_of_file(to, name);
    if (writes(to, FORMAT_TEXT)) {
        put_directory_summary(to->out, &to->findings, name, &to->totals);
    }
    to->totals = (tally){0};
}

void report_end_of_operand(report *to, const char *name) {
    const tally *counts = &to->counts;
    if (to->in_directory) {
        report_end_of_directory(to, name);
        return;
    }
    put_hidden_counts(to, name);
    const bool is_answered =
        to->answers_each && counts->valid + counts->invalid == 1 && counts->trouble_lines == 0;
    if (writes(to, FORMAT_TEXT) && !is_answered) {
        put_summary(to->out, &to->findings, name, counts, to->chosen->rules);
    }
    start_counts(to);
}
