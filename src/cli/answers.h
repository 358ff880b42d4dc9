/* --solves: which puzzle each board of the inputs answers. The Nth answers the Nth, or the only
 * one. But a solver may print a copy of each puzzle first, or words in place of an answer. */
#pragma once

#include "cli/input.h"

/* For the board, pair or damage that was just read. Returns whether it passed. The verdict on
 * a copy comes later, if at all; until then it passes only if it is a solved grid. */
bool check_answer(report *to, const input *in, const sudokuval_record *record);

/* At the end of each input, before it is closed. */
void end_answers(report *to, const input *in);

/* After the last input, called `name`: reports any puzzles that are left over. */
void report_unanswered(report *to, const char *name);
