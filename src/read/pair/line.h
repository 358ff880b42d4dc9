/* Which boards of a line of text are one record. */
#pragma once

#include "read/finding/judge.h"

typedef struct {
    span text;
    bool is_in_brackets; /* that an earlier line has opened */
    bool has_words;
    bool has_line_ends; /* escaped ones */
} line_facts;

/* For the findings from `first` on. Returns whether they are a row, outside all brackets. */
bool sudokuval_pair_line(findings *found, size_t first, const line_facts *line);
