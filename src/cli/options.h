/* The command line and the environment, as settings. */
#pragma once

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
    const char **words;
    size_t count;
} word_list;

typedef struct {
    sudokuval_options rules;
    const char *puzzles;   /* of --solves, or NULL */
    const char *fields[2]; /* of --fields; NULL where there is none */
    bool recursive;
    word_list included; /* globs */
    word_list excluded;
    bool all;
    bool quiet;
    report_format format;
    print_choice print;
    keep_choice keep;
    when explain;
    when draw;
    when color;
    word_list files; /* none means standard input */
} settings;

/* Fills in settings that start as zero, and may change the words of argv. After the help, the
 * version or a usage error, it ends the run. */
void parse_options(int argc, char **argv, settings *chosen);
