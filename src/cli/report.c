#include "cli/report.h"

#include "cli/draw.h"
#include "cli/json.h"

enum {
    TROUBLE_SHOWN = 20,
    WARNINGS_SHOWN = 5
};

report start_report(const settings *chosen, console *out) {
    const style trouble = style_of(TO_STDERR, chosen->color);
    return (report){
        .chosen = chosen,
        .out = out,
        .findings = chosen->print == PRINT_NONE ? style_of(TO_STDOUT, chosen->color) : trouble,
        .trouble = trouble,
        .meter = start_progress(trouble.terminal && !chosen->quiet),
    };
}

static bool writes(const report *to, report_format format) {
    return !to->chosen->quiet && to->chosen->format == format;
}

static void print_board(console *out, const verdict *checked) {
    write_to(out, TO_STDOUT);
    put_bytes(out, checked->board->cells, SUDOKUVAL_CELLS);
    if (checked->solution) {
        put(out, ",");
        put_bytes(out, checked->solution->cells, SUDOKUVAL_CELLS);
    }
    put(out, "\n");
}

static bool draws(const report *to) {
    return to->chosen->draw == WHEN_ALWAYS ||
           (to->chosen->draw == WHEN_AUTO && to->findings.terminal && to->counts.invalid == 1);
}

void report_verdict(report *to, const verdict *checked) {
    const bool valid = checked->problem_count == 0;
    if (to->counts.valid == 0) {
        to->counts.filled = count_filled(checked->board);
        to->counts.pair = checked->solution != NULL;
    }
    if (valid) {
        count_valid(to, 1);
    } else {
        to->counts.invalid++;
        to->meter.boards++;
        to->status = to->status == EXIT_VALID ? EXIT_INVALID : to->status;
    }

    if (to->chosen->print & (valid ? PRINT_VALID : PRINT_INVALID)) {
        print_board(to->out, checked);
    }
    if (writes(to, FORMAT_JSON)) {
        put_json_verdict(to->out, checked);
    } else if (!valid && writes(to, FORMAT_TEXT)) {
        put_findings(to->out, &to->findings, checked);
        if (draws(to)) {
            draw_verdict(to->out, &to->findings, checked);
        }
    }
}

bool reports_valid_boards(const report *to) {
    return (to->chosen->print & PRINT_VALID) || writes(to, FORMAT_JSON);
}

void count_valid(report *to, uint64_t boards) {
    to->counts.valid += boards;
    to->meter.boards += boards;
}

void report_trouble(report *to, const char *name, const sudokuval_record *record) {
    tally *counts = &to->counts;
    if (record->kind == SUDOKUVAL_WARNING) {
        if (++counts->warnings <= WARNINGS_SHOWN) {
            put_trouble(to->out, &to->trouble, name, record);
        }
        return;
    }

    to->status = EXIT_TROUBLE;
    counts->damaged += record->kind == SUDOKUVAL_DAMAGED;
    counts->errors += record->kind == SUDOKUVAL_ERROR;
    /* An error that may have cut the input short is shown however many came before it. */
    const bool repeats =
        record->kind == SUDOKUVAL_DAMAGED || strcmp(record->trouble, "stray-text") == 0;
    if (repeats && counts->damaged + counts->errors > TROUBLE_SHOWN) {
        counts->hidden_trouble++;
    } else {
        put_trouble(to->out, &to->trouble, name, record);
    }
    if (writes(to, FORMAT_JSON)) {
        put_json_trouble(to->out, name, record);
    }
}

void report_end_of_input(report *to, const char *name) {
    const tally *counts = &to->counts;
    if (counts->warnings > WARNINGS_SHOWN) {
        put_hidden(to->out, &to->trouble, name, counts->warnings - WARNINGS_SHOWN, "warning");
    }
    if (counts->hidden_trouble > 0) {
        put_hidden(to->out, &to->trouble, name, counts->hidden_trouble, "unreadable record");
    }
    if (writes(to, FORMAT_TEXT)) {
        put_summary(to->out, &to->findings, name, counts, to->chosen->rules);
    }
    to->counts = (tally){0};
}
