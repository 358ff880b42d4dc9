#ifndef SUDOKUVAL_RECORD_OUTPUT_H
#define SUDOKUVAL_RECORD_OUTPUT_H

#include "read/layout/events.h"
#include "read/record/queue.h"

/* What text among one-line records is. */
typedef enum {
    TEXT_IS_STRAY,
    TEXT_IS_ANSWER, /* an answer that failed, even if there are no others */
    TEXT_IS_RECORD  /* a record without the wanted fields */
} text_policy;

typedef struct {
    size_t first; /* `lines` is a ring */
    size_t count;
    size_t numbers;   /* of those that wait, or did until the ring was full */
    size_t with_rows; /* likewise */
    text_line lines[TEXT_LIMIT];
} waiting_text;

typedef struct {
    bool strict;
    bool copies; /* the caller wants the bytes of records */
    text_policy policy;
    uint64_t boards; /* given so far, damaged ones included */
    uint64_t text_lines;
    uint64_t passed_over;
    bool after_line;   /* the last record was on one line */
    bool after_stub;   /* or was damage that further stubs belong to */
    size_t short_rows; /* or was a grid with only this many rows */
    waiting_text text;
    queue entries;
} output;

void sudokuval_begin_output(output *out, sudokuval_options options);

/* Whether no text waits. If so, mixes what bears on later text into `state`. */
bool sudokuval_output_rests(const output *out, uint64_t *state);

/* Keeps a line until the next record shows what it is. */
void sudokuval_hold_text(output *out, const text_line *text);

/* Forgets the waiting text from this line on, which is read again. */
void sudokuval_take_back_text(output *out, uint64_t first_line);

/* Settles the waiting text as what stands above a record of this form. */
void sudokuval_settle_text(output *out, record_form form);

/* The same where no record follows. */
void sudokuval_settle_last_text(output *out);

/* A board, or with `solution` a pair. If either is damaged, so is the record. Returns false if it
 * was taken for more of the damage before it. */
bool sudokuval_emit(output *out, const found_board *board, const found_board *solution,
                    record_form form);

/* An error or a warning. */
void sudokuval_emit_trouble(output *out, sudokuval_kind kind, const found_board *trouble);

void sudokuval_emit_copy(output *out, sudokuval_part part, sudokuval_place place, extent bytes);

#endif
