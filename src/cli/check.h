/* The records of one input, checked and reported. */
#pragma once

#include "cli/report.h"

/* `path` may be "-". Returns the name that reports give it. */
const char *check_file(report *to, const char *path);
