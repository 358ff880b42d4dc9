/* Sample boards, and ways to write them out. The strings last until 4 MiB of others are made. */
#ifndef TESTS_SAMPLES_H
#define TESTS_SAMPLES_H

#include <stdarg.h>
#include <stddef.h>

/* Two puzzles, their solutions, and the empty board. */
extern const char A[], S[], B[], T[], E[];

/* As printf. In the result, $A, $S, $B, $T and $E then stand for those boards, and $G and $H for A
 * and B as nine packed lines. */
__attribute__((format(printf, 1, 2))) const char *text(const char *format, ...);
__attribute__((format(printf, 1, 0))) const char *vtext(const char *format, va_list arguments);

const char *repeated(const char *piece, size_t times);

const char *replaced(const char *whole, const char *old, const char *replacement);

/* With `replacement` for the character at `index`. */
const char *with(const char *whole, size_t index, const char *replacement);

/* The board with one of its rows, from 0, emptied. */
const char *without_row(const char *board, size_t row);

/* Rows `first` up to `end`. Each has `pattern` with its cells for the @s. */
const char *rows(const char *board, size_t first, size_t end, const char *pattern);

/* All nine. */
const char *grid(const char *board, const char *pattern);

/* Nine lines, each with its label from `first` on in place of the ^ in `pattern`. */
const char *labelled(const char *board, char first, const char *pattern);

/* The labels of 81 columns, from 0 on, each with a comma after it. */
const char *cell_labels(const char *prefix);

#define PACKED "@@@@@@@@@\n"
#define SPACED "@ @ @ @ @ @ @ @ @\n"
#define COMMAS "@,@,@,@,@,@,@,@,@\n"
#define ARRAY "[@,@,@,@,@,@,@,@,@],"

/* Rows with commas, and nothing for an empty cell. */
const char *csv(const char *board, size_t first, size_t end);

/* [[0,0,...],...] on one line. */
const char *json(const char *board);

#endif
