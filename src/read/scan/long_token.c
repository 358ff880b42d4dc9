#include "read/scan/long_token.h"

/* Cells of a board with pluses, which may be damaged. Fewer are a sum, and more take long to count.
 */
static const size_t FEWEST_WITH_PLUSES = SUDOKUVAL_CELLS / 2;
static const size_t MOST_WITH_PLUSES = (size_t)2 * SUDOKUVAL_CELLS;

static const size_t NEARLY_A_BOARD = 72; /* a shorter token with a word in it is a path or a name */

/* The cells of a board in a stretch, if a name or punctuation is stuck to them; or else no text. */
static span find_board(span text, bool is_among_text) {
    size_t to = 0;
    for (size_t from = 0; from + NEARLY_A_BOARD < text.size; from = to + 1) {
        to = from;
        while (is_cell(char_at(text, to))) {
            to++;
        }
        span cells = slice(text, from, to);
        if (cells.size == SUDOKUVAL_CELLS + 1 && to < text.size && last_of(cells) == '.') {
            cells.size--; /* the dot of a file's extension */
        }

        const span digits = trim(cells, ".?*_-");
        if (digits.size == SUDOKUVAL_CELLS && is_only(digits, DIGITS) &&
            (is_among_text || starts_with(cells, "**"))) {
            return digits;
        }
        const bool has_name = cells.size > NEARLY_A_BOARD && text.size >= cells.size + CLOSE_COUNT;
        if (has_name || without_bold(cells).size == SUDOKUVAL_CELLS) {
            return without_bold(cells);
        }
    }
    return head_of(text, 0);
}

span sudokuval_find_board_with_pluses(span line, size_t offset) {
    const span rest = span_from(line, offset);
    size_t size = 0;
    size_t cells = 0;
    for (; cells < MOST_WITH_PLUSES; cells++) {
        if (has_at(rest, size, "+") && is_digit(char_at(rest, size + 1))) {
            size++;
        }
        if (!is_cell(char_at(rest, size))) {
            break;
        }
        size++;
    }

    const span before = head_of(line, offset);
    const bool is_inside = ends_with(before, "+") && is_cell(char_before(before, offset - 1));
    const bool may_be_board =
        cells >= FEWEST_WITH_PLUSES && size > cells && !has_at(rest, size, DIGITS ".+");
    if (may_be_board && !is_inside) {
        return head_of(rest, size);
    }
    return head_of(rest, 0);
}

/* The start of a board, as a log quotes it: 530070000600195000098000060800... */
static bool is_elided(span text) {
    const size_t dots = strlen("...");
    return text.size + dots < SUDOKUVAL_CELLS && ends_with(text, "...") &&
           count_of(text, ".") == dots;
}

static bool is_long_run_of_cells(stretch it) {
    const size_t size = it.text.size;
    if (size == SUDOKUVAL_CELLS && !it.has_word && it.letters < size) {
        return true; /* a letter may be its empty mark */
    }
    const bool is_name = it.has_word && size < NEARLY_A_BOARD;
    return it.letters * CELLS_PER_SLIP <= size && !is_name && !is_elided(it.text);
}

token sudokuval_token_of_long(span line, stretch read) {
    const span board = find_board(read.text, read.text.size < line.size);
    if (board.size > 0) {
        return token_at(TOKEN_LONG, line, board);
    }
    return token_at(is_long_run_of_cells(read) ? TOKEN_LONG : TOKEN_WORD, line, read.text);
}
