/* XML is scanned as text, but it must not be cut short, nor a game of OpenSudoku lack its board. */
#pragma once

#include "read/container/workspace.h"

typedef struct {
    uint64_t first_line; /* of the document that is open; otherwise 0 */
    char end_tag[32];    /* the start of the tag that closes it, once that is known */
} xml_state;

/* Returns whether the line is markup. */
bool sudokuval_follow_xml(xml_state *xml, workspace *work, span line, bool has_board);

/* At the end of the input, for a document that is still open. */
void sudokuval_report_open_xml(const xml_state *xml, findings *found);
