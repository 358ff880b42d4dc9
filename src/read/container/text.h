/* Plain text, a line at a time. Its only records are lines with several boards. */
#pragma once

#include "read/container/field.h"

/* ---- comment.c: the comments of scripts, programs and markup ---- */

typedef struct {
    bool is_code;          /* it has had a bracket; before that, a slash and a star are just text */
    const char *closer;    /* of the comment that is open, if any */
    sudokuval_place start; /* of that comment */
    LIST(char) copy;
} comment_state;

/* Returns the line with spaces for its comments. It lasts until the next call. */
span sudokuval_without_comments(comment_state *state, span line, const input *in);

/* The # of "Puzzle #3" and of a row "#2,..." starts none. */
bool sudokuval_is_comment(span text);

/* ---- text.c ---- */

/* Lines of pairs are a table without a header, so each is held to the one above. */
typedef struct {
    size_t boards;     /* 1, 2 for a pair, or 0 if it is no such line */
    size_t separators; /* commas, semicolons and tabs */
} row_shape;

typedef struct {
    workspace *work;
    board_scanner scanner;
    comment_state comments;
    row_shape last_row;
    int open_brackets; /* around the last board, which lines of their own may close */
    bool has_words;    /* on a line without a board, so far */
    uint64_t xml_line; /* the first of the XML document that is open; otherwise 0 */
    char xml_end[32];  /* the start of the tag that closes it, once that is known */
} text_reader;

/* Reads the line that ends at `end`. Trailing text is not ready yet: it may be a title. */
void sudokuval_read_text_line(text_reader *text, size_t end);

/* Makes all ready, as a unit of another kind follows. */
void sudokuval_interrupt_text(text_reader *text);

/* Likewise at the end of the input, where one with boards must leave nothing open. */
void sudokuval_end_text(text_reader *text, bool has_boards);
