/* Plain lines. One that has boards among its text is searched for them. Any other is a board in
 * separate cells, or goes on to series.c as a row or as text. */
#include "read/layout/lines.h"

#include "read/board/judge.h"
#include "read/board/prose.h"
#include "read/text/comments.h"

enum {
    MOST_STRAY_TABS = 3, /* more than an editor leaves behind are an empty row of a spreadsheet */
    BOARDS_A_STEP = 8
};

void sudokuval_begin_lines(lines_state *lines, bool is_piece) {
    lines->after_words = lines->after_dashes = lines->search.active = false;
    sudokuval_begin_series(&lines->series);
    sudokuval_begin_grids(&lines->grid, is_piece);
}

bool sudokuval_lines_rest(const lines_state *lines, uint64_t *state) {
    *state = mix(*state, lines->after_dashes);
    return !lines->search.active && series_rests(&lines->series) &&
           sudokuval_grid_rests(&lines->grid, state);
}

void sudokuval_flush_lines(lines_state *lines, events *out) {
    if (!series_rests(&lines->series)) {
        sudokuval_close_series(&lines->series, &lines->grid, out);
    }
    sudokuval_close_grid(&lines->grid, ROWS_ALONE, out);
    lines->after_dashes = false;
}

void sudokuval_take_comment(lines_state *lines) {
    lines->grid.comment = true;
    lines->after_dashes = false;
}

static bool is_empty_board_of_dashes(const lines_state *lines, span text) {
    return lines->after_dashes && length_of(text) == SUDOKUVAL_CELLS && only(text, CELL);
}

bool sudokuval_take_decoration(lines_state *lines, const line *next, events *out) {
    if (only(next->text, BLANK) && count_of(next->text, TAB) <= MOST_STRAY_TABS) {
        sudokuval_add_gap(&lines->series, &lines->grid, out);
    } else if ((next->present & (QUOTE | EQUALS)) && sudokuval_is_directive(next->text)) {
        sudokuval_take_comment(lines);
    } else if (sudokuval_is_rule(next) && !is_empty_board_of_dashes(lines, next->text)) {
        sudokuval_add_rule(&lines->grid, next->text);
    } else {
        return false;
    }
    lines->after_dashes = false;
    return true;
}

static void find_next_packed(line_search *search, const char *from) {
    search->has_next = sudokuval_next_packed(&search->packed, &search->next);
    search->gap = (span){from, search->has_next ? search->next.text.start : search->text.text.end};
}

/* The word before a board, as in solution=... */
static span label_before(span all, span board) {
    span word = {board.start, board.start};
    word.start = word.end -= word.end > all.start && in_class(word.end[-1], EQUALS);
    while (word.start > all.start && in_class(word.start[-1], LETTER)) {
        word.start--;
    }
    return word;
}

static void add_sighting(lines_state *lines, const sighting *seen, events *out) {
    line_search *search = &lines->search;
    found_board *board = sudokuval_add_board(out, place_of(&search->text, seen->text.start));
    sudokuval_judge_sighting(board, &search->text, seen);
    last_event(out)->found.label = label_before(search->text.text, seen->text);
    /* In a sentence inside a string, one board after another is no pair. */
    board->whole &= !(lines->grid.in_piece && search->packed.among_words);
    lines->after_dashes = !board->trouble && contains(seen->text, '-');
    search->first = search->found++ == 0 ? seen->text : search->first;
}

static void end_search(line_search *search, events *out) {
    const span bare = trimmed(search->text.text, FIELD_SEPARATORS);
    event *close = sudokuval_close_group(out, FORM_LINE, search->bytes);
    close->close.has_text = length_of(bare) > length_of(search->first);
    close->close.empty = (text_line){.kind = TEXT_CODE, .place = start_of(&search->text)};
    search->active = false;
}

void sudokuval_continue_search(lines_state *lines, events *out) {
    line_search *search = &lines->search;
    for (size_t i = 0; i < BOARDS_A_STEP && search->active; i++) {
        sighting seen;
        if (sudokuval_next_spread(search->text.text, &search->gap, NEAR_CELLS, &seen)) {
            add_sighting(lines, &seen, out);
        } else if (search->has_next) {
            add_sighting(lines, &search->next, out);
            find_next_packed(search, search->next.text.end);
        } else {
            end_search(search, out);
        }
    }
}

