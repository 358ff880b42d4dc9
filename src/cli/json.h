/* The JSON Lines report. Fields may be added, and are never removed. */
#pragma once

#include "cli/verdict.h"

void put_json_verdict(const verdict *checked);
void put_json_trouble(const char *name, const sudokuval_record *record);
