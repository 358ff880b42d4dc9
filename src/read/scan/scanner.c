#include "read/scan/scanner.h"

#include "kernel/screen.h"

static const size_t LONGEST_RUN = (size_t)48 * SUDOKUVAL_CELLS; /* tokens, to bound memory */
static const size_t WIDEST_ROW_AMONG_WORDS = 12; /* nine cells, a label and two slips */
static const size_t FARTHEST_BOARD = 256; /* from the start of a line, so that time is linear */
static const size_t MOST_LETTERS = 2;     /* in a row: a label and a slip */

/* What is known of the line that is being scanned. */
typedef struct {
    board_scanner *scanner;
    const folded_line *line;
    bool is_cut;
    bool has_board;    /* on this line alone */
    extent words;      /* since its last row or board; `to` is 0 if there are none */
    uint32_t brackets; /* so far, with the starts of tags */
    char bracket;      /* the last of those, if it opens */
    size_t label;      /* where the last clause of those words starts */
    scanned_text result;
} line_scan;

board_scanner sudokuval_new_scanner(findings *found, bool expects_boards) {
    return (board_scanner){.folded.memory = found->memory,
                           .run.memory = found->memory,
                           .stack = {found, .expects_boards = expects_boards}};
}

static void raise_kind(line_scan *scan, line_kind kind) {
    scan->result.kind = kind > scan->result.kind ? kind : scan->result.kind;
}

/* ---- Names ---- */

static span words_from(const line_scan *scan, size_t offset) {
    return scan->words.to > 0 ? (span){scan->line->text.at + offset, scan->words.to - offset}
                              : span_of("");
}

static span after_words(const line_scan *scan) {
    return scan->words.to > 0 ? span_from(scan->line->text, scan->words.to) : span_of("");
}

static void add_word(line_scan *scan, token word) {
    const span gap = {scan->line->text.at + scan->words.to, word.offset - scan->words.to};
    const bool closes_tag = gap.size >= 2 && starts_with(span_from(gap, gap.size - 2), "</");
    scan->result.has_words = true;
    scan->words.from = scan->words.to > 0 ? scan->words.from : word.offset;
    scan->label = scan->words.to == 0 || count_of(gap, ",;{<") > 0 ? word.offset : scan->label;
    scan->words.to = closes_tag ? 0 : word.offset + word.size;
}

/* The role of what starts here: by the words before it, or else by the title above it. A first
 * row may turn out to be part of a title itself: "Solution (1234567)". */
static name_role take_role(line_scan *scan, bool is_first_row) {
    const span words = words_from(scan, scan->label);
    const name_role own = sudokuval_role_of_words(words, after_words(scan));
    const name_role title = scan->scanner->title;
    scan->scanner->title =
        is_first_row ? sudokuval_role_of_title(words, after_words(scan), title) : ROLE_NONE;
    scan->words.to = 0;
    raise_kind(scan, LINE_CELLS);
    return own == ROLE_NONE ? title : sudokuval_role_within(title, own);
}

/* ---- Boards on one line ---- */

static void accept_board(line_scan *scan, finding *added, bool is_whole) {
    row_stack *stack = &scan->scanner->stack;
    added->is_whole = is_whole;
    added->element = scan->brackets;
    added->bracket = scan->bracket;
    if (added->kind == FOUND_BOARD || added->likeness > LIKE_TEXT) {
        added->role = take_role(scan, false);
        scan->has_board = true;
    }
    stack->above = is_certain(added) ? ABOVE_BOARD : stack->above;
    stack->gap = is_certain(added) ? GAP_NONE : stack->gap;
}

static void take_boards(line_scan *scan, candidate cells, bool is_whole) {
    row_stack *stack = &scan->scanner->stack;
    sudokuval_end_grid(stack, ABOVE_BOARD);
    /* A separator or a full stop may follow the last cell. */
    const char last = cells.cells[cells.count - 1].mark;
    const bool is_full_stop = last == '.' && cells.group == 9 && count_marks(&cells, '.') == 1;
    cells.count -= cells.count % SUDOKUVAL_CELLS == 1 && (last == MARK_VACANT || is_full_stop);
    cells.out_of_step = is_full_stop ? NULL : cells.out_of_step;
    const size_t boards = cells.count == (size_t)2 * SUDOKUVAL_CELLS && cells.group <= 9 ? 2 : 1;
    cells.count /= boards;
    for (size_t i = 0; i < boards; i++, cells.cells += cells.count) {
        finding *added = sudokuval_add_candidate(stack->found, &cells);
        const bool is_in_list = cells.setting == ALONE && stack->expects_boards &&
                                (stack->above == ABOVE_BOARD || cells.count == SUDOKUVAL_CELLS - 1);
        added->likeness =
            is_in_list && cells.group > 3 && added->filled > 0 ? LIKE_BOARD : added->likeness;
        scan->scanner->has_dashes_as_cells = count_marks(&cells, '-') > 0;
        accept_board(scan, added, is_whole);
    }
}

