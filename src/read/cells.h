/* Cells, as every layout gathers them, and the one judge of whether 81 of them are a board. */
#ifndef SUDOKUVAL_CELLS_H
#define SUDOKUVAL_CELLS_H

#include "read/entry.h"
#include "read/line.h"

/* A cell's symbol is its character, or one of these. */
enum {
    SYMBOL_NOTHING = ' ',
    SYMBOL_NULL = 'n',
    SYMBOL_BAD = '!'
};

enum {
    PAIR_CELLS = 2 * SUDOKUVAL_CELLS
};

typedef struct {
    size_t count; /* of all that were added; only the first PAIR_CELLS are kept */
    size_t bad;   /* how many of them are not cells */
    quote first_bad;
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
    return 2 * cells->bad < cells->count;
}

/* Leaves the count of bad cells alone. */
static inline void append_symbol(cell_list *cells, char symbol, sudokuval_place place) {
    if (cells->count < PAIR_CELLS) {
        cells->symbols[cells->count] = symbol;
        cells->places[cells->count] = place;
    }
    cells->count++;
}

/* `text` is read only for the first bad symbol. */
static inline void add_symbol(cell_list *cells, char symbol, sudokuval_place place,
                              const quote *text) {
    if (symbol == SYMBOL_BAD && cells->bad++ == 0) {
        cells->first_bad = *text;
    }
    append_symbol(cells, symbol, place);
}

/* Without its quotes, if it has a pair. */
static inline span unquoted(span token) {
    if (length_of(token) >= 2 && is(*token.start, QUOTE) && token.end[-1] == *token.start) {
        return trimmed((span){token.start + 1, token.end - 1}, SPACE);
    }
    return token;
}

/* What a token between separators stands for. */
char sudokuval_symbol_of(span token);

/* Adds a token as one cell. */
void sudokuval_add_token(cell_list *cells, const line *from, span token);

/* Just 81 digits and dots: the commonest input, told quickly so that it can skip slower scans. */
bool sudokuval_is_bare_board(span text);

/* Adds each character as a cell. */
void sudokuval_add_chars(cell_list *cells, const line *from, span chars);

/* Makes the 81 cells from `first` on the entry's board or solution, or faults the entry. */
void sudokuval_judge(entry *into, bool as_solution, const cell_list *cells, size_t first);

#endif
