/* --keep: copies the chosen records of each input to stdout. */
#pragma once

#include "cli/input.h"

/* To be called for each input, before it is read. */
void start_keeping(report *to, const input *in);

/* The record that was just read did not pass, so neither does the line that it stands on. */
void note_failure(const input *in, const sudokuval_record *record);
