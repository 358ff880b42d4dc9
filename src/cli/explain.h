/* --explain: why a board has no solution and which cell is likely wrong, or how many it has. */
#pragma once

#include "cli/style.h"
#include "cli/verdict.h"

typedef enum {
    EXPLAINS_NOTHING,
    EXPLAINS_SUSPECTS,
    EXPLAINS_COUNT
} explanation_kind;

typedef struct {
    explanation_kind kind;
    uint64_t solutions;
    bool has_more_solutions; /* the count stopped at its limit */
    bool repeats_finding;    /* the suspects are just the two cells of the conflict */
    size_t suspect_count;
    const sudokuval_suspect *suspects;
} explanation;

/* Of the board itself, never of its solution. The suspects last until the next call. */
explanation explain(const verdict *checked, sudokuval_options rules);

bool adds_nothing(const explanation *found);

void put_notes(const style *look, const verdict *checked, const explanation *found);
