#include "read/board/classify.h"

#include "read/board/judge.h"
#include "read/board/played.h"
#include "read/board/refuse.h"
#include "read/board/scan.h"

enum {
    LONGEST_ROW_LINE = 400,  /* nine cells as numpy saves them, with a label and a note */
    MOST_DIGITS_IN_CODE = 6, /* a statement with more may be a row with markup between its cells */
    FEWEST_CELLS_IN_GRID = 4 /* inside a grid, fewer digits are a count that starts the next */
};

bool sudokuval_is_directive(span text) {
    text.start = skip(text, BLANK);
    const span rest = {skip(text, QUOTE), text.end};
    if (starts_with(text, "```")) {
        return length_of(rest) < NEAR_CELLS && !holds(rest, QUOTE) &&
               count_of(rest, CELL) < NARROWEST_ROW;
    }
    return starts_with(rest, "sep=") &&
           only((span){rest.start + 4, text.end}, CELL_SEPARATORS | QUOTE);
}

/* The top or bottom of a frame with round corners: .-----.-----. */
static bool is_rounded_rule(span text) {
    const char corner = *text.start;
    if ((corner != '.' && corner != '\'') || text.end[-1] != corner) {
        return false;
    }
    for (span rest = text; !is_empty(rest); take_all(&rest, RULE)) {
        if (*rest.start++ != corner || (!is_empty(rest) && *rest.start == corner)) {
            return false;
        }
    }
    return !is_whole_count(length_of(text));
}

/* Among rows that are strings or quoted with >. It needs a crossing, since "---------" may be one
 * of them. */
static bool is_quoted_rule(const line *text) {
    span rest = text->text;
    take_one_of(&rest, ">");
    return only(rest, RULE | QUOTE | COMMA | ESCAPE) && sudokuval_search_for(text->text, "--+-");
}

bool sudokuval_is_rule(const line *text) {
    if ((text->present & DIGIT) || !(text->present & RULE) || is_empty_row(text->text)) {
        return false;
    }
    if (!only(text->text, RULE)) {
        return is_quoted_rule(text) ||
               (is_rounded_rule(text->text) && sudokuval_search_for(text->text, "--"));
    }
    if (sudokuval_search_for(text->text, "--")) {
        return true;
    }
    cell_list cells;
    sudokuval_split(text, &cells);
    return cells.bad > 0 || !is_whole_count(cells.count);
}

/* 16x16 boards and their rows are written with capital letters, which are then no words. */
static bool is_lettered_16x16(span text) {
    const size_t length = length_of(text);
    if (length != 16 && length != 256) {
        return false;
    }
    while (take_one_of(&text, "ABCDEFGHIJKLMNOP") || !is_empty(take_all(&text, CELL))) {
    }
    return is_empty(text);
}

static bool holds_row(span text) {
    for (span field; next_token(&text, FIELD_SEPARATORS, &field);) {
        if (length_of(field) == 9 && only(field, CELL) && !only(field, RULE)) {
            return true;
        }
    }
    return false;
}

/* Nine fields or so, of which eight are cells and some are written. */
static bool is_row_with_slip(const cell_list *cells) {
    bool written = false;
    for (size_t i = 0; i < cells->count && i < WIDEST_ROW; i++) {
        written =
            written || (cells->symbols[i] != SYMBOL_NOTHING && cells->symbols[i] != SYMBOL_BAD);
    }
    return written && cells->count <= 10 && good_cells(cells) >= ROW_RUN;
}

size_t sudokuval_cells_in_rows(span text) {
    return sudokuval_cells_in_runs(text, NARROWEST_ROW) + 9 * sudokuval_count_packed_rows(text);
}

/* Empty marks, packed or parted, or a row of them with a slip. */
static bool is_empty_marks(const line *text, const split_line *split) {
    const bool like_row = good_cells(&split->cells) >= NARROWEST_ROW && split->cells.bad <= 1 &&
                          ((text->present & DOT) || is_fixed(split->used));
    return like_row ||
           ((text->present & CELL) && only(text->text, CELL | SPACE | COLUMN_SEPARATORS | BAR));
}

/* Such as i = 0; or }, 500); */
static bool is_statement(const line *text) {
    const bool has_operator = (text->present & LETTER) && (text->present & (EQUALS | OPENER));
    return (has_operator || starts_in(trimmed(text->text, BLANK), CLOSER) ||
            sudokuval_search_for(text->text, "=>")) &&
           count_of(text->text, DIGIT) <= MOST_DIGITS_IN_CODE;
}

