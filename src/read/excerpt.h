/* The starts of the last lines, for messages. Text is reported only once it is clear that no grid
 * follows it, and by then the input's buffer may have moved on. */
#pragma once

#include "read/input/span.h"

enum {
    LONGEST_EXCERPT = 40, /* in bytes */
    RECENT_LINES = 128    /* more than titles and rows wait for, but for blank lines among them */
};

typedef struct {
    uint64_t line;
    size_t size; /* more than the longest if the line goes on */
    char bytes[LONGEST_EXCERPT + 1];
} line_start;

typedef struct {
    line_start of_line[RECENT_LINES];
} recent_lines;

typedef struct {
    char text[LONGEST_EXCERPT + sizeof ": '...'"];
} excerpt;

void sudokuval_remember_line(recent_lines *recent, uint64_t line, span text);

/* A colon and the line's start in quotes, to end a message; or no text if it is forgotten. */
excerpt sudokuval_excerpt_of(const recent_lines *recent, uint64_t line);
