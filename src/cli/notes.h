/* What explain() found, in words. */
#pragma once

#include "cli/text.h"

/* Whether the notes would only name the two cells of the conflict again. */
bool notes_add_nothing(const verdict *checked);

void put_notes(const style *look, const verdict *checked);
