/* --explain: which cell is likely wrong, or how many solutions there are. */
#ifndef CLI_EXPLAIN_H
#define CLI_EXPLAIN_H

#include "cli/style.h"
#include "cli/verdict.h"

/* Of the board itself, never of its solution. */
void explain(const verdict *checked, sudokuval_options rules, explanation *found);

bool adds_nothing(const explanation *found);

void put_notes(console *out, const style *look, const verdict *checked);

#endif
