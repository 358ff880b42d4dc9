/* Lines of text that may turn out to head a table. The source keeps their bytes, so that the table
 * can be read again from there once a row shows it to be one. */
#ifndef SUDOKUVAL_LAYOUT_HEADERS_H
#define SUDOKUVAL_LAYOUT_HEADERS_H

#include "read/layout/shape.h"

typedef struct {
    classes separator;
    size_t width;
    position start;
    size_t lines_below;
    size_t unlike_below;   /* how many of those have another width */
    size_t prose_below;    /* and how many have no such separator at all */
    bool is_sentence;      /* its commas are more likely those of prose */
    bool names_rows_apart; /* it may lack a name for the first column, as R's does */
} waiting_header;

enum {
    HEADER_LIMIT = 16,
    TEXT_LIMIT = 64 /* lines that may stand between a title or a header and its first board */
};

typedef struct {
    size_t count;
    waiting_header items[HEADER_LIMIT];
} header_list;

/* Counts a line that held no board, and keeps it if it `may_head` a table. */
void sudokuval_note_line(header_list *headers, span bytes, classes present, position start,
                         bool may_head);

/* Forgets those on this line or above, and those too far behind this offset to go back to. */
void sudokuval_forget_headers(header_list *headers, uint64_t line, uint64_t offset);

/* The first that suits the row, or NULL. */
const waiting_header *sudokuval_find_header(const header_list *headers, const row_shape *row);

/* A bit for each width under 64. */
uint64_t sudokuval_header_widths(const header_list *headers);

#endif
