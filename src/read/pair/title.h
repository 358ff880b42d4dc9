/* Which name in running text reaches which board: the words before it, or a title above it. */
#pragma once

#include "read/pair/name.h"

/* What the text since the last board says of the next. */
typedef struct {
    name_role role;
    bool has_code; /* a line with words and a bracket */
} title_state;

typedef struct {
    span line;  /* no text if it is a comment, which is never code */
    span words; /* on it */
    span rest;  /* of the line, after those */
} worded_line;

/* For a line of text, which may be a title, end one, or leave it as it is. */
void sudokuval_read_text(title_state *title, worded_line text);

/* For words before a number, which may turn out to be a title: "Solution (1234567)". */
void sudokuval_read_title(title_state *title, worded_line text);

/* The name of the cells that follow these words. */
name_role sudokuval_label_of(const title_state *title, worded_line text);

/* After a board has taken this name. */
static inline void use_title(title_state *title, name_role label) {
    const bool goes_on = has_answer_word(label) || label == ROLE_BELOW_ANSWER;
    title->role = goes_on ? ROLE_BELOW_ANSWER : ROLE_NONE;
    title->has_code = false;
}
