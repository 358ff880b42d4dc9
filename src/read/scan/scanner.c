#include "read/scan/scanner.h"

#include "fast/screen.h"
#include "read/scan/game.h"
#include "read/scan/line.h"

enum {
    LONGEST_RUN = 48 * SUDOKUVAL_CELLS, /* in tokens, so that a long list takes little memory */
    WIDEST_ROW_AMONG_WORDS = 12
};

/* What is known of the line that is being scanned. */
typedef struct {
    board_scanner *scanner;
    const folded_line *line;
    bool is_cut;
    bool has_board; /* on this line alone */
    extent words;   /* since its last row or board; `to` is 0 if there are none */
    size_t label;   /* where the last clause of those words starts */
    scanned_text result;
} line_scan;

void sudokuval_start_scanner(board_scanner *scanner, findings *found, bool expects_boards) {
    scanner->found = scanner->stack.found = found;
    scanner->folded.failed = scanner->run.failed = found->failed;
    scanner->stack.expects_boards = expects_boards;
}

void sudokuval_free_scanner(board_scanner *scanner) {
    free(scanner->folded.text.at);
    free(scanner->folded.columns.at);
    free(scanner->run.tokens.at);
    free(scanner->run.characters.at);
    free(scanner->run.cells.at);
    free(scanner->stack.rows.at);
}

static void raise_kind(line_scan *scan, line_kind kind) {
    scan->result.kind = kind > scan->result.kind ? kind : scan->result.kind;
}

/* ---- Names ---- */

static span words_from(const line_scan *scan, size_t offset) {
    return (span){scan->line->text.at + offset, scan->words.to - offset};
}

static span after_words(const line_scan *scan) {
    return span_from(scan->line->text, scan->words.to);
}

static void add_word(line_scan *scan, token word) {
    const span line = scan->line->text;
    scan->result.has_words = true;
    if (word.offset >= 2 && starts_with(span_from(line, word.offset - 2), "</")) {
        scan->words.to = 0; /* a closing tag names nothing that follows */
        return;
    }
    const span between = {line.at + scan->words.to, word.offset - scan->words.to};
    if (scan->words.to == 0) {
        scan->words.from = scan->label = word.offset;
    } else if (between.size > 1 && count_of(between, ",;{<") > 0) {
        scan->label = word.offset;
    }
    scan->words.to = word.offset + word.size;
}

/* The role of what starts here: by the words before it, or else by the title above it. */
static name_role take_role(line_scan *scan) {
    const name_role own =
        scan->words.to > 0
            ? sudokuval_role_of_words(words_from(scan, scan->label), after_words(scan))
            : ROLE_NONE;
    const name_role title = scan->scanner->title;
    scan->scanner->title = ROLE_NONE;
    scan->words.to = 0;
    raise_kind(scan, LINE_CELLS);
    return own == ROLE_NONE ? title : sudokuval_role_within(title, own);
}

/* ---- Boards on one line ---- */

static void accept_board(line_scan *scan, finding *added, bool is_whole) {
    added->is_whole = is_whole;
    if (added->kind == FOUND_BOARD || added->likeness > LIKE_TEXT) {
        added->role = take_role(scan);
        scan->has_board = true;
    }
    if (is_certain(added)) {
        scan->scanner->stack.above = ABOVE_BOARD;
        scan->scanner->stack.gap = GAP_NONE;
    }
}

static void take_boards(line_scan *scan, run_reading read, surroundings setting, bool is_whole) {
    board_scanner *scanner = scan->scanner;
    sudokuval_end_grid(&scanner->stack, ABOVE_BOARD);
    if (read.count % SUDOKUVAL_CELLS == 1 && read.cells[read.count - 1].mark == MARK_VACANT) {
        read.count--;
    }
    const size_t each =
        read.count == (size_t)2 * SUDOKUVAL_CELLS && read.group <= 9 ? SUDOKUVAL_CELLS : read.count;
    for (size_t first = 0; first < read.count; first += each) {
        const candidate cells = {.cells = read.cells + first,
                                 .count = each,
                                 .group = read.group,
                                 .is_regular = read.is_regular,
                                 .out_of_step = read.out_of_step,
                                 .setting = setting};
        finding *added = sudokuval_add_candidate(scanner->found, &cells);
        if (!added) {
            return;
        }
        if (setting == ALONE && read.group > 3 && scanner->stack.expects_boards &&
            scanner->stack.above == ABOVE_BOARD && added->filled > 0) {
            added->likeness = LIKE_BOARD; /* in a list of boards, it can be nothing else */
        }
        scanner->has_dashes_as_cells = false;
        for (size_t i = 0; i < each; i++) {
            scanner->has_dashes_as_cells |= cells.cells[i].mark == '-';
        }
        accept_board(scan, added, is_whole);
    }
}

