/* --keep: copies the chosen records of each input to stdout. */
#pragma once

#include "cli/report.h"

typedef struct {
    report *to;
    const char *name; /* of the current input */
    bool has_refused; /* some of its records */
    char *header;     /* the last that was written, without its line end; the owner frees it */
    size_t header_size;
} keeper;

/* Has the reader of this input call on the keeper. */
void start_keeping(keeper *keeping, report *to, const input *in);
