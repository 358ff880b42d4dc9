/* The short cut for bulk input. If a record has left the parser as it found it, then so will any
 * that fits its template, and those need only their boards screened. It only ever says "these
 * pass": all else is left to the parser. */
#pragma once

#include "fast/template.h"
#include "read/pair/sequence.h"
#include "read/parser.h"

/* What has been read so far. */
typedef struct {
    uint64_t records;
    uint64_t lines_passed_over;
} tally;

typedef struct {
    unit_parser *parser;
    board_sequence *sequence;
    tally *counts;
    sudokuval_options options;
    sudokuval_record *records; /* or NULL */
    size_t capacity;
} cut_request;

typedef struct {
    /* Where the last call left off, which is where the next sample starts: */
    tally counts;
    uint64_t position; /* in the input */
    sudokuval_place place;
    unsigned char state[sizeof(unit_parser)];

    record_template *template; /* allocated when it is first needed */
    bool has_template;
    bool is_template_new; /* it remains to be seen whether its sample has changed the state */
    unsigned char template_state[sizeof(unit_parser)]; /* before its sample */
    uint64_t titles;                                   /* lines passed over in that */

    size_t misses; /* calls running that took nothing */
} short_cut;

/* Makes a template of the record that was just given, if it is time for a new one. Its last unit
 * has `unit_size` bytes, and has not been left yet. */
void sudokuval_study_record(short_cut *cut, const cut_request *request,
                            const finding *const *boards, size_t unit_size, bool is_copied);

/* Takes the next records that pass, and returns how many. */
size_t sudokuval_take_short_cut(short_cut *cut, const cut_request *request);