/* Digits and dots are most of what there is to read. 81 of them leave no doubt if they have no
 * conflict, or have a line to themselves. */
static bool take_plain_board(line_scan *scan, token packed, surroundings setting, bool is_whole) {
    board_scanner *scanner = scan->scanner;
    const char *cells = scan->line->text.at + packed.offset;
    if (packed.size != SUDOKUVAL_CELLS || scan->line->columns || !are_digits_or_dots(cells)) {
        return false;
    }
    uint8_t filled = (uint8_t)count_shared_digits(cells, cells);
    const bool belongs = setting == ALONE && scanner->stack.expects_boards;
    if (filled == 0 || (!belongs && !sudokuval_screen_portable(&cells, 1, &filled))) {
        return false;
    }
    sudokuval_end_grid(&scanner->stack, ABOVE_BOARD);
    finding *added = sudokuval_add_finding(scanner->found, FOUND_BOARD,
                                           place_in_line(scan->line, packed.offset));
    if (added) {
        copy_cells(added->board.cells, cells);
        added->filled = filled;
        added->setting = setting;
        scanner->has_dashes_as_cells = false;
        accept_board(scan, added, is_whole);
    }
    return true;
}

static void take_long_token(line_scan *scan, token packed) {
    static const char around_fields[] = " \t,;|:\"'`";
    const span line = scan->line->text;
    const size_t end = packed.offset + packed.size;
    const bool is_whole =
        (packed.offset == 0 || is_one_of(line.at[packed.offset - 1], around_fields)) &&
        (end == line.size || is_one_of(line.at[end], around_fields));
    surroundings setting = scan->words.to > 0 ? AMONG_WORDS : AMONG_PUNCTUATION;
    if (!scan->has_board && trim(line, around_fields).size == packed.size) {
        setting = ALONE;
    }
    if (!take_plain_board(scan, packed, setting, is_whole)) {
        take_boards(scan, sudokuval_read_characters(&scan->scanner->run, scan->line, packed),
                    setting, is_whole);
    }
}

/* ---- Rows ---- */

static bool is_row(const line_scan *scan, const grid_row *row) {
    static const char *const other_units[] = {"column", "col", "box", "block", "square", NULL};
    const bool is_expected = is_inside_grid(&scan->scanner->stack);
    size_t values = 0;
    size_t letters = 0;
    for (size_t i = 0; i < row->count; i++) {
        values += is_digit(row->cells[i].shown[0]);
        letters += row->cells[i].mark == MARK_BAD;
    }
    const bool has_full_width = row->count == 9 || row->count == 10;
    if (values == 0 && (letters > 1 || !has_full_width)) {
        return is_expected && row->count >= (row->setting == ALONE ? 3 : 8) && letters < 3;
    }
    if (row->setting == ALONE) {
        return true;
    }
    return row->count <= WIDEST_ROW_AMONG_WORDS && letters < 3 &&
           (!scan->has_board || row->is_in_brackets) &&
           (scan->words.to == 0 || !is_listed(words_from(scan, scan->label), other_units));
}

static void take_row(line_scan *scan, run_reading read, surroundings setting) {
    grid_row row = {
        .count = read.count, .spacing = read.spacing, .setting = setting, .is_cut = scan->is_cut};
    row.is_in_brackets = scan->scanner->run.start == AFTER_BRACKET;
    row.is_blank = !row.is_in_brackets;
    row.is_uneven = read.out_of_step && read.group == 1;
    for (size_t i = 0; i < read.count; i++) {
        row.cells[i] = read.cells[i];
        row.is_blank &= read.cells[i].mark == MARK_VACANT || read.cells[i].mark == '-';
    }
    if (is_row(scan, &row)) {
        row.prefix =
            scan->words.to > 0 ? sudokuval_hash_name(words_from(scan, scan->words.from), true) : 0;
        row.role = take_role(scan);
        sudokuval_add_row(&scan->scanner->stack, &row);
    }
}

