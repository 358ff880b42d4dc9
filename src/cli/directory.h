/* --recursive: which files under a directory are checked, and which of them must hold a board. */
#pragma once

#include "cli/report.h"

void check_directory(report *to, const char *path);
