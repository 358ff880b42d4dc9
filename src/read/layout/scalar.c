#include "read/layout/scalar.h"

#include "read/board/judge.h"

enum {
    LONGEST_ELEMENT = 400 /* no longer string is a row, or a fragment of a board */
};
_Static_assert((int)LONGEST_ELEMENT < (int)CHECKPOINT_GAP, "an element needs one checkpoint");

/* Judges a string or a word whose bytes are not its text, and puts its cells' places right. */
static value judge_decoded(const excerpt *text, bool quoted, cell_list *cells) {
    char decoded[LONGEST_ELEMENT];
    checkpoint first;
    piece inside;
    sudokuval_open_piece(&inside, text, &(workspace){decoded, sizeof decoded, &first});
    const line folded =
        sudokuval_make_line(inside.text, classes_in(inside.text), (sudokuval_place){1, 1}, NULL);
    clear_cells(cells);
    value judged = sudokuval_judge_scalar(&folded, quoted, cells);
    sudokuval_place_outside(&inside, &judged.place, 1);
    judged.text = text->bytes;
    sudokuval_place_outside(&inside, cells->places, cells->count < 9 ? cells->count : 9);
    return judged;
}

value sudokuval_judge_token(const excerpt *text, const bracket_token *scalar, cell_list *cells) {
    const bool quoted = scalar->kind == TOKEN_STRING;
    if (length_of(text->bytes) > LONGEST_ELEMENT || sudokuval_is_bare_board(text->bytes)) {
        return (value){VALUE_OTHER, text->place, .text = text->bytes};
    }
    if (scalar->present & (UNFOLDED | ESCAPE)) {
        return judge_decoded(text, quoted, cells);
    }
    const line plain = sudokuval_make_line(text->bytes, classes_in(text->bytes), text->place, NULL);
    return sudokuval_judge_scalar(&plain, quoted, cells);
}
