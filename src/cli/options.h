/* The command line and the environment, as settings. */
#pragma once

#include "sudokuval.h"

typedef enum {
    FORMAT_TEXT,
    FORMAT_JSON
} report_format;

/* The WHICH of --print and --keep. */
typedef enum {
    SELECT_NONE,
    SELECT_VALID,
    SELECT_INVALID,
    SELECT_ALL,
    SELECT_SOLVED
} selection;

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
    selection print;
    selection keep;
    when explain;
    when draw;
    when color;
    word_list files; /* none means standard input */
} settings;

static inline bool selects(selection which, bool valid) {
    if (valid) {
        return which == SELECT_VALID || which == SELECT_SOLVED || which == SELECT_ALL;
    }
    return which == SELECT_INVALID || which == SELECT_ALL;
}

/* Fills in settings that start as zero, and may change the words of argv. After the help, the
 * version or a usage error, it ends the run. */
void parse_options(int argc, char **argv, settings *chosen);
