/* Plain text, a line at a time. Its only records are lines with several boards. */
#pragma once

#include "read/container/comment.h"
#include "read/container/xml.h"
#include "read/pair/missing.h"
#include "read/scan/scanner.h"

typedef struct {
    workspace *work;
    board_scanner scanner;
    comment_state comments;
    xml_state xml;
    row_shape last_row;
    int open_brackets; /* around the last board, which lines of their own may close */
    bool has_words;    /* on a line without a board, so far */
} text_reader;

/* For a reader that is all zero. */
void sudokuval_start_text(text_reader *text, workspace *work);

/* Reads the line that ends at `end`. */
void sudokuval_read_text_line(text_reader *text, size_t end);

/* Whether the next line goes on with a comment or a run of cells. */
bool sudokuval_is_text_open(const text_reader *text);

/* Takes the rows that wait, as a unit of another kind follows. */
void sudokuval_interrupt_text(text_reader *text);

/* Likewise at the end of the input, where one with boards must leave nothing open. */
void sudokuval_end_text(text_reader *text, bool has_boards);