/* Every short field is spare, unless a quote or a bracket may make more of it. */
static void note_spare_fields(const line *next, extent bytes, events *out) {
    const bool may_hide = (next->present & QUOTE) && (next->present & (HASH | SLASH | ANGLE));
    if (!out->spares || next->origin != next->bytes.start || may_hide || (next->present & OPENER) ||
        starts_in(next->text, HASH)) {
        return;
    }
    for (span rest = next->text, field; next_token(&rest, FIELD_SEPARATORS, &field);) {
        const uint64_t start = bytes.start + (uint64_t)(field.start - next->origin);
        if (length_of(field) < NEAR_CELLS) {
            add_spare(out->spares, (spare){SPARE_WORD, {start, start + length_of(field)}});
        }
    }
}

static void begin_search(lines_state *lines, const line *next, const char *end, extent bytes,
                         events *out) {
    line_search *search = &lines->search;
    sudokuval_flush_lines(lines, out);
    sudokuval_open_group(out, GROUP_LINE, start_of(next));
    search->active = true;
    search->text = *next;
    search->text.text.end = end;
    search->bytes = bytes;
    search->found = 0;
    search->first = (span){end, end};
    const bool has_words = (next->present & LETTER) && has_word(search->text.text);
    search->packed = scan_packed(search->text.text, has_words || lines->after_words);
    find_next_packed(search, next->text.start);
    sudokuval_continue_search(lines, out);
}

/* With nothing between two slashes for an empty cell, it looks like a damaged packed board. */
static bool is_slashed_board(const line *visible, const sighting *seen) {
    if (!holds(seen->text, SLASH)) {
        return false;
    }
    cell_list cells;
    sudokuval_split(visible, &cells);
    return cells.count > MOST_ROW_CELLS && is_whole_count(cells.count);
}

/* Where the comment after a board starts. In columns, # is more likely part of a name. */
static const char *comment_after(span all, const char *board_end) {
    const char *comment = NULL;
    for (span rest = all; (comment = sudokuval_find_comment(rest)) < board_end;) {
        rest.start = comment + 1;
    }
    return holds((span){board_end, comment + (comment < all.end)}, COLUMN_SEPARATORS) ? all.end
                                                                                      : comment;
}

/* Returns whether the line has a packed board. One that is a field of its own counts even after
 * what may be a comment, as in "Puzzle # 3 ...". */
static bool search_packed(lines_state *lines, const line *next, const line *visible, extent bytes,
                          events *out) {
    if (length_of(next->text) < NEAR_CELLS && !(next->present & LETTER)) {
        return false;
    }
    packed_scan scan = scan_packed(next->text, false);
    sighting first;
    if (!sudokuval_next_packed(&scan, &first) || is_slashed_board(visible, &first) ||
        (!first.whole && first.text.start >= visible->text.end)) {
        return false;
    }
    const bool may_have_comment = !lines->grid.in_piece && (next->present & (HASH | SLASH));
    note_spare_fields(next, bytes, out);
    begin_search(lines, next,
                 may_have_comment ? comment_after(next->text, first.text.end) : next->text.end,
                 bytes, out);
    return true;
}

/* Whether it has a board in groups among other text, which may cling to the first or last field.
 * Without words, other cells beside the groups make the whole line a damaged board. */
static bool is_for_search(const line *visible, const cell_list *cells,
                          const classified_line *result) {
    const bool is_whole = is_whole_count(cells->count) && mostly_cells(cells);
    span rest = visible->text;
    sighting seen;
    if (length_of(rest) < NEAR_CELLS || (is_whole && cells->bad == 0) ||
        !sudokuval_next_grouped(visible->text, &rest, &seen) ||
        (is_whole && (seen.cells != SUDOKUVAL_CELLS || seen.kind != SEEN_GROUPED ||
                      cells->count != SUDOKUVAL_CELLS))) {
        return false;
    }
    const bool alone = count_of(visible->text, CELL) == count_of(seen.text, CELL);
    return result->kind != LINE_BOARD || has_word(visible->text) ||
           (alone && seen.cells == SUDOKUVAL_CELLS);
}

static void add_separate_cells(lines_state *lines, const line *text, const split_line *split,
                               extent bytes, events *out) {
    sudokuval_flush_lines(lines, out);
    if (split->cells.count != PAIR_CELLS) {
        sudokuval_judge_line(sudokuval_add_record(out, start_of(text), FORM_LINE, bytes), text,
                             split, 0);
        return;
    }
    sudokuval_open_group(out, GROUP_LINE, start_of(text));
    for (size_t half = 0; half < 2; half++) {
        sudokuval_judge_line(sudokuval_add_board(out, start_of(text)), text, split, half);
    }
    sudokuval_close_group(out, FORM_LINE, bytes);
}

