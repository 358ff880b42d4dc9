#include "read/board/prose.h"

#include "read/board/cells.h"
#include "read/board/labels.h"

enum {
    PROSE_WORDS = 3
};

/* NA and its like are cells, not words. */
static bool has_words(span text, size_t least) {
    size_t words = 0;
    for (span token; words < least && next_token(&text, FIELD_SEPARATORS, &token);) {
        words += has_word(token) && sudokuval_symbol_of(token) == SYMBOL_BAD;
    }
    return words == least;
}

bool sudokuval_is_plain_prose(span text) {
    size_t since_letter = 0;
    size_t like_nulls = 0; /* words that start as NA, null and undefined do */
    for (const char *at = text.start; at < text.end; at++) {
        const classes set = classes_of(*at);
        const char letter = lower_case(*at);
        like_nulls +=
            (letter == 'n' || letter == 'u') && at > text.start && !in_class(at[-1], LETTER);
        const size_t counts = (set & (CELL | COLUMN_SEPARATORS | BAR)) != 0;
        since_letter = (set & (LETTER | CELL)) == LETTER ? 0 : since_letter + counts;
        if (since_letter == NARROWEST_ROW || (set & PLUS)) {
            return false;
        }
    }
    return has_words(text, PROSE_WORDS) &&
           (like_nulls < NEAR_ROWS || sudokuval_cells_in_runs(text, NARROWEST_ROW) == 0);
}

bool sudokuval_is_short_title(const line *text) {
    return !(text->present & ~(classes)(LETTER | DIGIT | CELL | SPACE | RULE | COLON | DOT)) &&
           length_of(text->text) < NEAR_CELLS && holds(text->text, SPACE | COLON) &&
           count_of(text->text, CELL) < NARROWEST_ROW && has_words(text->text, 1);
}

bool sudokuval_lists_column(span text) {
    label name;
    take_all(&text, RULE);
    return sudokuval_take_label(&text, &name) && name.of_column &&
           !sudokuval_has_room_for(text, NEAR_CELLS);
}
