#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "cli/console.h"
#include "sudokuval.h"

typedef enum {
    FORMAT_TEXT,
    FORMAT_JSON
} report_format;

typedef enum {
    PRINT_NONE = 0,
    PRINT_VALID = 1,
    PRINT_INVALID = 2,
    PRINT_ALL = PRINT_VALID | PRINT_INVALID
} print_choice;

typedef enum {
    WHEN_AUTO,
    WHEN_ALWAYS,
    WHEN_NEVER
} when;

typedef struct {
    sudokuval_options rules;
    const char *puzzles; /* of --solves, or NULL */
    bool all;
    bool quiet;
    report_format format;
    print_choice print;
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

/* Reorders argv. */
parse_result parse_options(int argc, char **argv, console *out, settings *chosen);

#endif