/* In a program, a row that is an argument or just lists the digits is no part of a board. */
static bool is_lone_array(const inner_row *inner) {
    return inner->kind == WRAPPED_IN_ARGUMENT ||
           (inner->kind == WRAPPED_IN_CODE && inner->row.kind == ROW_LIKE_LABELS);
}

static size_t size_of(const line *text, const split_line *split) {
    const cell_list *cells = &split->cells;
    if (split->used.kind == SPACED_UNEVENLY) {
        return split->used.detail;
    }
    const size_t in_rows = sudokuval_cells_in_rows(text->text);
    if (in_rows >= NEAR_CELLS) {
        return in_rows;
    }
    span rest = text->text;
    sighting groups;
    if (sudokuval_next_grouped(text->text, &rest, &groups)) {
        return groups.cells;
    }
    const bool all_cells =
        cells->count > MOST_ROW_CELLS && is_nine_tenths(good_cells(cells), cells->count);
    return all_cells && !sudokuval_is_statistics(text->text) ? good_cells(cells) : in_rows;
}

/* As a statement, a block or a tag does, or a call, which has no space before its parenthesis. */
static bool ends_like_code(span words) {
    const char *opener = find(words, OPENER);
    const bool has_call = opener > words.start && opener < words.end && opener[-1] != ' ';
    return strchr(has_call ? ";{}>)" : ";{}>", words.end[-1]) != NULL;
}

text_line sudokuval_text_line(const line *text, text_kind kind, extent bytes) {
    return (text_line){.kind = kind == TEXT_WORDS && ends_like_code(text->text) ? TEXT_CODE : kind,
                       .place = start_of(text),
                       .bytes = bytes,
                       .has_words = kind == TEXT_WORDS || kind == TEXT_WITH_ROW,
                       .start = sudokuval_snip(text, text->text)};
}

/* What a line is that is not a sound row or board. */
typedef enum {
    LIKE_ROW,
    LIKE_JUNK,
    LIKE_BOARD,
    LIKE_WORDS,
    LIKE_CODE,
    LIKE_NUMBER,
    LIKE_STUB
} likeness;

static bool is_row_wide(const line *text, size_t width) {
    return is_row_width(width) || sudokuval_other_size(width) || count_of(text->text, BAR) >= 2;
}

static likeness like_cells(const line *text, const split_line *split, line_context context) {
    const size_t count = split->cells.count;
    if (split->used.kind == SPACED_UNEVENLY) {
        return split->used.detail == 9 ? LIKE_ROW : LIKE_BOARD;
    }
    if (count > MOST_ROW_CELLS) {
        return 4 * good_cells(&split->cells) > count ? LIKE_BOARD : LIKE_STUB;
    }
    if (length_of(text->text) > NEAR_CELLS &&
        sudokuval_cells_in_rows(text->text) > MOST_ROW_CELLS) {
        return LIKE_STUB; /* rows inside one of its fields */
    }
    const bool in_table =
        is_fixed(split->used) && count != 9 && (context.header_widths >> count & 1);
    return context.in_grid || (is_row_wide(text, count) && !in_table) ? LIKE_ROW : LIKE_STUB;
}

static likeness likeness_of(const line *text, const split_line *split, const inner_row *inner,
                            line_context context) {
    const size_t count = split->cells.count;
    if (is_empty_row(text->text)) {
        return LIKE_ROW;
    }
    const bool more_like_row = (is_fixed(split->used) && is_row_wide(text, count)) ||
                               (context.in_grid && count >= FEWEST_CELLS_IN_GRID);
    const span bare = trimmed(text->text, COLUMN_SEPARATORS | SPACE | QUOTE | OPENER | CLOSER);
    if (sudokuval_is_date(bare) || (sudokuval_is_count(bare) && !more_like_row)) {
        return LIKE_NUMBER;
    }
    if (has_word(text->text) && !is_lettered_16x16(text->text)) {
        const size_t in_rows = sudokuval_cells_in_runs(text->text, ROW_RUN);
        const bool has_row = in_rows > (is_lone_array(inner) ? 9 : 0) ||
                             (inner->kind == WRAPPED_NOT && is_row_with_slip(&split->cells));
        return has_row ? like_cells(text, split, context) : LIKE_WORDS;
    }
    if (!(text->present & DIGIT) && !is_empty_marks(text, split)) {
        if (!context.in_grid) {
            return LIKE_CODE;
        }
        return is_row_width(count) && mostly_cells(&split->cells) ? LIKE_ROW : LIKE_JUNK;
    }
    return is_statement(text) && !context.in_grid ? LIKE_CODE : like_cells(text, split, context);
}

