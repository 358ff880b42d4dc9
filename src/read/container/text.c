#include "read/container/text.h"

#include <stdio.h>

static const size_t MOST_TITLE_LINES = 64; /* that wait to see whether a grid follows */
static const size_t LONGEST_HEADING = 60;  /* a longer comment is prose */

/* ---- Lines that are records ---- */

/* Boards with no bracket between them are a record, unless they are the items of a list. What is
 * left of a line is one too. Returns whether it is a row, with its boards outside all brackets. */
static bool pair_line(const text_reader *text, size_t first, span line, scanned_text scan) {
    findings *found = &text->work->found;
    const bool has_inner_lists = holds(line, "[[") || holds(line, "],");
    bool is_row = false;
    bool is_one_record = !starts_with(line, "<") && text->open_brackets == 0;
    for (size_t from = first, to = first; from < found->list.count; from = to) {
        const finding *it = &found->list.at[from];
        size_t boards = 0;
        while (to < found->list.count && found->list.at[to].element == it->element) {
            boards += gets_verdict(&found->list.at[to++]);
        }
        const bool is_list =
            it->bracket ? it->bracket == '[' && !has_inner_lists : text->open_brackets > 0;
        is_row = !it->bracket && !is_list && (boards <= 2 || !scan.has_words) && scan.lines == 1;
        is_one_record &= boards <= 1;
        sudokuval_pair_record(found, from, is_list ? from : to, is_row);
    }
    sudokuval_pair_record(found, first, is_one_record ? found->list.count : first, false);
    return is_row;
}

/* `last` is the last finding of a row that gets a verdict, if any. */
static void compare_with_last_row(text_reader *text, span line, finding *last) {
    workspace *work = text->work;
    const row_shape above = text->last_row;
    const bool is_paired = last && (last->to_puzzle != 0 || last->has_solution);
    const bool is_pair = is_paired && last->is_whole && last->setting != AMONG_WORDS;
    const bool may_be_table = above.boards == 2 || (last && line.size > SUDOKUVAL_CELLS);
    const row_shape row = {(size_t)(last && !is_paired) + 2 * (size_t)is_pair,
                           may_be_table ? count_of(line, ",;\t") : 0};
    const bool is_alike = row.separators > 0 && row.separators == above.separators;
    /* BOARD:0, as solvers write when there is not just one solution. */
    const bool ends_in_count = is_digit(last_of(line)) && has_at(line, line.size - 2, ": ");
    const bool is_row = is_alike || (last && !ends_in_count);
    const bool lacks_board = above.boards == 2 && is_row && !is_paired;
    if (lacks_board && (!last || last->kind == FOUND_BOARD)) {
        last = last ? last : sudokuval_add_finding(&work->found, FOUND_DAMAGE, work->in.place);
        sudokuval_set_error(&work->found, last, TROUBLE_MISSING_BOARD, work->in.place,
                            "this line lacks a board of a pair; add a header to use --fields");
        work->unit.part = SUDOKUVAL_PART_RECORD;
    } else if (above.boards == 1 && is_pair && is_alike) {
        const sudokuval_place place = {work->in.place.line - 1, 1};
        ADD_ERROR(&work->found, FOUND_ERROR, TROUBLE_MISSING_BOARD, place,
                  "this line lacks a board of a pair, as the next has two");
    }
    text->last_row = lacks_board ? above : row;
}

/* ---- XML, which is scanned as text but must not be cut short ---- */

/* Notes the name of the first tag in the line, if there is one, and returns the rest from there. */
static span find_root(text_reader *text, span line) {
    while (line.size > 0 && (line.at[0] != '<' || !is_letter(char_at(line, 1)))) {
        line = span_from(line, 1);
    }
    const int size = line.size > 0 ? (int)strcspn(line.at + 1, " \t\r\n/>") : 0;
    snprintf(text->xml_end, sizeof text->xml_end, "%s%.*s", size ? "</" : "", size, line.at + 1);
    return line;
}

/* Returns whether the line is markup. */
static bool follow_xml(text_reader *text, span line, bool has_board) {
    const sudokuval_place place = text->work->in.place;
    findings *found = &text->work->found;
    const bool has_game = starts_with(line, "<") && holds(line, "<game ");
    if (has_game && !has_board && holds(line, "data=")) {
        ADD_ERROR(found, FOUND_DAMAGE, TROUBLE_MISSING_BOARD, place, "this game has no board");
    }
    if (starts_with(line, "<opensudoku") || (starts_with(line, "<?xml") && place.line == 1)) {
        text->xml_line = place.line;
        text->xml_end[0] = '\0';
    }
    if (text->xml_line == 0) {
        return has_game;
    }
    const span root = *text->xml_end ? span_of("") : find_root(text, line);
    const span end = span_from(line, *text->xml_end ? find_text(line, text->xml_end) : line.size);
    if (holds(end, ">") || char_at(root, find_text(root, ">") - 1) == '/') {
        text->xml_line = 0;
    }
    return true;
}

/* ---- Lines that are text ---- */

