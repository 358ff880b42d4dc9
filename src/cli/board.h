/* One board or pair, checked and reported. */
#pragma once

#include "cli/report.h"

/* For a verdict with no problems yet. Returns whether it passed. */
bool check_board(report *to, verdict *checked);
