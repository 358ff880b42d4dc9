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
    tally counts;              /* of the current input */
    uint64_t last_failed_line; /* where the last record of it that did not pass starts */
    uint64_t last_stray_line;  /* likewise for the last error of stray text */
    bool answers_each;         /* board of it at once, since it is being typed */
    bool in_directory;
    tally totals; /* of that directory */
    exit_code status;
} report;

report start_report(const settings *chosen, console *out);

void report_verdict(report *to, verdict *checked);

/* Whether a valid board leaves any trace besides being counted. */
bool reports_valid_boards(const report *to);

void count_valid(report *to, uint64_t boards);

void report_trouble(report *to, const char *name, const sudokuval_record *record);

/* For a file in a directory: adds it to the totals, and starts the counts afresh. */
void report_end_of_file(report *to, const char *name);

/* Sums up a file or a directory of the command line. */
void report_end_of_operand(report *to, const char *name);

#endif
