#include "read/scan/words.h"

void sudokuval_add_word(line_scan *scan, token word) {
    line_words *words = &scan->words;
    const span gap = slice(scan->line->text, words->are_any ? words->to : 0, word.offset);
    scan->result.has_words = true;
    if (ends_with(gap, "</")) { /* a tag's name ends with the tag */
        words->are_any = false;
        return;
    }

    if (!words->are_any) {
        words->from = word.offset;
    }
    if (!words->are_any || holds_any(gap, ",;{<")) {
        words->last_clause = word.offset;
    }
    words->to = word.offset + word.size;
    words->are_any = true;
}

static span while_words(const line_scan *scan, size_t from, size_t to) {
    if (!scan->words.are_any) {
        return span_of("");
    }
    return slice(scan->line->text, from, to);
}

span sudokuval_all_words(const line_scan *scan) {
    return while_words(scan, scan->words.from, scan->words.to);
}

span sudokuval_last_clause(const line_scan *scan) {
    return while_words(scan, scan->words.last_clause, scan->words.to);
}

span sudokuval_after_words(const line_scan *scan) {
    return while_words(scan, scan->words.to, scan->line->text.size);
}

name_role sudokuval_take_label(line_scan *scan, bool is_first_row) {
    const span words = sudokuval_last_clause(scan);
    const span rest = sudokuval_after_words(scan);
    const name_role own = sudokuval_role_of_words(words, rest);
    const name_role title = scan->scanner->title;

    scan->scanner->title = ROLE_NONE;
    if (is_first_row) {
        scan->scanner->title = sudokuval_role_of_title(words, rest, title);
    }
    scan->words.are_any = false;
    raise_kind(&scan->result, LINE_CELLS);
    if (own == ROLE_NONE) {
        return title;
    }
    return sudokuval_role_within(title, own);
}

void sudokuval_take_title(line_scan *scan) {
    board_scanner *scanner = scan->scanner;
    scanner->title = sudokuval_role_of_title(sudokuval_all_words(scan), sudokuval_after_words(scan),
                                             scanner->title);
}
