/* The lines of the text report. */
#ifndef CLI_TEXT_H
#define CLI_TEXT_H

#include "cli/style.h"
#include "cli/verdict.h"

/* What one input or directory came to. */
typedef struct {
    uint64_t valid;
    uint64_t invalid;
    uint64_t damaged;
    uint64_t errors; /* other trouble */
    uint64_t warnings;
    uint64_t trouble_lines; /* damage, errors, and each line of stray text */
    uint64_t hidden_trouble;
    uint64_t files; /* of a directory, that had a board */
    int filled;     /* of the first board */
    bool pair;      /* likewise */
} tally;

/* As compilers write it, so that editors can jump there. Line 0 has just the name. */
void put_place(console *out, const style *look, const char *name, sudokuval_place place);

void put_findings(console *out, const style *look, const verdict *checked);

/* Damage, an error or a warning. */
void put_trouble(console *out, const style *look, const char *name, const sudokuval_record *record);

/* Says that `count` more of `what` were left out. */
void put_hidden(console *out, const style *look, const char *name, uint64_t count,
                const char *what);

void put_summary(console *out, const style *look, const char *name, const tally *counts,
                 sudokuval_options rules);

void put_directory_summary(console *out, const style *look, const char *name, const tally *counts);

#endif
