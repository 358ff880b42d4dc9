#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "cli/console.h"
#include "sudokuval.h"

typedef enum {
    FORMAT_TEXT,
    FORMAT_JSON
} report_format;

typedef enum {
    PRINT_NONE,
    PRINT_VALID,
    PRINT_INVALID,
    PRINT_ALL,
    PRINT_SOLVED
} print_choice;

typedef enum {
    KEEP_NONE,
    KEEP_VALID,
    KEEP_INVALID
} keep_choice;

typedef enum {
    WHEN_AUTO,
    WHEN_ALWAYS,
    WHEN_NEVER
} when;

typedef struct {
    sudokuval_options rules;
    const char *puzzles;   /* of --solves, or NULL */
    const char *fields[2]; /* of --fields; NULL where there is none */
    bool recursive;
    bool all;
    bool quiet;
    report_format format;
    print_choice print;
    keep_choice keep;
    when explain;
    when draw;
    when color;
    char **files; /* none means standard input */
    int file_count;
} settings;

typedef enum {
    PARSED_RUN,
    PARSED_DONE, /* it has written the help or the version */
    PARSED_BAD   /* it has written what is wrong */
} parse_result;

/* Reorders argv, and may change its words. */
parse_result parse_options(int argc, char **argv, console *out, settings *chosen);

#endif
