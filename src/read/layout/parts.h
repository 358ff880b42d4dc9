/* A line that is read in parts: its brackets and comments, and the text around them, which goes to
 * the search. */
#ifndef SUDOKUVAL_LAYOUT_PARTS_H
#define SUDOKUVAL_LAYOUT_PARTS_H

#include "read/layout/reading.h"

/* These three return whether the source's next line is such a line, and has been opened. */

/* One with brackets or a comment in its midst. If not, `next` may be cut short at a comment. */
bool sudokuval_open_line(layout *reading, line_ahead *next);

/* One with escapes and cells, which is searched again, decoded. */
bool sudokuval_open_escaped_line(layout *reading, const line *next);

/* One that starts a JSON object, and so need not be measured first. */
bool sudokuval_open_object(layout *reading);

/* A step IN_LINE, IN_BRACKETS and IN_BROKEN_LINE. */
void sudokuval_read_part(layout *reading);
void sudokuval_read_on_in_brackets(layout *reading);
void sudokuval_pass_broken_line(layout *reading);

#endif
