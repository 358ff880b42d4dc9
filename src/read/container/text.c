#include "read/container/text.h"

#include "read/pair/record.h"

enum {
    MOST_TITLE_LINES = 64,
    LONGEST_HEADING = 60
};

/* ---- Lines that are records ---- */

/* Whether all its brackets lie inside one square pair, which is no item of a longer list. */
static bool is_one_list(span line) {
    int depth = 0;
    size_t lists = 0;
    for (size_t i = 0; i < line.size; i++) {
        lists += depth == 0 && line.at[i] == '[' && !is_one_of(char_at(line, i + 1), "]");
        depth += (line.at[i] == '[') - (line.at[i] == ']');
    }
    return lists == 1 && !holds(line, "{") &&
           char_at(trim(line, " "), trim(line, " ").size - 1) != ',';
}

/* The index of the first of the last findings that lie wholly on this line. */
static size_t first_on_line(const text_reader *text, size_t from) {
    const findings *found = text->work.found;
    size_t first = found->list.count;
    while (first > from && found->list.at[first - 1].place.line == text->work.in->place.line &&
           !found->list.at[first - 1].is_grid) {
        first--;
    }
    return first;
}

/* Returns how many boards the line has. What else is on it is then no text of its own. */
static size_t count_boards(findings *found, size_t first) {
    size_t count = 0;
    for (size_t i = first; i < found->list.count; i++) {
        count += gets_verdict(&found->list.at[i]);
    }
    for (size_t i = first; i < found->list.count && count > 0; i++) {
        found->list.at[i].kind =
            is_text(&found->list.at[i]) ? FOUND_NOTHING : found->list.at[i].kind;
    }
    return count;
}

static void pair_line(text_reader *text, size_t first, span line, scanned_text scanned,
                      size_t boards) {
    const bool has_brackets =
        holds(line, "[") || holds(line, "(\"") || holds(line, "('") || holds(line, "{");
    const bool has_elements = starts_with(trim(line, " \t"), "<") && count_of(line, "<") > 1;
    if (has_elements || (has_brackets && is_one_list(line))) {
        return;
    }
    const bool is_row = !has_brackets && scanned.lines == 1 && (boards == 2 || !scanned.has_words);
    sudokuval_pair_record(text->work.found, first, is_row ? RECORD_ROW : RECORD_OBJECT);
}

static char separator_in(span line) {
    const char *choice = "\t;,";
    while (*choice && !memchr(line.at, *choice, line.size)) {
        choice++;
    }
    return *choice;
}

/* BOARD:0, as solvers write when there is not just one solution. */
static bool ends_in_count(span line) {
    const span digits = {line.at + line.size - 1, 1};
    return is_only(digits, DIGITS) && is_one_of(char_at(line, line.size - 2), ": ");
}

static void compare_with_last_row(text_reader *text, span line, size_t boards) {
    findings *found = text->work.found;
    const sudokuval_place place = text->work.in->place;
    finding *last = boards > 0 ? found->list.at + found->list.count - 1 : NULL;
    while (last && !gets_verdict(last)) {
        last--;
    }
    const bool is_pair = last && last->is_whole && last->setting != AMONG_WORDS &&
                         (last->to_puzzle != 0 || last->has_solution);
    const bool is_like_row = last ? boards == 1 && (text->separator || !ends_in_count(line))
                                  : text->separator && separator_in(line) == text->separator;
    if (text->last_row == ROW_PAIR && is_like_row) {
        sudokuval_set_error(
            found, last ? last : sudokuval_add_finding(found, FOUND_DAMAGE, place),
            TROUBLE_MISSING_BOARD, place,
            "this line lacks a board: those above have a puzzle and its solution; give them a "
            "header to choose with --fields");
        text->work.unit->part = SUDOKUVAL_PART_RECORD;
        return;
    }
    if (text->last_row == ROW_WITH_EMPTY_FIELD && is_pair) {
        const sudokuval_place above = {place.line - 1, 1};
        ADD_ERROR(found, FOUND_ERROR, TROUBLE_MISSING_BOARD, above,
                  "this line lacks a board: the next has a puzzle and its solution");
    }
    const bool has_empty_field = boards == 1 && is_one_of(line.at[line.size - 1], ",;");
    const row_shape if_single = has_empty_field ? ROW_WITH_EMPTY_FIELD : ROW_NONE;
    text->last_row = is_pair ? ROW_PAIR : if_single;
    text->separator = (char)(is_pair ? separator_in(line) : 0);
}

/* ---- Lines that are text ---- */

/* Returns whether the line is text, and not just the brackets of a board. */
static bool follow_brackets(text_reader *text, scanned_text scanned) {
    const findings *found = text->work.found;
    const bool follows_lead_in =
        found->list.count > 0 && found->list.at[found->list.count - 1].kind == FOUND_LEAD_IN;
    const bool is_text =
        scanned.kind == LINE_TEXT || scanned.kind == LINE_LEAD_IN ||
        (scanned.kind == LINE_CLOSERS && text->open_brackets == 0 && scanned.opened < 0);
    const int open = (is_text && !follows_lead_in ? 0 : text->open_brackets) + scanned.opened;
    text->open_brackets = open > 0 && open < MOST_TITLE_LINES ? open : 0;
    return is_text;
}

