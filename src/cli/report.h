/* Decides what is said of each record, where and in which format, and keeps the counts. */
#pragma once

#include "cli/console.h"
#include "cli/input.h"
#include "cli/text.h"

/* What is known of the input that is being read. */
typedef struct {
    tally counts;
    bool is_typed;        /* each board then gets a summary at once */
    bool may_lack_boards; /* having no board is no error */
    bool lacks_boards;    /* it has none, and that was not reported */
    uint64_t warnings;    /* shown or not */
    uint64_t trouble;     /* likewise: damage, errors, and each line of stray text */
    uint64_t hidden_trouble;
    uint64_t last_failed_line; /* where the last record that did not pass starts */
    uint64_t last_stray_line;  /* likewise for the last error of stray text */
    sudokuval_board first_valid;
    bool first_is_pair;
} input_state;

typedef struct {
    const settings *chosen;
    style findings; /* for findings and summaries */
    style trouble;
    progress meter;
    input_state current;
    exit_code status;
} report;

report start_report(const settings *chosen);

void report_verdict(report *to, verdict *checked);

/* Reports the next records, for as long as the library's short cut proves them to pass. */
void report_passing(report *to, const input *in);

void report_trouble(report *to, const char *name, const sudokuval_record *record);

/* Ends a file in a directory, and adds it to the directory's totals. Returns whether it had any
 * board. */
bool end_file(report *to, const char *name, tally *totals);

/* These end a directory or an input of the command line, and sum it up. */
void end_directory(report *to, const char *name, tally *totals);
void end_input(report *to, const char *name);
