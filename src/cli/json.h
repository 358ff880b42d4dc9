/* The JSON Lines report. Fields may be added, and are never removed. */
#ifndef CLI_JSON_H
#define CLI_JSON_H

#include "cli/verdict.h"

void put_json_verdict(console *out, const verdict *checked);

void put_json_trouble(console *out, const char *name, const sudokuval_record *record);

#endif
