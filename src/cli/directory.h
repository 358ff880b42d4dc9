/* --recursive: the walk over the files under a directory. */
#pragma once

#include "cli/report.h"

void check_directory(report *to, const char *path);
