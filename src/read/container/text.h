/* Plain text, a line at a time. Its only records are lines with several boards. */
#pragma once

#include "read/container/comment.h"
#include "read/container/markup.h"
#include "read/container/unit.h"
#include "read/scan/scanner.h"

/* Lines of pairs are a table without a header, so each is held to the one above. */
typedef enum {
    ROW_NONE,
    ROW_PAIR,
    ROW_WITH_EMPTY_FIELD /* after its one board */
} row_shape;

typedef struct {
    workspace work;
    board_scanner scanner;
    comment_state comments;
    markup_state markup;
    row_shape last_row;
    char separator;    /* of that row, if it is a comma, a semicolon or a tab */
    int open_brackets; /* around the last board, which lines of their own may close */
    bool has_words;    /* on a line without a board, so far */
} text_reader;

/* Reads the line that ends at `end`. Trailing lines of text are not ready yet: they may be titles.
 */
void sudokuval_read_text_line(text_reader *text, size_t end);

/* Makes all ready, as a unit of another kind follows. */
void sudokuval_interrupt_text(text_reader *text);

/* Likewise at the end of the input, where one with boards must leave nothing open. */
void sudokuval_end_text(text_reader *text, bool has_boards);

void sudokuval_free_text(text_reader *text);

/* Whether the next line belongs to something that an earlier one has opened. */
static inline bool is_text_open(const text_reader *text) {
    return text->comments.closer || text->scanner.run.tokens.count > 0;
}
