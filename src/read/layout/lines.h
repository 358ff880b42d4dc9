#ifndef SUDOKUVAL_LAYOUT_LINES_H
#define SUDOKUVAL_LAYOUT_LINES_H

#include "read/board/scan.h"
#include "read/layout/series.h"

/* A line whose boards are being handed on. It may have thousands. */
typedef struct {
    bool active;
    line text;
    extent bytes;
    size_t found;
    span gap; /* what is left to search before `next` */
    packed_scan packed;
    bool has_next;
    sighting next;
    span first; /* of the first board */
} line_search;

typedef struct {
    bool after_words;  /* in a piece */
    bool after_dashes; /* the last line was a board with dashes for its empty cells */
    line_search search;
    series_state series;
    grid_state grid;
} lines_state;

void sudokuval_begin_lines(lines_state *lines, bool is_piece);

/* Whether nothing waits. If so, mixes what bears on later lines into `state`. */
bool sudokuval_lines_rest(const lines_state *lines, uint64_t *state);

/* Takes a line that only parts or decorates others: a blank one, a fence or a rule. */
bool sudokuval_take_decoration(lines_state *lines, const line *next, events *out);

void sudokuval_take_comment(lines_state *lines);

/* Takes a line that is just 81 digits and dots. */
void sudokuval_add_bare_line(lines_state *lines, span board, sudokuval_place place, extent bytes,
                             events *out);

/* Takes any other line. Returns whether it was words that may be a table's header. */
bool sudokuval_take_line(lines_state *lines, const line *next, extent bytes, uint64_t header_widths,
                         events *out);

/* While `search.active`, hands on more of that line's boards. */
void sudokuval_continue_search(lines_state *lines, events *out);

/* Gives what the waiting lines make, since something else follows them. */
void sudokuval_flush_lines(lines_state *lines, events *out);

#endif
