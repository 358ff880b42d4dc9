/* Text from outside, such as a file's name, written so that it stays text. Terminals act on control
 * characters, and CI runners on a line that starts with :: or holds ##[. */
#pragma once

#include <stdio.h>

#include "cli/options.h"

/* Writes unsafe bytes as \xNN, or else what stands between the quotes of a JSON string. */
void put_escaped(FILE *out, const char *text, report_format format);
