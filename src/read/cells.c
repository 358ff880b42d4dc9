/* A cell is a digit from 1 to 9 or an empty mark, and a board keeps to one mark. */
#include "read/cells.h"

#include "read/refuse.h"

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
    MARK_COUNT
} mark;

static const uint8_t marks[256] = {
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
};

static mark mark_of(char symbol) {
    return (mark)marks[(unsigned char)symbol];
}

/* 5. and 5.0, and 5.000e+00 as numpy saves it. */
static bool is_whole_float(span token) {
    if (!is(token.start[0], DIGIT) || token.start[1] != '.') {
        return false;
    }
    token.start += 2;
    while (token.start < token.end && *token.start == '0') {
        token.start++;
    }
    return length_of(token) == 0 || equals(token, "e+00");
}

char sudokuval_symbol_of(span token) {
    static const char *const null_words[] = {"null", "None", "nil", "NaN", "nan"};
    if (length_of(token) == 0) {
        return SYMBOL_NOTHING;
    }
    if (length_of(token) == 1 ? is(*token.start, CELL) : is_whole_float(token)) {
        return *token.start;
    }
    for (size_t i = 0; i < sizeof null_words / sizeof *null_words; i++) {
        if (equals(token, null_words[i])) {
            return SYMBOL_NULL;
        }
    }
    return SYMBOL_BAD;
}

static void add_cell(cell_list *cells, char symbol, const line *from, span token) {
    quote text;
    if (symbol == SYMBOL_BAD && cells->bad == 0) {
        text = sudokuval_quote(from, token);
    }
    add_symbol(cells, symbol, place_of(from, token.start), &text);
}

void sudokuval_add_token(cell_list *cells, const line *from, span token) {

    token = unquoted(token);
    add_cell(cells, sudokuval_symbol_of(token), from, token);
}

bool sudokuval_is_bare_board(span text) {
    if (length_of(text) != SUDOKUVAL_CELLS) {
        return false;
    }
    uint8_t others = 0;
    for (int cell = 0; cell < SUDOKUVAL_CELLS; cell++) {
        others |= (uint8_t)(((uint8_t)(text.start[cell] - '0') > 9) & (text.start[cell] != '.'));
    }
    return !others;
}

void sudokuval_add_chars(cell_list *cells, const line *from, span chars) {
    const size_t length = length_of(chars);
    if (cells->count + length > PAIR_CELLS ||
        !(sudokuval_is_bare_board(chars) || only(chars, CELL))) {
        for (const char *at = chars.start; at < chars.end; at++) {
            add_cell(cells, (char)(is(*at, CELL) ? *at : SYMBOL_BAD), from, (span){at, at + 1});
        }
        return;
    }
    /* The same in bulk. */
    const sudokuval_place first = place_of(from, chars.start);
    sudokuval_place *places = cells->places + cells->count;
    for (size_t i = 0; i < length; i++) {
        places[i] = (sudokuval_place){first.line, first.column + i};
    }
    memcpy(cells->symbols + cells->count, chars.start, length);
    cells->count += length;
}

static quote name_of(char symbol) {
    switch (symbol) {
    case SYMBOL_NOTHING:
        return (quote){"a blank"};
    case SYMBOL_NULL:
        return (quote){"null"};
    default:
        return (quote){{'\'', symbol, '\''}};
    }
}

/* The commonest mark is taken for the board's own, and the first other one for the typo. */
static void fault_marks(entry *into, const char *symbols, const sudokuval_place *places) {
    int uses[MARK_COUNT] = {0};
    char usual = '1';
    for (int cell = 0; cell < SUDOKUVAL_CELLS; cell++) {
        const mark used = mark_of(symbols[cell]);
        if (used != FILLED && ++uses[used] > uses[mark_of(usual)]) {
            usual = symbols[cell];
        }
    }
    int odd = 0;
    while (mark_of(symbols[odd]) == FILLED || mark_of(symbols[odd]) == mark_of(usual)) {
        odd++;
    }
    const bool from_zero = uses[NULL_WORD] > 0 && memchr(symbols, '0', SUDOKUVAL_CELLS);
    sudokuval_fault(into, places[odd], "mixed-marks",
                    "r%dc%d is %s, but this board marks empty cells with %s; %s", odd / 9 + 1,
                    odd % 9 + 1, name_of(symbols[odd]).text, name_of(usual).text,
                    from_zero
                        ? "with both 0 and null, digits may count from 0: if so, add 1 to each"
                        : "use one mark throughout");
}

void sudokuval_judge(entry *into, bool as_solution, const cell_list *cells, size_t first) {
    if (into->record.trouble) {
        return;
    }
    const char *symbols = cells->symbols + first;
    const sudokuval_place *places = cells->places + first;
    if (!as_solution) {
        into->record.place = places[0];
    }
    const char *bad = cells->bad ? memchr(symbols, SYMBOL_BAD, SUDOKUVAL_CELLS) : NULL;
    if (bad) {
        const int cell = (int)(bad - symbols);
        sudokuval_refuse_cell(into, places[cell], cell, &cells->first_bad);
        return;
    }

    sudokuval_board board;
    uint8_t rare_marks = 0;
    for (int cell = 0; cell < SUDOKUVAL_CELLS; cell++) {
        const bool filled = symbols[cell] >= '1' && symbols[cell] <= '9';
        board.cells[cell] = (char)(filled ? symbols[cell] : '.');
        rare_marks |= (uint8_t)(symbols[cell] < '.' || symbols[cell] > '9');
    }
    /* Dots and zeros may mix, so only a board with another mark needs a closer look. */
    unsigned used = 0;
    for (int cell = 0; rare_marks && cell < SUDOKUVAL_CELLS; cell++) {
        used |= 1U << mark_of(symbols[cell]);
    }
    used &= ~(1U << FILLED);
    if (used & (used - 1)) {
        fault_marks(into, symbols, places);
        return;
    }

    memcpy(into->places[as_solution], places, sizeof into->places[0]);
    if (as_solution) {
        into->record.solution = board;
    } else {
        into->record.board = board;
    }
}
