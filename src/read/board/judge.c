/* A cell is a digit from 1 to 9 or an empty mark, and a board keeps to one mark. */
#include "read/board/judge.h"

#include "core/block.h"
#include "read/board/refuse.h"

typedef enum {
    FILLED,
    DOT_OR_ZERO,
    UNDERSCORE,
    DASH,
    SMALL_X,
    CAPITAL_X,
    STAR,
    QUESTION_MARK,
    NOTHING,
    NULL_WORD,
    MINUS_ONE,
    MARK_COUNT
} mark;

static mark mark_of(char symbol) {
    static const uint8_t marks[128] = {
        ['.'] = DOT_OR_ZERO,
        ['0'] = DOT_OR_ZERO,
        ['_'] = UNDERSCORE,
        ['-'] = DASH,
        ['x'] = SMALL_X,
        ['X'] = CAPITAL_X,
        ['*'] = STAR,
        ['?'] = QUESTION_MARK,
        [SYMBOL_NOTHING] = NOTHING,
        [SYMBOL_NULL] = NULL_WORD,
        [SYMBOL_MINUS_ONE] = MINUS_ONE,
    };
    return (mark)marks[(unsigned char)symbol];
}

bool sudokuval_is_bare_board(span text) {
    if (length_of(text) != SUDOKUVAL_CELLS) {
        return false;
    }
    block others = {0};
    UNROLLED for (size_t i = 0; i < BOARD_BLOCKS; i++) {
        others |= ~are_bare_cells(load_block(text.start + board_block(i)));
    }
    return is_zero(others);
}

void sudokuval_take_bare_board(found_board *into, const char *cells, sudokuval_place place) {
    begin_board(into, place);
    into->packed = true;
    copy_cells(into->board.cells, cells);
}

static quotation name_of(char symbol) {
    switch (symbol) {
    case SYMBOL_NOTHING:
        return (quotation){"a blank"};
    case SYMBOL_NULL:
        return (quotation){"null"};
    case SYMBOL_MINUS_ONE:
        return (quotation){"-1"};
    default:
        return (quotation){{'\'', symbol, '\''}};
    }
}

/* The commonest mark is taken for the board's own, and the first other one for the typo. */
static void check_marks(found_board *into, const char *symbols, const sudokuval_place *places) {
    int uses[MARK_COUNT] = {0};
    char usual = '1';
    for (int cell = 0; cell < SUDOKUVAL_CELLS; cell++) {
        const mark used = mark_of(symbols[cell]);
        if (used != FILLED && ++uses[used] > uses[mark_of(usual)]) {
            usual = symbols[cell];
        }
    }
    const bool from_zero =
        uses[NULL_WORD] + uses[MINUS_ONE] > 0 && memchr(symbols, '0', SUDOKUVAL_CELLS);
    for (int cell = 0; cell < SUDOKUVAL_CELLS; cell++) {
        if (mark_of(symbols[cell]) != FILLED && mark_of(symbols[cell]) != mark_of(usual)) {
            sudokuval_fault(into, places[cell], "mixed-marks",
                            "r%dc%d is %s, but this board marks empty cells with %s; %s",
                            cell / 9 + 1, cell % 9 + 1, name_of(symbols[cell]).text,
                            name_of(usual).text,
                            from_zero ? "its digits may count from 0: if so, add 1 to each"
                                      : "use one mark throughout");
            return;
        }
    }
}

void sudokuval_judge(found_board *into, const cell_list *cells, size_t first) {
    if (into->trouble) {
        return;
    }
    const char *symbols = cells->symbols + first;
    const sudokuval_place *places = cells->places + first;
    into->place = places[0];
    const char *bad = cells->bad ? memchr(symbols, SYMBOL_BAD, SUDOKUVAL_CELLS) : NULL;
    if (bad) {
        const int cell = (int)(bad - symbols);
        sudokuval_refuse_cell(into, places[cell], cell, &cells->first_bad);
        return;
    }
    /* Dots and zeros may mix, so only a board with another mark needs a closer look. */
    if (!sudokuval_is_bare_board((span){symbols, symbols + SUDOKUVAL_CELLS})) {
        check_marks(into, symbols, places);
    }
    copy_cells(into->board.cells, symbols);
    memcpy(into->places, places, sizeof into->places);
}

void sudokuval_judge_field(found_board *into, const line *from, span field) {
    if (sudokuval_is_bare_board(field)) {
        sudokuval_take_bare_board(into, field.start, place_of(from, field.start));
        return;
    }
    begin_board(into, place_of(from, field.start));
    if (length_of(field) != SUDOKUVAL_CELLS) {
        sudokuval_refuse_field(into, from, field);
        return;
    }
    cell_list cells;
    clear_cells(&cells);
    sudokuval_add_chars(&cells, from, field);
    sudokuval_judge(into, &cells, 0);
}
