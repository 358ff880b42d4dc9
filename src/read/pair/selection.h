/* --fields ties boards outright: a record gets one verdict, on the last board of each field. */
#pragma once

#include "read/finding/judge.h"

typedef struct {
    size_t count;                              /* 0 if all fields are read */
    char names[2][SUDOKUVAL_LONGEST_NAME + 1]; /* the puzzle's, and the answer's */
} field_selection;

/* 1 or 2 if a name, with its escapes undone, is the first or second; otherwise 0. */
uint8_t sudokuval_selection_of(const field_selection *names, span name);

/* The first selected name that none of the findings from index `from` on has, or NULL. */
const char *sudokuval_absent_name(const findings *found, size_t from, const field_selection *names);

/* Omits those of them that are in one selected field, as another value takes its place. */
void sudokuval_omit_selected(findings *found, size_t from, uint8_t selection);

/* Whether it shows the form of an answer: it is empty, or each of its rows counts from 1 to 9. */
bool sudokuval_is_template(const finding *it);

typedef struct {
    size_t from; /* the index of its first finding */
    sudokuval_place place;
    const char *keys; /* that it has, for a message; or no text */
} selected_record;

/* Lists give a verdict for each element instead. */
void sudokuval_pair_selected(findings *found, selected_record record, const field_selection *names);

/* The empty fields from index `from` on stand for elements that should have been records. */
void sudokuval_require_records(findings *found, size_t from, const field_selection *names,
                               const char *keys);

/* The fault of a record that lacks a name. */
fault_number sudokuval_report_absent(findings *found, selected_record record, const char *name);