/* Digits and dots are most of what there is to read. 81 of them leave no doubt if they have no
 * conflict, or have a line to themselves. */
static bool take_plain_board(line_scan *scan, token packed, surroundings setting, bool is_whole) {
    row_stack *stack = &scan->scanner->stack;
    const char *cells = scan->line->text.at + packed.offset;
    if (packed.size != SUDOKUVAL_CELLS || scan->line->columns || !are_digits_or_dots(cells)) {
        return false;
    }
    uint8_t filled = (uint8_t)count_shared_digits(cells, cells);
    const bool belongs = setting == ALONE && stack->expects_boards;
    if (filled == 0 || (!belongs && !sudokuval_screen_portable(&cells, 1, &filled))) {
        return false;
    }
    sudokuval_end_grid(stack, ABOVE_BOARD);
    finding *added =
        sudokuval_add_finding(stack->found, FOUND_BOARD, place_in_line(scan->line, packed.offset));
    copy_cells(added->board.cells, cells);
    added->filled = filled;
    added->is_sound = !belongs;
    added->setting = setting;
    scan->scanner->has_dashes_as_cells = false;
    accept_board(scan, added, is_whole);
    return true;
}

static void take_long_token(line_scan *scan, token packed) {
    static const char around[] = " \t,;|:\"'`";
    const span line = scan->line->text;
    const char before = char_at(line, packed.offset - 1);
    const char after = char_at(line, packed.offset + packed.size);
    const bool is_whole =
        (!before || is_one_of(before, around)) && (!after || is_one_of(after, around));
    const surroundings among = scan->words.to > 0 ? AMONG_WORDS : AMONG_PUNCTUATION;
    const surroundings setting =
        !scan->has_board && trim(line, around).size == packed.size ? ALONE : among;
    if (!take_plain_board(scan, packed, setting, is_whole)) {
        candidate cells = sudokuval_read_characters(&scan->scanner->run, scan->line, packed);
        cells.setting = setting;
        if (cells.count > 0) {
            take_boards(scan, cells, is_whole);
        }
    }
}

/* ---- Runs ---- */

/* Whether the run is a number in a title or stands beside a board. */
static bool is_id(const line_scan *scan, bool is_in_grid) {
    const span line = {scan->line->text.at, smaller(scan->line->text.size, FARTHEST_BOARD)};
    size_t packed = 0;
    for (size_t i = 0; i < line.size && packed < SUDOKUVAL_CELLS && !is_in_grid; i++) {
        packed = is_cell(line.at[i]) ? packed + 1 : 0;
    }
    const run_token *first = scan->scanner->run.tokens.at;
    const size_t after_word = scan->words.to + count_leading(after_words(scan), " #");
    const bool is_in_title = scan->words.to > 0 && first->offset == after_word &&
                             first->size >= SHORTEST_ROW && first->size != 9;
    return (is_in_title && !is_in_grid) || scan->has_board || packed == SUDOKUVAL_CELLS;
}

static bool is_row(const line_scan *scan, const candidate *it) {
    static const char *const other_units[] = {"column", "col", "box", "block", "square", NULL};
    const size_t letters = count_marks(it, MARK_BAD);
    const bool is_in_grid = scan->scanner->stack.rows.count % 9 > 0;
    size_t values = 0;
    for (size_t i = 0; i < it->count; i++) {
        values += is_digit(it->cells[i].shown[0]);
    }
    if (values == 0 && (letters > 1 || it->count < 9 || it->count > 10)) {
        return is_in_grid && it->count >= 3 && letters <= MOST_LETTERS;
    }
    const bool is_array = scan->scanner->run.start == AFTER_BRACKET && it->group == 1;
    return it->setting == ALONE ||
           (it->count <= WIDEST_ROW_AMONG_WORDS && letters <= MOST_LETTERS &&
            (is_array || !is_id(scan, is_in_grid)) &&
            !is_listed(words_from(scan, scan->label), other_units));
}