static void take_cells(line_scan *scan, run_reading read, surroundings setting) {
    if (read.count > WIDEST_ROW && read.count < LONG_TOKEN &&
        is_inside_grid(&scan->scanner->stack)) {
        read.count = WIDEST_ROW; /* two rows that have run together do not end their grid */
    }
    if (read.count > WIDEST_ROW) {
        take_boards(scan, read, setting, scan->scanner->run.start != AFTER_BRACKET);
    } else if (read.count >= SHORTEST_ROW || (read.count > 0 && setting == ALONE)) {
        take_row(scan, read, setting);
    }
}

/* ---- Runs ---- */

/* `next` is the token that ends it, or NULL at the end of the line. */
static void end_run(line_scan *scan, const token *next) {
    cell_run *run = &scan->scanner->run;
    const bool is_alone = run->start == AFTER_LINE_START && !next;
    /* Among other things, a few characters are no row. */
    if (run->tokens.count + run->characters.count >= (is_alone ? 1 : SHORTEST_ROW - 1)) {
        const surroundings setting = scan->words.to > 0 ? AMONG_WORDS : AMONG_PUNCTUATION;
        const bool precedes_text = next && next->kind != TOKEN_CLOSE;
        take_cells(scan, sudokuval_read_run(run, precedes_text), is_alone ? ALONE : setting);
    }
    if (!next) {
        sudokuval_restart_run(run, AFTER_LINE_START);
    } else {
        sudokuval_restart_run(run, next->kind == TOKEN_OPEN ? AFTER_BRACKET : AFTER_TEXT);
    }
}

/* In brackets a run goes on over line ends, unless its first line is a row or a board already. */
static bool run_goes_on(const line_scan *scan) {
    cell_run *run = &scan->scanner->run;
    const span line = trim(scan->line->text, " \t");
    if (run->start != AFTER_BRACKET || holds(line, "|")) {
        return false;
    }
    if (run->tokens.count == 0) {
        return true;
    }
    if (char_at(line, line.size - 1) == ',' ? holds(line, ",,")
                                            : holds(line, ",") || holds(line, "\t")) {
        return false; /* a list that goes on has a comma at the end of each line */
    }
    if (run->is_continued) {
        return true;
    }
    const size_t count = sudokuval_read_run(run, false).count;
    run->cells.count = 0;
    return count != 9 && count != SUDOKUVAL_CELLS && !run->tokens.at[0].is_separator;
}

static void take_token(line_scan *scan, token next) {
    board_scanner *scanner = scan->scanner;
    if (next.kind == TOKEN_CELLS || next.kind == TOKEN_SEPARATOR) {
        sudokuval_extend_run(&scanner->run, scan->line, next);
        if (next.kind == TOKEN_CELLS && scanner->run.start != AFTER_BRACKET) {
            raise_kind(scan, LINE_TEXT);
        }
        if (scanner->run.tokens.count < LONGEST_RUN) {
            return;
        }
    }
    end_run(scan, &next);
    if (next.kind == TOKEN_OPEN || next.kind == TOKEN_CLOSE) {
        sudokuval_see_bracket(&scanner->stack, next.kind == TOKEN_OPEN);
        scan->result.opened += next.kind == TOKEN_OPEN ? 1 : -1;
        raise_kind(scan, next.kind == TOKEN_OPEN ? LINE_EMPTY : LINE_CLOSERS);
        return;
    }
    raise_kind(scan, LINE_TEXT);
    if (next.kind == TOKEN_WORD) {
        add_word(scan, next);
    } else if (next.kind == TOKEN_LONG) {
        take_long_token(scan, next);
    } else if (next.kind == TOKEN_ROUNDED) {
        const sudokuval_place place = place_in_line(scan->line, next.offset);
        sudokuval_end_grid(&scanner->stack, ABOVE_BOARD);
        finding *added = sudokuval_add_finding(scanner->found, FOUND_DAMAGE, place);
        sudokuval_set_error(
            scanner->found, added, TROUBLE_SPREADSHEET_NUMBER, place,
            "a spreadsheet has rounded this board; import the original with that column as text");
        if (added) {
            accept_board(scan, added, true);
        }
    }
}

