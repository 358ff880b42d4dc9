/* What a model thinks before it answers is not its answer, and --fields leaves it out. */
#pragma once

#include "read/pair/selection.h"

/* Whether a key, or the `type` of a block, marks reasoning that the user has not asked for. */
bool sudokuval_is_reasoning(const field_selection *selection, span name);

/* The text after the last </think>, and before a <think> that follows it. */
span sudokuval_without_thinking(span text);