static void take_cells(line_scan *scan, candidate cells, surroundings setting) {
    row_stack *stack = &scan->scanner->stack;
    const bool is_in_brackets = scan->scanner->run.start == AFTER_BRACKET;
    cells.setting = setting;
    if (cells.count > WIDEST_ROW && cells.count < LONG_TOKEN && stack->rows.count % 9 > 0) {
        cells.count = WIDEST_ROW; /* two rows that have run together do not end their grid */
    }
    if (cells.count > WIDEST_ROW && count_marks(&cells, MARK_VACANT) == cells.count) {
        return; /* the padding of a wide sheet */
    }
    if (cells.count > WIDEST_ROW) {
        take_boards(scan, cells, !is_in_brackets);
    } else if (cells.count >= (setting == ALONE ? 1 : SHORTEST_ROW) && is_row(scan, &cells)) {
        grid_row row = {.count = cells.count, .spacing = cells.spacing, .setting = setting};
        memcpy(row.cells, cells.cells, cells.count * sizeof *cells.cells);
        row.prefix =
            scan->words.to > 0 ? sudokuval_hash_name(words_from(scan, scan->words.from), true) : 0;
        row.role = take_role(scan, stack->rows.count == 0);
        row.is_in_brackets = is_in_brackets;
        row.is_blank = !is_in_brackets &&
                       count_marks(&cells, MARK_VACANT) + count_marks(&cells, '-') == cells.count;
        row.is_uneven = cells.out_of_step && cells.group == 1;
        row.is_cut = scan->is_cut;
        sudokuval_add_row(stack, &row);
    }
}

/* `next` is the kind of token that ends it, or NULL at the end of the line. */
static void end_run(line_scan *scan, const token_kind *next) {
    cell_run *run = &scan->scanner->run;
    const bool is_alone = run->start == AFTER_LINE_START && !next;
    const surroundings among = scan->words.to > 0 ? AMONG_WORDS : AMONG_PUNCTUATION;
    if (is_alone || run->characters.count >= SHORTEST_ROW - 1) {
        take_cells(scan, sudokuval_read_run(run, next && *next != TOKEN_CLOSE),
                   is_alone ? ALONE : among);
    }
    const run_start after_token = next && *next == TOKEN_OPEN ? AFTER_BRACKET : AFTER_TEXT;
    sudokuval_restart_run(run, next ? after_token : AFTER_LINE_START);
}

/* In brackets a run goes on over line ends, unless its first line is a row or a board already. A
 * list that goes on has no vacant places, and has its separator at the end of each line. So "4," is
 * in a list, even if a slip has ended the run before it. */
static bool run_goes_on(cell_run *run, span line) {
    line = trim(line, " \t");
    const bool is_item = run->start == AFTER_LINE_START && run->tokens.count == 2;
    run->start = is_item && last_of(line) == ',' ? AFTER_BRACKET : run->start;
    if (run->start != AFTER_BRACKET || holds(line, "|") || run->tokens.count == 0) {
        return run->start == AFTER_BRACKET && !holds(line, "|");
    }
    const bool ends = last_of(line) == ',' ? holds(line, ",,") : count_of(line, ",\t") > 0;
    const size_t count = run->is_continued ? 0 : sudokuval_read_run(run, false).count;
    run->is_continued = true;
    return !ends && count != 9 && count != SUDOKUVAL_CELLS && !run->tokens.at[0].is_separator;
}

static void take_token(line_scan *scan, token next) {
    board_scanner *scanner = scan->scanner;
    if (next.kind <= TOKEN_SEPARATOR && scanner->run.tokens.count < LONGEST_RUN) {
        sudokuval_extend_run(&scanner->run, scan->line, next);
        const bool is_in_list = next.kind == TOKEN_SEPARATOR || scanner->run.start == AFTER_BRACKET;
        raise_kind(scan, is_in_list ? LINE_EMPTY : LINE_TEXT);
        return;
    }
    end_run(scan, &next.kind);
    if (next.kind == TOKEN_OPEN || next.kind == TOKEN_CLOSE || next.mark == '<') {
        scan->brackets++;
        scan->bracket = (char)(next.kind == TOKEN_CLOSE ? '\0' : next.mark);
    }
    if (next.kind == TOKEN_OPEN || next.kind == TOKEN_CLOSE) {
        sudokuval_add_bracket(&scanner->stack, next.kind == TOKEN_OPEN);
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
        findings *found = scanner->stack.found;
        sudokuval_end_grid(&scanner->stack, ABOVE_BOARD);
        const sudokuval_place place = place_in_line(scan->line, next.offset);
        finding *added = sudokuval_add_finding(found, FOUND_DAMAGE, place);
        SET_ERROR(found, added, TROUBLE_SPREADSHEET_NUMBER,
                  "a spreadsheet has rounded this board; import that column again, as text");
        accept_board(scan, added, true);
    }
}

