/* --print: boards as lines on stdout, each with its solution after a comma if it has one. */
#pragma once

#include "cli/verdict.h"

enum {
    RECORD_BATCH = 256 /* few enough to stay in the cache */
};

void print_verdict(const verdict *checked);

/* For up to RECORD_BATCH boards or pairs. */
void print_records(const sudokuval_record *records, size_t count);
