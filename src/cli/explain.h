/* --explain: what the solver can add to the verdict on an invalid board. */
#pragma once

#include "cli/verdict.h"

/* The lists that it adds last until the next call. */
void explain(verdict *checked, sudokuval_options rules);
