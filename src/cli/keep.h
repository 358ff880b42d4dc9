/* --keep: copies the chosen records of each input to stdout. */
#ifndef CLI_KEEP_H
#define CLI_KEEP_H

#include "cli/report.h"

typedef struct {
    report *to;
    const char *name; /* of the current input */
    bool has_refused; /* some of its records */
    size_t header_size;
    char header[1 << 16]; /* the last that was written, without its line end */
} keeper;

/* Has the reader of this input call on the keeper. */
void start_keeping(keeper *keeping, report *to, const input *in);

/* Says, once for each input, that something at this place cannot be copied. */
void refuse_to_keep(keeper *keeping, sudokuval_place place);

#endif
