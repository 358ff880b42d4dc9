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

/* A line that has been scanned. */
typedef struct {
    span text; /* without its comments, and the spaces around it */
    sudokuval_place place;
    size_t indent;
    scanned_text scanned;
    size_t first; /* the index of the first finding that lies wholly on it */
    bool has_board;
    bool is_row; /* of boards */
    bool is_words;
} text_line;

static text_line scan_line(text_reader *text, size_t end) {
    input *in = &text->work->in;
    findings *found = &text->work->found;
    const size_t from = found->list.count;
    const bool is_cut = byte_at(in, end) == END_OF_INPUT;
    const span written = text_up_to(in, end);
    text_line line = {.place = in->place, .indent = count_leading(written, " \t")};

    take_heading(&text->scanner, span_from(written, line.indent));
    const span code = sudokuval_without_comments(&text->comments, written, in);
    line.scanned = sudokuval_scan_lines(&text->scanner, code, line.place, is_cut);
    line.text = trim(span_from(code, line.indent), " ");
    sudokuval_note_company(found, from);

    line.first = find_first_on_line(found, from, line.place.line);
    line.has_board = sudokuval_last_verdict(found, line.first) != NULL;
    line.is_words = is_line_of_text(text, line.scanned);
    return line;
}

static void pair_boards(const text_reader *text, text_line *line) {
    findings *found = &text->work->found;
    FOR_EACH_FINDING (it, found, line->first) {
        it->is_beside_board = true;
    }
    const line_facts facts = {line->text, text->open_brackets > 0, line->scanned.has_words,
                              line->scanned.lines > 1};
    line->is_row = sudokuval_pair_line(found, line->first, &facts);
}

/* Outside XML a line is a record that can be copied, or else its words are passed over. */
static void end_plain_line(text_reader *text, const text_line *line) {
    findings *found = &text->work->found;
    finding *last = NULL;
    if (line->is_row) {
        last = sudokuval_last_verdict(found, line->first);
    }
    const bool has_lost =
        line->scanned.kind != LINE_EMPTY &&
        sudokuval_expect_pair(&text->last_row, found, line->text, line->place, last);
    if (line->has_board || has_lost) {
        text->work->unit.part = SUDOKUVAL_PART_RECORD;
    }

    if (line->is_words && line->first == found->list.count) {
        const sudokuval_place start = {line->place.line, line->place.column + line->indent};
        sudokuval_add_finding(found, FOUND_WORDS, start)->opens_bracket =
            line->scanned.kind == LINE_LEAD_IN;
    }
}

void sudokuval_read_text_line(text_reader *text, size_t end) {
    workspace *work = text->work;
    const size_t from = work->found.list.count;
    text_line line = scan_line(text, end);
    if (line.has_board) {
        pair_boards(text, &line);
    }
    follow_brackets(text, line.scanned);
    text->has_words = text->has_words || (line.is_words && line.scanned.has_words);

    work->unit = (input_unit){UNIT_LINE, end, .takes_line_end = true};
    if (!sudokuval_follow_xml(&text->xml, work, line.text, line.has_board)) {
        end_plain_line(text, &line);
    }
    note_headings(&work->found, from);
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
