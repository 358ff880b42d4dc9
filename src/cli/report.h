/* Decides what is said of each record, where and in which format, and keeps the counts. */
#pragma once

#include "cli/console.h"
#include "cli/throttle.h"

/* What is known of the input that is being read. */
typedef struct {
    tally counts;
    uint64_t stray_line; /* of the last error, if that was stray text */
    throttle messages;

    /* For its summary: */
    bool is_typed; /* each board then gets one at once */
    sudokuval_board first_valid;
    bool first_is_pair;

    /* For --recursive, which decides later what a file with no board means: */
    bool may_lack_boards; /* having none is no error */
    bool lacks_boards;    /* it has none, and that was not reported */
    bool is_empty;        /* it was read, and has no bytes */
} input_state;

typedef struct {
    const settings *chosen;
    style findings; /* for findings and summaries */
    style trouble;
    input_state current;
    tally directory; /* of the files so far under a directory of the command line */
    uint64_t boards; /* that got a verdict, in all inputs */
    exit_code status;
} report;

report start_report(const settings *chosen);

void report_verdict(report *to, verdict *checked);

/* Reports the next records, for as long as the library's short cut proves them to pass. */
void report_passing(report *to, const char *name, sudokuval_reader *reader);

void report_trouble(report *to, const char *name, sudokuval_record record);

/* For an error that the command finds itself. It takes the arguments of sudokuval_trouble(). */
#define REPORT_ERROR(to, name, ...)                                                                \
    report_trouble(to, name, sudokuval_trouble(SUDOKUVAL_ERROR, __VA_ARGS__))

/* Ends a file under a directory, and adds it to the totals. Returns whether it had any board. */
bool end_file(report *to, const char *name);

/* These end a directory or an input of the command line, and sum it up. */
void end_directory(report *to, const char *name);
void end_input(report *to, const char *name);
