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
    if (!words->are_any || holds_any(gap, ",;{/") || ends_with(gap, "<")) {
        words->last_clause = word.offset;
    }
    words->to = word.offset + word.size;
    words->are_any = true;
}

static span words_between(const line_scan *scan, size_t from, size_t to) {
    if (!scan->words.are_any) {
        return span_of("");
    }
    return slice(scan->line->text, from, to);
}

span sudokuval_all_words(const line_scan *scan) {
    return words_between(scan, scan->words.from, scan->words.to);
}

span sudokuval_last_clause(const line_scan *scan) {
    return words_between(scan, scan->words.last_clause, scan->words.to);
}

span sudokuval_after_words(const line_scan *scan) {
    return words_between(scan, scan->words.to, scan->line->text.size);
}

name_role sudokuval_take_label(line_scan *scan, bool is_first_row) {
    title_state *title = &scan->scanner->title;
    const worded_line text = {scan->line->text, sudokuval_last_clause(scan),
                              sudokuval_after_words(scan)};
    const name_role label = sudokuval_label_of(title, text);
    if (is_first_row) {
        sudokuval_read_title(title, text);
    } else {
        use_title(title, label);
    }

    scan->words.are_any = false;
    raise_kind(&scan->result, LINE_CELLS);
    return label;
}

void sudokuval_take_title(line_scan *scan) {
    const worded_line text = {scan->line->text, sudokuval_all_words(scan),
                              sudokuval_after_words(scan)};
    sudokuval_read_text(&scan->scanner->title, text);
}
