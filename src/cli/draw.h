/* A board for people to look at. */
#ifndef CLI_DRAW_H
#define CLI_DRAW_H

#include "cli/explain.h"

/* Draws the board, or of a pair each grid that has a problem. The cells of findings are in brackets
 * and suspects in parentheses, which show without colour too. */
void draw_verdict(const style *look, const verdict *checked, const explanation *found);

#endif
