/* Tokens that are long enough to be a board, or most of one. */
#pragma once

#include "read/scan/stretch.h"

/* For a stretch of the line that has LONG_TOKEN characters or more. */
token sudokuval_token_of_long(span line, stretch read);

/* About 81 cells with a + before some digits, as HoDoKu marks placed ones; or else no text. */
span sudokuval_find_board_with_pluses(span line, size_t offset);
