/* Tells from its separators how a run lays out its cells: in a frame, in fields or in groups. */
#pragma once

#include "read/scan/run.h"

/* `precedes_text` unless a closing bracket or the end of the line ends it. */
candidate sudokuval_read_run(cell_run *run, bool precedes_text);
