/* Comments and strings on a line that is not in brackets. Nothing in a string is a comment. */
#ifndef SUDOKUVAL_TEXT_COMMENTS_H
#define SUDOKUVAL_TEXT_COMMENTS_H

#include "read/text/span.h"

/* Starts with # or //. */
static inline bool opens_comment(span text) {
    return starts_with(text, "#") || starts_with(text, "//");
}

/* As in "Puzzle #3", where the rest of the line is no comment unless a board came first. */
static inline bool is_number_sign(span text) {
    return take_one_of(&text, "#") && starts_in(text, DIGIT);
}

/* If the quote at `at` opens a string that closes within `text`, its closing quote; else NULL. */
const char *sudokuval_closing_quote(span text, const char *at);

/* Where a # or // after white space starts a comment, or the end. */
const char *sudokuval_find_comment(span text);

/* The same, but passing over number signs. */
const char *sudokuval_find_remark(span text);

#endif
