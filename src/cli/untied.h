/* A person who gives a puzzle and then a grid may take "valid" to mean that the one solves the
 * other, though nothing ties them. On a terminal, the first such grid of a run gets a note. */
#pragma once

#include "cli/report.h"

/* Whether the next board of the input must come to note_if_untied(), and not by the short cut. */
bool watches_for_untied(const report *to);

/* For each verdict, before it is counted. */
void note_if_untied(const report *to, const verdict *checked);
