/* Cells, as every layout gathers them. */
#ifndef SUDOKUVAL_BOARD_CELLS_H
#define SUDOKUVAL_BOARD_CELLS_H

#include "core/inline.h"
#include "read/board/near.h"
#include "read/text/line.h"

/* A cell's symbol is its character, or one of these. */
enum {
    SYMBOL_NOTHING = ' ',
    SYMBOL_NULL = 'n',
    SYMBOL_MINUS_ONE = 'm',
    SYMBOL_BAD = '!'
};

typedef struct {
    size_t count; /* of all that were added; only the first PAIR_CELLS are kept */
    size_t bad;   /* how many of them are not cells */
    snippet first_bad;
    char symbols[PAIR_CELLS];
    sudokuval_place places[PAIR_CELLS];
} cell_list;

static inline void clear_cells(cell_list *cells) {
    cells->count = 0;
    cells->bad = 0;
}

static inline size_t good_cells(const cell_list *cells) {
    return cells->count - cells->bad;
}

static inline bool mostly_cells(const cell_list *cells) {
    return cells->bad < good_cells(cells);
}

static inline bool is_sound_row(const cell_list *cells) {
    return cells->count == 9 && cells->bad == 0;
}

/* The caller counts a SYMBOL_BAD. */
ALWAYS_INLINE void add_cell(cell_list *cells, char symbol, sudokuval_place place) {
    if (cells->count < PAIR_CELLS) {
        cells->symbols[cells->count] = symbol;
        cells->places[cells->count] = place;
    }
    cells->count++;
}

/* Without its quotes, if it has a pair. */
static inline span unquoted(span token) {
    if (length_of(token) >= 2 && in_class(*token.start, QUOTE) && token.end[-1] == *token.start) {
        return trimmed((span){token.start + 1, token.end - 1}, SPACE);
    }
    return token;
}

/* What a token between separators stands for. */
char sudokuval_symbol_of(span token);

/* Adds a token as one cell. */
void sudokuval_add_token(cell_list *cells, const line *from, span token);

/* Adds each character as a cell. */
void sudokuval_add_chars(cell_list *cells, const line *from, span chars);

/* How many separate cells stand in runs of at least `least`. Nothing between two separators is a
 * cell too, but makes no run on its own. A bracket ends a run, unless it highlights one cell. */
size_t sudokuval_cells_in_runs(span text, size_t least);

#endif
