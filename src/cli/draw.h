#ifndef CLI_DRAW_H
#define CLI_DRAW_H

#include "cli/style.h"
#include "cli/verdict.h"

/* Draws the board, or of a pair each grid that has a problem, with their cells and any suspects
 * marked. */
void draw_verdict(console *out, const style *look, const verdict *checked);

#endif