/* Returns whether the line is text, and not just the brackets of a board. */
static bool follow_brackets(text_reader *text, scanned_text scanned) {
    const findings *found = &text->work->found;
    const bool follows_lead_in =
        found->list.count > 0 && found->list.at[found->list.count - 1].kind == FOUND_LEAD_IN;
    const bool is_outside = text->open_brackets == 0 && scanned.opened < 0;
    const bool is_other_text = scanned.kind == LINE_TEXT || scanned.kind == LINE_LEAD_IN ||
                               (scanned.kind == LINE_CLOSERS && is_outside);
    const int open = (is_other_text && !follows_lead_in ? 0 : text->open_brackets) + scanned.opened;
    text->open_brackets = open > 0 && open < DEEPEST && scanned.kind != LINE_TEXT ? open : 0;
    return is_other_text;
}

/* For what the scanner has added since `from`. What does not count as a board is text. */
static void drop_to_text(findings *found, size_t from) {
    sudokuval_drop_unlikely(found, from);
    FOR_EACH_FINDING (it, found, from) {
        it->kind = it->kind == FOUND_NOTHING ? FOUND_TEXT : it->kind;
    }
}

/* Text above a grid is its title, and a line that opens a board's brackets is part of it. */
static void make_ready(findings *found, size_t from, size_t most_waiting) {
    FOR_EACH_FINDING (board, found, from) {
        bool is_lead_in = true;
        for (finding *it = board; gets_verdict(board) && it-- > found->list.at && is_text(it);) {
            const finding_kind if_apart = board->is_grid ? FOUND_TITLE : it->kind;
            is_lead_in &= it->kind == FOUND_LEAD_IN;
            it->kind = is_lead_in ? FOUND_NOTHING : if_apart;
        }
    }
    size_t ready = found->list.count;
    while (ready > found->ready && is_text(&found->list.at[ready - 1])) {
        ready--;
    }
    found->ready = found->list.count - ready > most_waiting ? found->list.count : ready;
}

/* A comment may be a heading of Markdown, or may label the code below it. */
static void take_heading(board_scanner *scanner, span line) {
    const span words = trim(line, " \t#/:");
    if (words.size <= LONGEST_HEADING && sudokuval_is_comment(line)) {
        scanner->title = sudokuval_role_of_title(words, span_of(""), scanner->title);
    }
}

void sudokuval_read_text_line(text_reader *text, size_t end) {
    workspace *work = text->work;
    findings *found = &work->found;
    text->scanner.is_cut = byte_at(&work->in, end) == END_OF_INPUT;
    const size_t from = found->list.count;
    span line = text_up_to(&work->in, end);
    const size_t indent = count_leading(line, " \t");
    take_heading(&text->scanner, span_from(line, indent));
    line = sudokuval_without_comments(&text->comments, line, &work->in);
    const scanned_text scanned = sudokuval_scan_lines(&text->scanner, line, work->in.place);
    line = trim(span_from(line, indent), " ");
    drop_to_text(found, from);

    size_t first = found->list.count; /* of the findings that lie wholly on this line */
    while (first > from && found->list.at[first - 1].place.line == work->in.place.line &&
           !found->list.at[first - 1].is_grid) {
        first--;
    }
    const bool has_board = sudokuval_last_verdict(found, first) != NULL;
    FOR_EACH_FINDING (it, found, first) {
        it->kind = has_board && is_text(it) ? FOUND_NOTHING : it->kind;
    }
    const bool is_row = has_board && pair_line(text, first, line, scanned);
    const bool is_other_text = follow_brackets(text, scanned);
    const bool is_xml = follow_xml(text, line, has_board);
    const sudokuval_part part = has_board && !is_xml ? SUDOKUVAL_PART_RECORD : 0;
    work->unit = (input_unit){UNIT_LINE, end, true, part};
    if (!is_xml && scanned.kind != LINE_EMPTY) {
        compare_with_last_row(text, line, is_row ? sudokuval_last_verdict(found, first) : NULL);
    }
    if (!is_xml && is_other_text && first == found->list.count) {
        const sudokuval_place place = {work->in.place.line, work->in.place.column + indent};
        const finding_kind kind = scanned.kind == LINE_LEAD_IN ? FOUND_LEAD_IN : FOUND_TEXT;
        sudokuval_add_finding(found, kind, place);
    }
    text->has_words |= is_other_text && scanned.has_words;
    make_ready(found, from, MOST_TITLE_LINES);
}

void sudokuval_interrupt_text(text_reader *text) {
    findings *found = &text->work->found;
    const size_t from = found->list.count;
    sudokuval_end_scan(&text->scanner);
    drop_to_text(found, from);
    make_ready(found, from, 0);
    text->last_row = (row_shape){0};
}

void sudokuval_end_text(text_reader *text, bool has_boards) {
    findings *found = &text->work->found;
    const char *closer = text->comments.closer;
    const sudokuval_place xml_start = {text->xml_line, 1};
    sudokuval_interrupt_text(text);
    has_boards = has_boards || sudokuval_last_verdict(found, 0);
    if (has_boards && text->xml_line > 0) {
        ADD_ERROR(found, FOUND_ERROR, TROUBLE_BROKEN_MARKUP, xml_start,
                  "the XML that starts here has no %s>; it may be cut short", text->xml_end);
    } else if (has_boards && closer) {
        const trouble_code code = *closer == '*' ? TROUBLE_BROKEN_BRACKETS : TROUBLE_BROKEN_MARKUP;
        ADD_ERROR(found, FOUND_ERROR, code, text->comments.start, "this comment is never closed");
    }
}