static text_kind text_kind_of(const line *text, likeness like) {
    switch (like) {
    case LIKE_WORDS:
        return holds_row(text->text) ? TEXT_WITH_ROW : TEXT_WORDS;
    case LIKE_CODE:
        return TEXT_CODE;
    case LIKE_NUMBER:
        return TEXT_NUMBER;
    default:
        return TEXT_STUB;
    }
}

/* As in an indented array that has been cut short. */
static bool is_one_cell(span text) {
    const span bare = trimmed(text, COMMA);
    return !is_empty(bare) && sudokuval_symbol_of(unquoted(bare)) != SYMBOL_BAD;
}

static void classify_unsound(const line *text, line_context context, const split_line *split,
                             classified_line *result) {
    const bool in_grid = context.in_grid && !context.in_series;
    inner_row *inner = &result->inner;
    if (length_of(text->text) <= LONGEST_ROW_LINE) {
        sudokuval_unwrap_row(text, context.in_series, inner);
        result->is_labels = sudokuval_is_label_line(text->text);
    }
    const extent bytes = result->row.bytes;
    if (in_grid && inner->kind != WRAPPED_NOT && !needs_series(inner->kind)) {
        result->row = inner->row;
        return;
    }
    if (in_grid && sudokuval_read_row(text, true, &result->row)) {
        return;
    }

    const likeness like = likeness_of(text, split, inner, context);
    if (like == LIKE_BOARD) {
        result->kind = LINE_BOARD;
    } else if (like == LIKE_ROW || like == LIKE_JUNK) {
        sudokuval_make_row(&result->row, text, &split->cells, split->used);
        result->row.kind = like == LIKE_JUNK ? ROW_JUNK : result->row.kind;
    } else {
        result->kind = LINE_TEXT;
        result->text = sudokuval_text_line(text, text_kind_of(text, like), bytes);
        result->text.width = split->cells.count;
        if (like == LIKE_STUB) {
            result->text.size = size_of(text, split);
            result->text.has_words = has_word(text->text);
        } else {
            result->text.size = is_one_cell(text->text) ? 1 : sudokuval_cells_in_rows(text->text);
        }
    }
}

void sudokuval_classify(const line *text, extent bytes, line_context context, split_line *split,
                        classified_line *result) {
    const cell_list *cells = &split->cells;
    result->kind = LINE_BOARD;
    result->row.bytes = result->inner.row.bytes = bytes;
    result->inner.kind = WRAPPED_NOT;
    result->is_labels = false;
    if (sudokuval_split_played(text, &split->cells)) {
        split->used = (spacing){SPACED_FREELY, 0};
        return;
    }
    split->used = sudokuval_split(text, &split->cells);
    if (cells->count > MOST_ROW_CELLS && is_whole_count(cells->count) &&
        (cells->bad == 0 || (mostly_cells(cells) && (text->present & (DIGIT | DOT))))) {
        return;
    }

    result->kind = LINE_ROW;
    if (!is_sound_row(cells)) {
        classify_unsound(text, context, split, result);
        return;
    }
    sudokuval_make_row(&result->row, text, cells, split->used);
    result->is_labels = result->row.kind == ROW_LIKE_LABELS;
    /* With a separator at its end, it may as well be a label and a row that ends in a blank. */
    const bool ends_in_separator = split->used.kind == SPACED_BY_FIELDS && split->used.detail == 9;
    if (context.in_series || ends_in_separator) {
        sudokuval_unwrap_row(text, false, &result->inner);
    }
}

void sudokuval_judge_line(found_board *into, const line *text, const split_line *split,
                          size_t index) {
    begin_board(into, start_of(text));
    if (split->used.kind == SPACED_UNEVENLY) {
        sudokuval_refuse_spacing(into, into->place, split->used.detail);
    } else if (split->cells.count != SUDOKUVAL_CELLS && split->cells.count != PAIR_CELLS) {
        sudokuval_refuse_count(into, into->place, split->cells.count);
    }
    if (into->trouble || !mostly_cells(&split->cells)) {
        into->size = size_of(text, split);
    }
    sudokuval_judge(into, &split->cells, index * SUDOKUVAL_CELLS);
}
