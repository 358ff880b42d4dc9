/* Text from outside, such as a file's name, written so that it stays text. */
#ifndef CLI_ESCAPE_H
#define CLI_ESCAPE_H

#include "cli/console.h"

/* Writes unsafe bytes as \xNN. */
void put_escaped(console *out, const char *text);

/* Writes a JSON string, quotes included. */
void put_json_string(console *out, const char *text);

#endif
