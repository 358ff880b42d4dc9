/* Makes the template of a record. */
#pragma once

#include "read/fast/template.h"

/* Returns false if records like the sample cannot be told by their bytes. */
bool sudokuval_make_template(record_template *made, const record_sample *sample);