/* The number that ends a title such as "Grid 7". */
static void note_spare_number(const line *title, extent bytes, events *out) {
    const span number = {find(title->text, DIGIT), title->text.end};
    if (out->spares && title->origin == title->bytes.start && only(number, DIGIT) &&
        !is_empty(number) &&
        !(title->present & ~(classes)(LETTER | SPACE | DIGIT | CELL | RULE | HASH)) &&
        in_class(number.start[-1], SPACE | HASH) &&
        count_of(title->text, CELL) == length_of(number)) {
        const uint64_t start = bytes.start + (uint64_t)(number.start - title->origin);
        add_spare(out->spares, (spare){SPARE_NUMBER, {start, start + length_of(number)}});
    }
}

static line before(const line *whole, const char *end) {
    return end == whole->text.end ? *whole
                                  : sudokuval_part_of(whole, (span){whole->text.start, end});
}

static bool is_just_letters(const line *text) {
    return (text->present & LETTER) && only(text->text, LETTER | FIELD_SEPARATORS);
}

/* Returns whether it may be a header. One such as q,a has no word. */
static bool add_line(lines_state *lines, const line *next, const classified_line *result,
                     events *out) {
    lines->after_dashes = false;
    sudokuval_add_line(&lines->series, result, &lines->grid, out);
    const bool is_words = result->kind == LINE_TEXT && result->text.has_words;
    lines->after_words |= is_words && lines->grid.in_piece;
    return result->kind == LINE_TEXT &&
           (is_words ? result->text.kind != TEXT_STUB : is_just_letters(next));
}

static bool take_cells(lines_state *lines, const line *next, const line *visible, extent bytes,
                       uint64_t header_widths, events *out) {
    const bool may_have_comment = !lines->grid.in_piece && (next->present & (HASH | SLASH));
    const line bare = may_have_comment ? before(next, sudokuval_find_comment(next->text)) : *next;
    line_context context = sudokuval_context_of(&lines->series, &lines->grid);
    context.header_widths = header_widths;
    split_line split;
    classified_line result;
    sudokuval_classify(&bare, bytes, context, &split, &result);

    if (is_for_search(visible, &split.cells, &result)) {
        begin_search(lines, visible, visible->text.end, bytes, out);
        return false;
    }
    if (result.kind == LINE_BOARD) {
        add_separate_cells(lines, &bare, &split, bytes, out);
        return false;
    }
    if (result.kind == LINE_TEXT && bare.text.end < next->text.end) {
        result.text.start = sudokuval_snip(next, next->text);
    }
    if (result.kind == LINE_TEXT && result.text.has_words) {
        note_spare_number(next, bytes, out);
    }
    return add_line(lines, next, &result, out);
}

void sudokuval_add_bare_line(lines_state *lines, span board, sudokuval_place place, extent bytes,
                             events *out) {
    sudokuval_flush_lines(lines, out);
    sudokuval_take_bare_board(sudokuval_add_record(out, place, FORM_LINE, bytes), board.start,
                              place);
}

static bool is_just_words(const lines_state *lines, const line *next) {
    if (!(next->present & LETTER)) {
        return false;
    }
    const bool is_between_grids = series_rests(&lines->series) && lines->grid.block.count == 0;
    return (is_between_grids && sudokuval_is_short_title(next)) ||
           sudokuval_is_plain_prose(next->text) ||
           (lines->grid.in_piece && is_between_grids && sudokuval_lists_column(next->text));
}

bool sudokuval_take_line(lines_state *lines, const line *next, extent bytes, uint64_t header_widths,
                         events *out) {
    if (sudokuval_is_bare_board(next->text)) {
        sudokuval_add_bare_line(lines, next->text, start_of(next), bytes, out);
        return false;
    }
    if (is_just_words(lines, next)) {
        note_spare_number(next, bytes, out);
        classified_line prose;
        prose.kind = LINE_TEXT;
        prose.text = sudokuval_text_line(next, TEXT_WORDS, bytes);
        prose.inner.kind = WRAPPED_NOT;
        prose.is_labels = (next->present & DIGIT) && sudokuval_is_label_line(next->text);
        return add_line(lines, next, &prose, out);
    }
    const bool may_have_remark = !lines->grid.in_piece && (next->present & (HASH | SLASH));
    const line visible = may_have_remark ? before(next, sudokuval_find_remark(next->text)) : *next;
    return !search_packed(lines, next, &visible, bytes, out) &&
           take_cells(lines, next, &visible, bytes, header_widths, out);
}
