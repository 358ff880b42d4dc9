/* A board as one field of a line, among any others: an id before it, a rating after.
 *
 * - Fields part at white space, , ; : | # and quotes.
 * - A long field of mostly cells is meant as a board, and is damage unless it is one.
 * - So is a board in pieces beside it, as when a spreadsheet groups the digits: 612,548,379,...
 * - Two on a line are a pair, and more are an error. A comment after a board holds none. */
#include "read/oneline.h"

#include "read/looks.h"
#include "read/reader.h"
#include "read/refuse.h"

bool sudokuval_is_board_field(span field) {
    const size_t length = length_of(field);
    if (length <= LONGEST_PLAIN_FIELD) {
        return sudokuval_is_spreadsheet_number(field);
    }
    if (only(field, RULE)) {
        return length == SUDOKUVAL_CELLS && only(field, CELL);
    }
    return 10 * count_of(field, CELL) >= 9 * length;
}

/* Where the comment after a board starts. In columns, # is more likely part of a name. */
static const char *comment_in(span rest) {
    const char *comment = sudokuval_find_comment(rest);
    return holds((span){rest.start, comment + (comment < rest.end)}, PARTS_COLUMNS) ? rest.end
                                                                                    : comment;
}

/* Fields of one, three or nine cells each, and enough of them for most of a board. */
static span find_pieces(span text) {
    span run = {text.start, text.start};
    size_t width = 0;
    size_t cells = 0;
    for (span field; next_token(&text, PARTS_FIELDS, &field);) {
        const size_t length = only(field, CELL) ? length_of(field) : 0;
        if (length != width && cells >= PIECES_OF_A_BOARD) {
            break;
        }
        if (length != width) {
            run.start = field.start;
            width = length;
            cells = 0;
        }
        run.end = field.end;
        cells += width == 1 || width == 3 || width == 9 ? width : 0;
    }
    return cells >= PIECES_OF_A_BOARD ? run : (span){NULL, NULL};
}

static void add_field(line_boards *found, span field) {
    if (found->count < 3) {
        found->fields[found->count] = field;
    }
    found->count++;
}

line_boards sudokuval_find_boards(span text) {
    if (sudokuval_is_bare_board(text)) {
        return (line_boards){.count = 1, .fields = {text}};
    }
    line_boards found = {0};
    for (span rest = text, field; next_token(&rest, PARTS_FIELDS, &field);) {
        if (sudokuval_is_board_field(field)) {
            add_field(&found, field);
            text.end = rest.end = found.count == 1 ? comment_in(rest) : rest.end;
        }
    }
    if (found.count == 1 && length_of(text) >= length_of(found.fields[0]) + PIECES_OF_A_BOARD) {
        const span pieces = find_pieces(text);
        if (pieces.start) {
            add_field(&found, pieces);
        }
    }
    return found;
}

void sudokuval_judge_field(entry *into, bool as_solution, const line *from, span field) {
    if (length_of(field) != SUDOKUVAL_CELLS) {
        sudokuval_refuse_field(into, from, field);
        return;
    }
    cell_list cells;
    clear_cells(&cells);
    sudokuval_add_chars(&cells, from, field);
    sudokuval_judge(into, as_solution, &cells, 0);
}

void sudokuval_emit_boards(sudokuval_reader *reader, const line *from, const line_boards *boards,
                           bool solution_first) {
    entry *added = sudokuval_emit(reader, boards->count == 1 ? SUDOKUVAL_BOARD : SUDOKUVAL_PAIR);
    if (boards->count > 2) {
        sudokuval_fault(added, place_of(from, boards->fields[2].start), "too-many-boards",
                        "line has %zu boards, expected one, or a puzzle and its solution; pick "
                        "the columns with cut",
                        boards->count);
        return;
    }
    for (size_t i = 0; i < boards->count; i++) {
        sudokuval_judge_field(added, (i == 1) != solution_first, from, boards->fields[i]);
    }
    reader->line_boards = boards->count;
}