/* ---- Lines ---- */

static void take_tokens(line_scan *scan) {
    board_scanner *scanner = scan->scanner;
    const span line = scan->line->text;
    token next = {.size = sudokuval_read_game(scanner->found, scan->line, scanner->game_version)};
    raise_kind(scan, next.size > 0 ? LINE_CELLS : LINE_EMPTY);
    scanner->game_version = sudokuval_game_version(line);
    while (sudokuval_next_token(line, &next)) {
        take_token(scan, next);
    }
    if (run_goes_on(scan)) {
        scanner->run.is_continued = scanner->run.tokens.count > 0;
    } else {
        end_run(scan, NULL);
    }
    if (scan->result.kind == LINE_TEXT) {
        sudokuval_see_text_line(&scanner->stack);
        if (scan->words.to > 0) {
            scanner->title =
                sudokuval_role_of_title(words_from(scan, scan->words.from), after_words(scan));
        }
        raise_kind(scan, scanner->run.start == AFTER_BRACKET ? LINE_LEAD_IN : LINE_TEXT);
    }
}

static void take_line(line_scan *scan) {
    board_scanner *scanner = scan->scanner;
    switch (sudokuval_shape_of_line(scan->line->text, scanner->has_dashes_as_cells)) {
    case SHAPE_BLANK:
        sudokuval_see_blank_line(&scanner->stack);
        break;
    case SHAPE_FENCE:
        end_run(scan, NULL);
        sudokuval_end_grid(&scanner->stack, ABOVE_TEXT);
        break;
    case SHAPE_RULE:
        sudokuval_see_rule(&scanner->stack, !holds(scan->line->text, "+"));
        break;
    case SHAPE_CHARACTERS:
        if (scanner->run.start != AFTER_BRACKET) {
            raise_kind(scan, LINE_TEXT);
            take_cells(scan,
                       sudokuval_read_characters(&scanner->run, scan->line,
                                                 (token){TOKEN_CELLS, 0, 0, scan->line->text.size}),
                       ALONE);
            break;
        }
        /* fall through */
    case SHAPE_TOKENS:
        take_tokens(scan);
    }
}

scanned_text sudokuval_scan_line(board_scanner *scanner, span *text, sudokuval_place *place,
                                 bool is_cut) {
    folded_line line;
    line.text = *text;
    line.start = *place;
    line.columns = NULL;
    line_scan scan = {scanner, &line, .result = {.lines = 1}};
    if (scanner->run.start != AFTER_BRACKET &&
        take_plain_board(&scan, (token){TOKEN_LONG, 0, 0, text->size}, ALONE, true)) {
        text->size = 0;
    } else {
        sudokuval_fold_line(&scanner->folded, text, place, &line);
        scan.is_cut = is_cut && text->size == 0;
        take_line(&scan);
    }
    return scan.result;
}

scanned_text sudokuval_scan_lines(board_scanner *scanner, span text, sudokuval_place place,
                                  bool is_cut) {
    scanned_text all = sudokuval_scan_line(scanner, &text, &place, is_cut);
    while (text.size > 0) {
        const scanned_text next = sudokuval_scan_line(scanner, &text, &place, is_cut);
        all = (scanned_text){next.kind > all.kind ? next.kind : all.kind, all.lines + 1,
                             all.opened + next.opened, all.has_words || next.has_words};
    }
    return all;
}

void sudokuval_end_scan(board_scanner *scanner) {
    if (scanner->run.tokens.count > 0) {
        end_run(&(line_scan){.scanner = scanner}, NULL);
    }
    sudokuval_restart_run(&scanner->run, AFTER_LINE_START);
    sudokuval_end_last_grid(&scanner->stack);
    scanner->title = ROLE_NONE;
    scanner->game_version = 0;
    scanner->has_dashes_as_cells = false;
}
