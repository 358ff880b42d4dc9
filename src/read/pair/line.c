#include "read/pair/pair.h"

/* Boards with no bracket between them are a record, unless they are the items of a list. What is
 * left of a line is one too. */
bool sudokuval_pair_line(findings *found, size_t first, const line_facts *line) {
    const bool has_inner_lists = holds(line->text, "[[") || holds(line->text, "],");
    bool is_row = false;
    bool is_one_record = !starts_with(line->text, "<") && !line->is_in_brackets;
    for (size_t from = first, to = first; from < found->list.count; from = to) {
        const finding *it = &found->list.at[from];
        size_t boards = 0;
        while (to < found->list.count && found->list.at[to].brackets == it->brackets) {
            boards += gets_verdict(&found->list.at[to++]);
        }
        const bool is_list =
            it->bracket ? it->bracket == '[' && !has_inner_lists : line->is_in_brackets;
        is_row =
            !it->bracket && !is_list && (boards <= 2 || !line->has_words) && !line->has_line_ends;
        is_one_record &= boards <= 1;
        sudokuval_pair_record(found, from, is_list ? from : to, is_row);
    }
    sudokuval_pair_record(found, first, is_one_record ? found->list.count : first, false);
    return is_row;
}

bool sudokuval_lacks_board(row_shape *last_row, findings *found, span line, sudokuval_place place,
                           finding *last) {
    const row_shape above = *last_row;
    const bool is_paired = last && !is_unpaired(last);
    const bool is_pair = is_paired && is_whole(last) && last->setting != AMONG_WORDS;
    const bool may_be_table = above.boards == 2 || (last && line.size > SUDOKUVAL_CELLS);
    const row_shape row = {(size_t)(last && !is_paired) + 2 * (size_t)is_pair,
                           may_be_table ? count_of(line, ",;\t") : 0};
    const bool is_alike = row.separators > 0 && row.separators == above.separators;
    /* BOARD:0, as solvers write when there is not just one solution. */
    const bool ends_in_count =
        is_digit(last_of(line)) && is_one_of(char_before(line, line.size - 1), ": ");
    const bool is_row = is_alike || (last && !ends_in_count);
    const bool lacks_board = above.boards == 2 && is_row && !is_paired;
    if (!lacks_board) {
        *last_row = row;
    }
    if (lacks_board && (!last || is_board(last))) {
        if (!last) {
            last = sudokuval_add_finding(found, FOUND_LOSS, place);
        }
        last->pair.fault =
            sudokuval_fault(found, TROUBLE_MISSING_BOARD, place,
                            "this line lacks a board of a pair; add a header to use --fields");
        return true;
    }
    if (above.boards == 1 && is_pair && is_alike) {
        sudokuval_add_trouble(found, FOUND_ERROR, TROUBLE_MISSING_BOARD,
                              (sudokuval_place){place.line - 1, 1},
                              "this line lacks a board of a pair, as the next has two");
    }
    return false;
}
