/* Keeps the warnings and errors of one input from filling the screen. */
#pragma once

#include "cli/text.h"

typedef struct {
    uint64_t shown;
    uint64_t hidden;
} message_counts;

/* It starts as zero. */
typedef struct {
    message_counts warnings;
    message_counts trouble;    /* damage, errors, and each line of stray text */
    sudokuval_record unpaired; /* the last answer whose puzzle was not found */
    uint64_t unpaired_number;  /* its place among the boards, from 1; or 0 */
} throttle;

/* Counts a warning, an error or damage, and returns whether to show it. `boards` is how many the
 * input has had, with this one if it is damage. */
bool lets_through(throttle *messages, const sudokuval_record *record, uint64_t boards);

/* Says how many were not shown, if any. */
void put_hidden_counts(const style *look, const char *name, const throttle *messages);