/* Text above a grid is its title, and a line that opens a board's brackets is part of it. */
static void mark_titles(finding *first, finding *board) {
    bool is_lead_in = true;
    for (finding *it = board; it-- > first && (is_text(it) || it->kind == FOUND_NOTHING);) {
        is_lead_in &= it->kind == FOUND_LEAD_IN;
        if (is_lead_in) {
            it->kind = FOUND_NOTHING;
            it->likeness = LIKE_TEXT;
        } else if (board->is_grid && is_text(it)) {
            it->kind = FOUND_TITLE;
        }
    }
}

/* For what the scanner has added since `from`. What does not count as a board is text. */
static void drop_to_text(findings *found, size_t from) {
    sudokuval_drop_unlikely(found, from);
    for (size_t i = from, end = found->list.count; i < end; i++) {
        if (found->list.at[i].kind == FOUND_NOTHING) {
            sudokuval_add_finding(found, FOUND_TEXT, found->list.at[i].place);
        }
    }
}

static void make_ready(findings *found, size_t from, size_t most_waiting) {
    for (size_t i = from; i < found->list.count; i++) {
        if (gets_verdict(&found->list.at[i])) {
            mark_titles(found->list.at + found->ready, found->list.at + i);
        }
    }
    size_t ready = found->list.count;
    while (ready > found->ready && is_text(&found->list.at[ready - 1])) {
        ready--;
    }
    found->ready = found->list.count - ready > most_waiting ? found->list.count : ready;
}

/* A comment may be a heading of Markdown, or may label the code below it. */
static void take_heading(text_reader *text, span comment) {
    const span words = trim(comment, " \t#/");
    const size_t size = find_text(words, ":");
    if (sudokuval_starts_line_comment(comment) && words.size > 0 && words.size <= LONGEST_HEADING) {
        text->scanner.title =
            sudokuval_role_of_title((span){words.at, size}, span_from(words, size));
    }
}

void sudokuval_read_text_line(text_reader *text, size_t end) {
    input *in = text->work.in;
    findings *found = text->work.found;
    const bool is_cut = byte_at(in, end) == END_OF_INPUT;
    const span raw = text_of(in, (extent){0, end});
    const size_t indent = count_leading(raw, " \t");
    const size_t from = found->list.count;
    set_unit(text->work.unit, UNIT_LINE, end, true, 0);

    take_heading(text, span_from(raw, indent));
    const span line = sudokuval_without_comments(&text->comments, raw, in->place, found->failed);
    const scanned_text scanned = sudokuval_scan_lines(&text->scanner, line, in->place, is_cut);
    const bool is_text = follow_brackets(text, scanned);
    drop_to_text(found, from);

    const size_t first = first_on_line(text, from);
    const size_t boards = count_boards(found, first);
    if (boards > 1) {
        pair_line(text, first, line, scanned, boards);
    }
    text->work.unit->part = boards > 0 ? SUDOKUVAL_PART_RECORD : 0;
    if (sudokuval_follow_markup(&text->markup, found, line, in->place, boards)) {
        text->work.unit->part = 0;
    } else if (scanned.kind != LINE_EMPTY) {
        compare_with_last_row(text, trim(line, " "), boards);
        if (is_text && first == found->list.count) {
            sudokuval_add_finding(found, scanned.kind == LINE_LEAD_IN ? FOUND_LEAD_IN : FOUND_TEXT,
                                  (sudokuval_place){in->place.line, in->place.column + indent});
        }
    }
    text->has_words |= is_text && scanned.has_words;
    make_ready(found, from, MOST_TITLE_LINES);
}

void sudokuval_interrupt_text(text_reader *text) {
    findings *found = text->work.found;
    const size_t from = found->list.count;
    sudokuval_end_scan(&text->scanner);
    drop_to_text(found, from);
    make_ready(found, from, 0);
    text->last_row = ROW_NONE;
}

void sudokuval_end_text(text_reader *text, bool has_boards) {
    const comment_state *comments = &text->comments;
    sudokuval_interrupt_text(text);
    has_boards |= sudokuval_has_verdict(text->work.found, 0);
    if (has_boards && text->markup.first_line > 0) {
        const sudokuval_place place = {text->markup.first_line, 1};
        ADD_ERROR(text->work.found, FOUND_ERROR, TROUBLE_BROKEN_MARKUP, place,
                  "the XML that starts here has no %s>; it may be cut short",
                  text->markup.root_end);
    } else if (has_boards && comments->closer) {
        ADD_ERROR(text->work.found, FOUND_ERROR,
                  *comments->closer == '*' ? TROUBLE_BROKEN_BRACKETS : TROUBLE_BROKEN_MARKUP,
                  comments->start, "this comment is never closed");
    }
}

void sudokuval_free_text(text_reader *text) {
    sudokuval_free_scanner(&text->scanner);
    free(text->comments.copy.at);
}
