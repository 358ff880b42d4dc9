/* The JSON Lines report. Fields may be added, and are never removed. */
#pragma once

#include "cli/explain.h"

void put_json_verdict(const verdict *checked, const explanation *found);

void put_json_trouble(const char *name, const sudokuval_record *record);
