#include "read/container/text.h"

#include "read/pair/line.h"

static const size_t LONGEST_HEADING = 60; /* a longer comment is prose */

void sudokuval_start_text(text_reader *text, workspace *work) {
    text->work = work;
    sudokuval_start_scanner(&text->scanner, &work->found, true);
}

bool sudokuval_is_text_open(const text_reader *text) {
    return text->comments.closer || sudokuval_is_inside_run(&text->scanner);
}

/* ---- Text above boards ---- */

/* A comment may be a heading of Markdown, or may label the code below it. */
static void take_heading(board_scanner *scanner, span line) {
    const span words = trim(line, " \t#/:");
    if (sudokuval_is_comment(line) && words.size <= LONGEST_HEADING) {
        sudokuval_set_title(scanner, words);
    }
}

/* Text above a grid is its title, and lines that open a board's brackets are part of it. */
static void note_text_above(const findings *found, finding *board) {
    bool opens_its_brackets = true;
    for (finding *below = board; below > found->list.at && is_text(below - 1); below--) {
        finding *line = below - 1;
        opens_its_brackets = opens_its_brackets && line->opens_bracket;
        if (opens_its_brackets) {
            line->heads = HEADS_BRACKETS;
        } else if (board->is_grid) {
            line->heads = HEADS_GRID;
        }
    }
}

static void note_headings(const findings *found, size_t from) {
    FOR_EACH_FINDING (it, found, from) {
        if (gets_verdict(it)) {
            note_text_above(found, it);
        }
    }
}

/* ---- Lines ---- */

/* The index of the first finding from `from` on that lies wholly on this line, as all after it. */
static size_t find_first_on_line(const findings *found, size_t from, uint64_t line) {
    size_t first = found->list.count;
    while (first > from && found->list.at[first - 1].place.line == line &&
           !found->list.at[first - 1].is_grid) {
        first--;
    }
    return first;
}

/* Whether it is text, and not just the brackets of a board. */
static bool is_line_of_text(const text_reader *text, scanned_text scanned) {
    const bool closes_others = text->open_brackets == 0 && scanned.opened < 0;
    return scanned.kind == LINE_TEXT || scanned.kind == LINE_LEAD_IN ||
           (scanned.kind == LINE_CLOSERS && closes_others);
}

static bool ends_in_lead_in(const findings *found) {
    if (found->list.count == 0) {
        return false;
    }
    const finding *last = &found->list.at[found->list.count - 1];
    return last->opens_bracket && is_text(last);
}

static void follow_brackets(text_reader *text, scanned_text scanned) {
    if (is_line_of_text(text, scanned) && !ends_in_lead_in(&text->work->found)) {
        text->open_brackets = 0;
    }
    text->open_brackets += scanned.opened;
    if (scanned.kind == LINE_TEXT || text->open_brackets < 0 || text->open_brackets >= DEEPEST) {
        text->open_brackets = 0;
    }
}

/* Returns whether the line is a row of boards. */
static bool end_line_with_board(const text_reader *text, size_t first, span line,
                                scanned_text scanned) {
    findings *found = &text->work->found;
    FOR_EACH_FINDING (it, found, first) {
        it->is_beside_board = true;
    }
    const line_facts facts = {line, text->open_brackets > 0, scanned.has_words, scanned.lines > 1};
    return sudokuval_pair_line(found, first, &facts);
}

void sudokuval_read_text_line(text_reader *text, size_t end) {
    workspace *work = text->work;
    findings *found = &work->found;
    const sudokuval_place place = work->in.place;
    const size_t from = found->list.count;
    const bool is_cut = byte_at(&work->in, end) == END_OF_INPUT;
    span line = text_up_to(&work->in, end);
    const size_t indent = count_leading(line, " \t");

    take_heading(&text->scanner, span_from(line, indent));
    line = sudokuval_without_comments(&text->comments, line, &work->in);
    const scanned_text scanned = sudokuval_scan_lines(&text->scanner, line, place, is_cut);
    line = trim(span_from(line, indent), " ");
    sudokuval_note_company(found, from);

    const size_t first = find_first_on_line(found, from, place.line);
    const bool has_board = sudokuval_last_verdict(found, first) != NULL;
    const bool is_row = has_board && end_line_with_board(text, first, line, scanned);
    const bool is_words = is_line_of_text(text, scanned);
    follow_brackets(text, scanned);
    text->has_words = text->has_words || (is_words && scanned.has_words);

    work->unit = (input_unit){UNIT_LINE, end, .takes_line_end = true};
    if (!sudokuval_follow_xml(&text->xml, work, line, has_board)) {
        finding *last = sudokuval_last_verdict(found, is_row ? first : found->list.count);
        const bool has_lost = scanned.kind != LINE_EMPTY &&
                              sudokuval_expect_pair(&text->last_row, found, line, place, last);
        if (has_board || has_lost) {
            work->unit.part = SUDOKUVAL_PART_RECORD;
        }
        if (is_words && first == found->list.count) {
            const sudokuval_place start = {place.line, place.column + indent};
            sudokuval_add_finding(found, FOUND_WORDS, start)->opens_bracket =
                scanned.kind == LINE_LEAD_IN;
        }
    }
    note_headings(found, from);
}

/* ---- Ends ---- */

void sudokuval_interrupt_text(text_reader *text) {
    findings *found = &text->work->found;
    const size_t from = found->list.count;
    sudokuval_end_scan(&text->scanner);
    sudokuval_note_company(found, from);
    note_headings(found, from);
    text->last_row = (row_shape){0};
}

void sudokuval_end_text(text_reader *text, bool has_boards) {
    findings *found = &text->work->found;
    sudokuval_interrupt_text(text);
    if (!has_boards && !sudokuval_last_verdict(found, 0)) {
        return;
    }

    const char *closer = text->comments.closer;
    if (text->xml.first_line > 0) {
        sudokuval_report_open_xml(&text->xml, found);
    } else if (closer) {
        const trouble_code code = *closer == '*' ? TROUBLE_BROKEN_BRACKETS : TROUBLE_BROKEN_MARKUP;
        sudokuval_add_trouble(found, FOUND_ERROR, code, text->comments.start,
                              "this comment is never closed");
    }
}
