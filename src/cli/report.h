/* Decides what is said of each record, where and in which format, and keeps the counts. */
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include "cli/text.h"

typedef struct {
    const settings *chosen;
    console *out;
    style findings; /* for findings and summaries */
    style trouble;
    progress meter;
    tally counts; /* of the current input */
    exit_code status;
} report;

report start_report(const settings *chosen, console *out);

void report_verdict(report *to, const verdict *checked);

/* Whether a valid board leaves any trace besides being counted. */
bool reports_valid_boards(const report *to);

void count_valid(report *to, uint64_t boards);

void report_trouble(report *to, const char *name, const sudokuval_record *record);

/* Sums up the input, and starts the counts afresh. */
void report_end_of_input(report *to, const char *name);

#endif
