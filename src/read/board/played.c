#include "read/board/played.h"

enum {
    FEWEST_BARS = 200 /* more than a pair has, with one around each cell */
};

/* The notes are - or a list in version 1, and a bitmask later. Version 2 may double their bar. */
static bool has_played_form(span notes, span editable) {
    return only(notes, CELL | COMMA) && (equals(editable, "0") || equals(editable, "1"));
}

bool sudokuval_split_played(const line *from, cell_list *cells) {
    span rest = from->text;
    if (!(from->present & BAR) || (from->present & LETTER) || length_of(rest) < FEWEST_BARS ||
        count_of(rest, BAR) < FEWEST_BARS) {
        return false;
    }
    clear_cells(cells);
    for (span value; next_token(&rest, BAR, &value);) {
        span notes;
        span editable;
        next_token(&rest, BAR, &notes);
        next_token(&rest, BAR, &editable);
        sudokuval_add_token(cells, from,
                            has_played_form(notes, editable) ? value
                                                             : (span){value.start, editable.end});
    }
    return true;
}
