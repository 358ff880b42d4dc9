/* The short cut for bulk input. If a record has left the parser as it found it, then so will any
 * that fits its template, and those need only their boards screened. It only ever says "these
 * pass": all else is left to the parser. */
#pragma once

#include "read/container/parser.h"
#include "read/fast/template.h"
#include "read/pair/sequence.h"

/* What has been handed out so far. */
typedef struct {
    uint64_t records;
    uint64_t lines_passed_over;
} tally;

typedef enum {
    TEMPLATE_NONE,
    TEMPLATE_UNPROVEN, /* it remains to be seen whether its sample has changed the state */
    TEMPLATE_PROVEN
} template_status;

typedef struct {
    const unit_parser *parser;
    board_sequence *sequence;
    tally *counts;

    /* Where the last call left off, which is where the next sample starts: */
    tally last_counts;
    uint64_t position;
    sudokuval_place place;
    unsigned char state[sizeof(unit_parser)];

    LIST(record_template) template; /* room for one, which small files never need */
    template_status status;
    unsigned char template_state[sizeof(unit_parser)]; /* before its sample */
    uint64_t titles;                                   /* lines passed over in that */
    size_t misses;                                     /* calls running that took next to nothing */
} short_cut;

/* Makes a template of the record that was just given, if it is time for a new one. Its last unit
 * has `size` bytes, and has not been left yet. */
void sudokuval_learn(short_cut *cut, const finding *const *boards, size_t size, bool is_copied);

/* As sudokuval_read_passing(). */
size_t sudokuval_take_short_cut(short_cut *cut, sudokuval_options options,
                                sudokuval_record *records, size_t capacity);