/* ---- Lines ---- */

static void take_tokens(line_scan *scan, line_shape shape) {
    board_scanner *scanner = scan->scanner;
    const span line = scan->line->text;
    token next = {0};
    next.size = sudokuval_read_game(scanner->stack.found, scan->line, scanner->game_version);
    raise_kind(scan, next.size > 0 ? LINE_CELLS : LINE_EMPTY);
    scanner->game_version = sudokuval_game_version(line);
    if (shape == SHAPE_SENTENCE) {
        take_token(scan, (token){TOKEN_WORD, 0, 0, line.size - (line.at[line.size - 1] == ':')});
    }
    while (shape != SHAPE_SENTENCE && sudokuval_next_token(line, &next)) {
        const bool is_slip = shape == SHAPE_FIELDS && next.kind >= TOKEN_WORD;
        take_token(scan, is_slip ? (token){TOKEN_CELLS, MARK_BAD, next.offset, next.size} : next);
    }
    if (!run_goes_on(&scanner->run, line)) {
        end_run(scan, NULL);
    }
    if (scan->result.kind == LINE_TEXT) {
        sudokuval_add_gap(&scanner->stack, GAP_TEXT);
        const span words = words_from(scan, scan->words.from);
        scanner->title = sudokuval_role_of_title(words, after_words(scan), scanner->title);
        raise_kind(scan, scanner->run.start == AFTER_BRACKET ? LINE_LEAD_IN : LINE_TEXT);
    }
}

static void take_line(line_scan *scan) {
    board_scanner *scanner = scan->scanner;
    row_stack *stack = &scanner->stack;
    const span line = scan->line->text;
    const line_shape shape = sudokuval_shape_of_line(line, scanner->has_dashes_as_cells);
    if (shape == SHAPE_BLANK || shape == SHAPE_RULE) {
        if (shape == SHAPE_RULE && stack->rows.count == 1 && !holds(line, "+")) {
            stack->rows.at->is_header = true;
        }
        sudokuval_add_gap(stack, shape == SHAPE_RULE ? GAP_RULE : GAP_BLANK);
    } else if (shape == SHAPE_FENCE) {
        end_run(scan, NULL);
        sudokuval_end_grid(stack, ABOVE_TEXT);
    } else if (shape == SHAPE_CHARACTERS && scanner->run.start != AFTER_BRACKET) {
        raise_kind(scan, LINE_TEXT);
        const token whole = {.size = line.size};
        take_cells(scan, sudokuval_read_characters(&scanner->run, scan->line, whole), ALONE);
    } else {
        take_tokens(scan, shape);
    }
}

scanned_text sudokuval_scan_line(board_scanner *scanner, span *text, sudokuval_place *place) {
    folded_line line;
    sudokuval_fold_line(&scanner->folded, text, place, &line);
    line_scan scan = {scanner, &line, scanner->is_cut && text->size == 0, .result = {.lines = 1}};
    const token whole = {.size = line.text.size};
    if (scanner->run.start == AFTER_BRACKET || !take_plain_board(&scan, whole, ALONE, true)) {
        take_line(&scan);
    }
    return scan.result;
}

scanned_text sudokuval_scan_lines(board_scanner *scanner, span text, sudokuval_place place) {
    scanned_text all = sudokuval_scan_line(scanner, &text, &place);
    while (text.size > 0) {
        const scanned_text next = sudokuval_scan_line(scanner, &text, &place);
        all = (scanned_text){next.kind > all.kind ? next.kind : all.kind, all.lines + 1,
                             all.opened + next.opened, all.has_words || next.has_words};
    }
    return all;
}

void sudokuval_end_scan(board_scanner *scanner) {
    static const folded_line no_line = {.text = {"", 0}};
    row_stack *stack = &scanner->stack;
    end_run(&(line_scan){scanner, .line = &no_line}, NULL);
    stack->is_at_end = true;
    sudokuval_end_grid(stack, ABOVE_TEXT);
    stack->is_at_end = scanner->has_dashes_as_cells = false;
    stack->gap = GAP_NONE;
    stack->prefix = scanner->game_version = 0;
    stack->setting = AMONG_WORDS;
    scanner->title = ROLE_NONE;
}
