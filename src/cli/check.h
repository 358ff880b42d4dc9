/* The records of one input, or of each file under a directory, checked and reported. */
#pragma once

#include "cli/report.h"

/* `path` may be "-". Returns the name that reports give it. */
const char *check_file(report *to, const char *path);

/* In directory.c. */
void check_directory(report *to, const char *path);
