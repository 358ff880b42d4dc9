/* --draw: a board for people to look at. */
#pragma once

#include "cli/text.h"

/* Draws the board, or of a pair each grid that has a problem. The cells of findings are in brackets
 * and suspects or mistakes in parentheses, which show without colour too. */
void draw_verdict(const style *look, const verdict *checked);
