/* The lines of the text report, and their colours. */
#pragma once

#include "base/trouble.h"
#include "cli/options.h"
#include "cli/verdict.h"

/* What a stream can show. */
typedef struct {
    FILE *stream;
    bool terminal;
    bool color;
    bool unicode;
} style;

typedef enum {
    TONE_PLAIN,
    TONE_PLACE,
    TONE_GOOD,
    TONE_BAD,
    TONE_WARNING,
    TONE_FAINT,
    TONE_MARKED,
    TONE_NOTE,
    TONE_SUSPECT
} tone;

/* What one input or directory came to. */
typedef struct {
    uint64_t valid;
    uint64_t invalid;
    uint64_t damaged;
    uint64_t errors; /* other trouble */
    uint64_t files;  /* of a directory, that had a board */
} tally;

style style_of(FILE *stream, when color);

__attribute__((format(printf, 3, 4))) void put_toned(const style *look, tone used,
                                                     const char *format, ...);

/* "s", unless the count is 1. */
const char *plural(uint64_t count);

/* As compilers write it, so that editors can jump there: the place, and "error:", "warning:" or
 * "note:" as the tone says. WHOLE_INPUT has just the name. Returns the stream for the rest. */
FILE *start_message(const style *look, const char *name, sudokuval_place place, tone severity);

void put_findings(const style *look, const verdict *checked);

/* Damage, an error or a warning. */
void put_trouble(const style *look, const char *name, const sudokuval_record *record);

/* Says that `count` more of `what` were left out, if any were. */
void put_hidden(const style *look, const char *name, uint64_t count, const char *what);

/* The summary of an input that is one valid board or pair. */
void put_valid_board(const style *look, const char *name, const sudokuval_board *board,
                     bool is_pair, sudokuval_options rules);

/* That of any other input, or of a directory. */
void put_summary(const style *look, const char *name, const tally *counts);
